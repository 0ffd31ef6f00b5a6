import type { Call } from "../call/call.js";
import { readEvent } from "../formats/read.js";
import { foldTrace, type Trace, type TracedAttempt } from "../formats/trace.js";
import type { Turns } from "../rules/known.js";
import type { RunQuery, TracePage } from "../stores/driver.js";
import { type KnownCall, tracedCall } from "./calls.js";
import { bind, type History, succeeded } from "./history.js";

/** How many of a thread's earlier turns are searched for writes that a reworded call may repeat. */
const EARLIER_TURNS = 3;
/** With more turns than this since a success, the thread has moved on. */
const MOST_TURNS = 12;

/** What a history has read of the store. */
export interface Recalled {
  /** Calls of this run that this process did not make in this delivery, oldest first, and the latest with each ref. */
  calls: KnownCall[];
  byRef: Map<string | undefined, KnownCall>;
  /** The writes of the thread's last turns that are unknown, or whose turn never reached the user. */
  leftOpen: KnownCall[];
  /** How far it has read the trace, the last event there, and the calls in that part that had yet to end. */
  cursor: number;
  last: string | undefined;
  unended: Map<string, { traced: TracedAttempt; call: KnownCall }>;
}

const recalled = new WeakMap<History, Recalled>();
const reading = new WeakMap<History, Promise<void>>();

export function recalledBy(history: History): Recalled | undefined {
  return recalled.get(history);
}

/** Reads the run's trace: once for a delivery, and on from where it stopped for a whole run, which others may add to. */
export function recall(history: History, call: Call): Promise<void> {
  const before = reading.get(history);
  if (before && !history.isWholeRun) return before;
  const next = (before ?? Promise.resolve()).then(() => read(history, call));
  reading.set(history, next);
  next.catch(() => reading.delete(history));
  return next;
}

async function read(history: History, call: Call): Promise<void> {
  const { store, place, run } = call;
  const before = recalled.get(history);
  if (history.isWholeRun) await store.flush();
  const [{ lines, cursor, last, isAnew }, leftOpen] = await Promise.all([
    readOn(call, before),
    before?.leftOpen ?? leftOpenIn(call),
  ]);
  const state: Recalled = before ?? {
    calls: [],
    byRef: new Map(),
    leftOpen,
    cursor,
    last,
    unended: new Map(),
  };
  const known = new Set(isAnew ? [...history.log, ...state.calls].map(({ attempt }) => attempt) : []);
  const count = (each: KnownCall): void => {
    const series = history.series(each.series);
    if (!each.nested && succeeded(each)) series.heldInTrace = Math.max(series.heldInTrace, each.occurrence);
    if (each.ref !== undefined && !series.tries?.get(each.ref)?.live) bind(series, each);
  };
  for (const end of state.unended.size > 0 ? lines.map(readEvent) : []) {
    const open = end.type === "end" && state.unended.get(end.attempt);
    if (!open) continue;
    count(Object.assign(open.call, { outcome: tracedCall({ ...open.traced, end }).outcome }));
    state.unended.delete(end.attempt);
  }

  const trace = foldTrace(lines);
  const calls: KnownCall[] = [];
  for (const traced of trace.attempts.values()) {
    const { attempt, delivery, run: caller = run.id, thread = place.target.thread } = traced.call;
    if (history.unread.delete(attempt) || (delivery && delivery === call.delivery.id)) continue;
    if (known.has(attempt)) continue;
    if (caller !== run.id || thread !== place.target.thread) continue;
    const each = tracedCall(traced);
    calls.push(each);
    state.calls.push(each);
    state.byRef.set(each.ref, each);
    if (!traced.end) state.unended.set(attempt, { traced, call: each });
    if (each.kind === "read") continue;
    history.series(each.series).traced.push(each);
    count(each);
  }
  countStuck(history, trace);
  const outer = calls.filter(({ nested }) => !nested);
  // A new connection that begins by answering the last one's question goes on with its conversation.
  const write = !before && call.delivery.visit && outer.findLast(({ kind }) => kind === "write");
  if (write && write.asked !== undefined && write.series === history.log.at(-1)?.series)
    history.isWholeRun ||= trace.attempts.get(write.attempt)?.delivered === true;
  interleave(history, outer, history.isWholeRun ? [...trace.attempts.keys()] : [], before === undefined);
  Object.assign(state, { cursor, last });
  recalled.set(history, state);
}

/** The events since the last reading. `isAnew`: the trace was erased or lost its end meanwhile, so they are all of it. */
async function readOn(
  call: Call,
  { cursor: from = 0, last }: Partial<Recalled> = {},
): Promise<Pick<Recalled, "cursor" | "last"> & { lines: string[]; isAnew: boolean }> {
  const { run } = call.place.target;
  if (last !== undefined) {
    const { events, cursor } = await pageOf(call, run, from - 1);
    if (events[0] === last) return { lines: events.slice(1), cursor, last: events.at(-1), isAnew: false };
  }
  const { events, cursor } = await pageOf(call, run);
  return { lines: events, cursor, last: events.at(-1), isAnew: last !== undefined };
}

