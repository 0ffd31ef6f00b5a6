import { StoreError } from "../base/errors.js";
import type { Append, Driver, Row, RunHead, RunQuery, Step, StepResult } from "./driver.js";
import { answeredIds, LOST, wholeMs } from "./step.js";
import { defineStore, type Store } from "./store.js";

const MAX_BYTES = 256 * 2 ** 20;
/** What a row, a run and an event cost beside their text: their ids, their objects and their places in a map. */
const [ROW_BYTES, RUN_BYTES, EVENT_BYTES] = [320, 400, 40];

/**
 * Keeps records in this process, so they end with it: for tests and short scripts.
 * It holds 256 MiB, and then refuses new writes. It drops nothing, since a write whose record is gone runs again.
 */
export function memoryStore(): Store {
  const driver = memoryDriver();
  return defineStore({ label: "memory:", reach: "process", open: async () => driver });
}

interface Held {
  id: string;
  tenant: string;
  bytes: number;
  /** `Infinity` for an open row. */
  dueAt: number;
}

type HeldRow = Held & { row: Row };
type HeldRun = Held & { head: RunHead; thread: string; events: string[]; revision: number };

/** One namespace's rows, or its runs. */
interface Shelf<Item extends Held> {
  all: Map<string, Item>;
  /** Those that were due when they were last looked through, each with that time, longest overdue last. */
  overdue: [Item, number][];
}

interface Space {
  rows: Shelf<HeldRow>;
  runs: Shelf<HeldRun>;
  /** Newest first. Sorted when asked for, and dropped when a run comes or goes. */
  listing?: HeldRun[] | undefined;
}

/** Closing it releases nothing: the data lives as long as the object. */
export function memoryDriver(options: { now?: () => number; maxBytes?: number } = {}): Driver {
  const { now: clock = () => Date.now(), maxBytes = MAX_BYTES } = options;
  const spaces = new Map<string, Space>();
  let [bytes, revisions] = [0, 0];

  function space(namespace: string): Space {
    let found = spaces.get(namespace);
    if (found) return found;
    found = { rows: { all: new Map(), overdue: [] }, runs: { all: new Map(), overdue: [] } };
    spaces.set(namespace, found);
    return found;
  }

  function step(held: Space, { puts, reads, appends }: Step): StepResult {
    const { all } = held.rows;
    const [now, isFull] = [clock(), bytes > maxBytes];
    const applied = puts.every((put) => all.get(put.id)?.row.version === put.expect);
    // What is under way may still end, and what is done may still be replayed.
    if (
      isFull &&
      applied &&
      puts.some(({ id, keepMs }) => keepMs === undefined && all.get(id)?.dueAt !== Infinity)
    ) {
      throw new StoreError(
        "The memory store is full, so the write was not run. Set `store` to a file path, Postgres or Redis, or shorten retentionMs.",
      );
    }
    const ids = applied ? reads : answeredIds({ puts, reads }, false);
    const rows = ids.length > 0 ? [...new Set(ids)].flatMap((id) => all.get(id)?.row ?? []) : [];
    for (const { id, version, value, tenant: given, keepMs } of applied ? puts : []) {
      const { tenant = given, bytes: before = 0 } = all.get(id) ?? {};
      const row = { id, version, value, tenant, updatedAt: now };
      // Ties fall due in the order of their puts.
      all.delete(id);
      const dueAt = keepMs === undefined ? Infinity : now + wholeMs(keepMs);
      const size = ROW_BYTES + sizeOf(value);
      all.set(id, { id, tenant, row, bytes: size, dueAt });
      bytes += size - before;
    }
    for (const each of appends)
      if (applied || !each.conditional) append(held, each, now, isFull && !each.conditional);
    return { applied, rows, now };
  }

  /** With `noRoom` no run begins, and one that has begun says that it has lost events. */
  function append(
    held: Space,
    { run: id, tenant, thread, at, events, keepMs }: Append,
    now: number,
    noRoom: boolean,
  ): void {
    let run = held.runs.all.get(id);
    if (!run) {
      if (events.length === 0 || noRoom) return;
      run = {
        id,
        tenant,
        head: { id, tenant, startedAt: at },
        thread,
        events: [],
        revision: 0,
        bytes: RUN_BYTES,
        dueAt: -Infinity,
      };
      held.runs.all.set(id, run);
      held.listing = undefined;
      bytes += RUN_BYTES;
    }
    for (const event of noRoom ? events.slice(0, run.events.at(-1) === LOST ? 0 : 1).fill(LOST) : events) {
      run.events.push(event);
      const size = EVENT_BYTES + sizeOf(event);
      run.bytes += size;
      bytes += size;
    }
    run.thread ||= thread;
    run.revision = ++revisions;
    run.dueAt = Math.max(run.dueAt, now + keepMs);
  }

  function remove(
    held: Space,
    ids: { rows: Iterable<string>; runs: Iterable<string> },
    goes: (item: Held) => boolean,
  ): void {
    for (const kind of ["rows", "runs"] as const) {
      for (const id of ids[kind]) {
        const item = held[kind].all.get(id);
        if (item && goes(item) && held[kind].all.delete(id)) bytes -= item.bytes;
      }
    }
    held.listing = undefined;
  }

  return {
    step: async (namespace, change) => step(space(namespace), change),
    async trace(namespace, run, cursor = 0) {
      const events = space(namespace).runs.all.get(run)?.events.slice(cursor) ?? [];
      return { events, cursor: cursor + events.length };
    },
    revisions: async (namespace, ids) =>
      ids.map((id) => String(space(namespace).runs.all.get(id)?.revision ?? "")),
    runs: async (namespace, query) => list(space(namespace), query),
    async openRows(namespace, after = "", limit) {
      const open = [...space(namespace).rows.all.values()].filter(
        ({ id, dueAt }) => dueAt === Infinity && id > after,
      );
      open.sort((a, b) => (a.id < b.id ? -1 : 1));
      return { rows: open.slice(0, limit).map(({ row }) => row), now: clock() };
    },
    async due(namespace, limit) {
      const [{ rows, runs }, now] = [space(namespace), clock()];
      return {
        rows: dueOn(rows, now, limit).map(({ row }) => row),
        runs: dueOn(runs, now, limit).map(({ head }) => head),
        now,
      };
    },
    expire: async (namespace, ids) => remove(space(namespace), ids, ({ dueAt }) => dueAt <= clock()),
    async purge(namespace, tenant) {
      const held = space(namespace);
      remove(
        held,
        { rows: held.rows.all.keys(), runs: held.runs.all.keys() },
        (item) => item.tenant === tenant,
      );
      held.rows.overdue = held.runs.overdue = [];
    },
    async close() {},
  };
}