/** Puts others' calls into the log, each before the first of its own that `order`, a list of attempts, has later. */
function interleave(history: History, others: KnownCall[], order: string[], isFirst: boolean): void {
  const { log } = history;
  const places = new Map(order.map((attempt, place) => [attempt, place]));
  const isRecent = ({ attempt, live, outcome }: KnownCall): boolean =>
    live !== undefined && (places.has(attempt) || outcome === "pending");
  const from = isFirst ? 0 : log.findLastIndex((each) => !isRecent(each)) + 1;
  const own = log.splice(from);
  const lastTraced = own.findLastIndex(({ attempt }) => places.has(attempt));
  const waiting = others.toReversed();
  const add = (each: KnownCall): void => void (each.at = log.push(each) - 1);
  const addUpTo = (place: number): void => {
    for (let next; (next = waiting.at(-1)) && (places.get(next.attempt) ?? 0) < place; waiting.pop())
      add(next);
  };
  own.forEach((each, index) => {
    addUpTo(index > lastTraced ? Infinity : (places.get(each.attempt) ?? 0));
    add(each);
  });
  addUpTo(Infinity);
}

/** Counts the deliveries that made one call, were asked about it, and returned. */
function countStuck(history: History, { attempts }: Trace): void {
  const only = new Map<string | undefined, KnownCall | undefined>();
  for (const traced of attempts.values()) {
    const { delivery } = traced.call;
    only.set(delivery, traced.delivered && !only.has(delivery) ? tracedCall(traced) : undefined);
  }
  for (const call of only.values()) if (call?.asked !== undefined) history.series(call.series).askedAlone++;
}

async function leftOpenIn(call: Call): Promise<KnownCall[]> {
  const { run: own, tenant, thread } = call.place.target;
  if (!thread || !call.invocation.model || call.delivery.visit?.conversation.spans === "runs") return [];
  const turns = (await runsOf(call, { tenant, thread, limit: EARLIER_TURNS + 1 })).filter((id) => id !== own);
  const traces = await Promise.all(turns.reverse().map((id) => traceOf(call, id)));
  const open = new Map<string | undefined, KnownCall>();
  for (const { attempts, deliveries } of traces) {
    const reached =
      deliveries.length === 0 || deliveries.some(({ close }) => close?.execution === "succeeded");
    for (const each of Array.from(attempts.values(), tracedCall)) {
      if (each.kind !== "write" || each.nested) continue;
      if (each.outcome === "unknown" || (succeeded(each) && !reached))
        open.set(each.recordId, { ...(open.get(each.recordId) ?? each), outcome: each.outcome });
      else if (succeeded(each)) open.delete(each.recordId);
      // A turn that was asked about them has told the user.
      for (const id of reached ? (each.about ?? []) : [])
        if (open.get(id)?.outcome !== "unknown") open.delete(id);
    }
  }
  return [...open.values()];
}

/** What has become of the thread since `turn` made or replayed the success `id`, at `order`. */
export async function turnsSince(call: Call, id: string, turn: string, order: number): Promise<Turns> {
  const { run: own, tenant, thread } = call.place.target;
  const hasReached = ({ deliveries }: Trace): boolean =>
    deliveries.some(({ close }) => close?.execution === "succeeded" && (close.order ?? close.at) > order);
  const hasWritten = ({ attempts }: Trace): boolean =>
    Array.from(attempts.values(), tracedCall).some(
      (each) =>
        each.kind === "write" &&
        (each.outcome === "made" || each.outcome === "unknown") &&
        each.order > order,
    );
  const trace = await traceOf(call, turn);
  // A host says of each answer whether it had it, so a later one of that turn tells nothing of this success.
  if (!call.delivery.visit && hasReached(trace)) return { reached: true, movedOn: false };
  const since = Math.min(trace.firstAt, order);
  const others = (await runsOf(call, { tenant, thread, since, limit: MOST_TURNS + 2 })).filter(
    (run) => run !== own && run !== turn,
  );
  if (others.length >= MOST_TURNS) return { reached: false, movedOn: true };
  const traces = await Promise.all(others.map((run) => traceOf(call, run)));
  const wasAsked = ({ attempts }: Trace): boolean =>
    [...attempts.values()].some((each) => each.call.standing?.about?.includes(id));
  return {
    reached: traces.some((other) => hasReached(other) && wasAsked(other)),
    movedOn: traces.some((other) => hasReached(other) || hasWritten(other)),
  };
}

async function pageOf({ store: { connection } }: Call, run: string, cursor?: number): Promise<TracePage> {
  return (await connection.open()).trace(connection.namespace, run, cursor);
}

async function traceOf(call: Call, run: string): Promise<Trace> {
  return foldTrace((await pageOf(call, run)).events);
}

async function runsOf({ store: { connection } }: Call, query: RunQuery): Promise<string[]> {
  return (await (await connection.open()).runs(connection.namespace, query)).map(({ id }) => id);
}