/** Measuring also joins the pieces in which `JSON.stringify` leaves a text, each of which the collector would copy. */
function sizeOf(text: string): number {
  return Buffer.byteLength(text);
}

/** Whatever falls due later than one look through the shelf comes after all that it found, so one look serves many calls. */
function dueOn<Item extends Held>(shelf: Shelf<Item>, now: number, limit: number): Item[] {
  const isCurrent = ([item, dueAt]: [Item, number]): boolean =>
    shelf.all.get(item.id) === item && item.dueAt === dueAt;
  const next: [Item, number][] = [];
  for (let last; next.length < limit && (last = shelf.overdue.pop());) if (isCurrent(last)) next.push(last);
  if (next.length === limit) shelf.overdue.push(...next.toReversed());
  else {
    const due = [...shelf.all.values()].filter(({ dueAt }) => dueAt <= now).sort((a, b) => a.dueAt - b.dueAt);
    shelf.overdue = due.map((item): [Item, number] => [item, item.dueAt]).reverse();
    return due.slice(0, limit);
  }
  return next.map(([item]) => item);
}

function list(
  held: Space,
  { since = -Infinity, until = Infinity, tenant, thread, after, limit }: RunQuery,
): RunHead[] {
  const listing = (held.listing ??= [...held.runs.all.values()].sort((a, b) =>
    isOlder(a.head, b.head) ? 1 : -1,
  ));
  const found: RunHead[] = [];
  for (let index = after ? firstOlder(listing, after) : 0; found.length < limit; index++) {
    const run = listing[index];
    if (!run || run.head.startedAt < since) break;
    const isWanted = (tenant ?? run.tenant) === run.tenant && (thread ?? run.thread) === run.thread;
    if (isWanted && run.head.startedAt <= until) found.push(run.head);
  }
  return found;
}

type Place = NonNullable<RunQuery["after"]>;

function firstOlder(listing: HeldRun[], place: Place): number {
  let [from, to] = [0, listing.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    const run = listing[middle];
    if (run && isOlder(run.head, place)) to = middle;
    else from = middle + 1;
  }
  return from;
}

function isOlder(a: RunHead, b: Place): boolean {
  return a.startedAt < b.startedAt || (a.startedAt === b.startedAt && a.id < b.id);
}
