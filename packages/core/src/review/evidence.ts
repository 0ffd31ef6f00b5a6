import { foldTrace, type Trace, type TracedAttempt } from "../findings/fold.js";
import { intentionOf, operationsOf } from "../findings/operations.js";
import { statusAt } from "../formats/record.js";
import type { RunInfo } from "../formats/report.js";
import { readRecords, recordIn } from "../records/rows.js";
import type { RunEvidence } from "../report/build.js";
import type { Driver, RunHead } from "../stores/driver.js";

const PAGE = 500;

/** All that is known of a run; `undefined` if there is no such run. `known` names it if its trace no longer does. */
export async function readEvidence(
  driver: Driver,
  namespace: string,
  handle: string,
  known?: RunInfo,
): Promise<RunEvidence | undefined> {
  const lines = await driver.trace(namespace, handle);
  const trace = foldTrace(lines);
  const run = trace.run ?? known;
  if (lines.length === 0 || !run) return undefined;

  const attempts = await withVisits(driver, namespace, handle, trace);
  const running = await stillRunning(driver, namespace, attempts, trace);
  const last = trace.deliveries.at(-1);
  const iso = (time: number): string => new Date(time).toISOString();
  return {
    run: {
      ...run,
      deliveries: Math.max(trace.deliveries.length, 1),
      startedAt: iso(Math.min(trace.firstAt, trace.lastAt)),
      ...(last?.close && { endedAt: iso(last.close.at) }),
    },
    execution: last ? (last.close?.execution ?? "running") : "untracked",
    operations: operationsOf(attempts, { run, running, settlements: trace.settlements }),
    deliveries: trace.deliveries.map(({ id }) => id),
    lostEvents: trace.lost || (trace.run ? 0 : 1),
  };
}

export async function readAllEvidence(driver: Driver, namespace: string): Promise<RunEvidence[]> {
  const all: RunEvidence[] = [];
  for (let after: RunHead | undefined; ;) {
    const heads = await driver.runs(namespace, { after, limit: PAGE });
    for (const { id } of heads) {
      const evidence = await readEvidence(driver, namespace, id);
      if (evidence) all.push(evidence);
    }
    after = heads.at(-1);
    if (heads.length < PAGE) return all.reverse();
  }
}

/** Where this run met another run's operation, that run's trace has all of its attempts, in their order. */
async function withVisits(
  driver: Driver,
  namespace: string,
  handle: string,
  trace: Trace,
): Promise<TracedAttempt[]> {
  const own = [...trace.attempts.values()];
  const homeOf = ({ call }: TracedAttempt): string | undefined =>
    call.operation?.home === handle ? undefined : call.operation?.home;
  const visited = new Map<string, TracedAttempt[]>();
  for (const home of new Set(own.map(homeOf))) {
    if (home === undefined) continue;
    const other = foldTrace(await driver.trace(namespace, home));
    for (const [key, settlement] of other.settlements) trace.settlements.set(key, settlement);
    for (const attempt of other.attempts.values()) {
      const name = `${home} ${intentionOf(attempt)}`;
      const call = { ...attempt.call, run: attempt.call.run ?? other.run?.id };
      // Another trace's positions mean nothing in this one.
      const placed = trace.attempts.get(call.attempt) ?? { ...attempt, call, started: -1, ended: -1 };
      const list = visited.get(name) ?? [];
      visited.set(name, list);
      list.push(placed);
    }
  }
  const all = new Set<TracedAttempt>();
  for (const attempt of own) {
    const name = `${homeOf(attempt)} ${intentionOf(attempt)}`;
    for (const other of visited.get(name) ?? []) all.add(other);
    visited.delete(name);
    all.add(attempt);
  }
  return [...all];
}

/** Of the attempts that never ended, those that still may. The others were killed. */
async function stillRunning(
  driver: Driver,
  namespace: string,
  attempts: TracedAttempt[],
  trace: Trace,
): Promise<Set<string>> {
  const open = attempts.filter(({ end }) => !end).map(({ call }) => call);
  const recordOf = ({ operation }: TracedAttempt["call"]): string =>
    operation?.record ?? operation?.key ?? "";
  const rows = await readRecords(driver, namespace, open.map(recordOf).filter(Boolean));
  const ended = new Set(trace.deliveries.filter(({ close }) => close).map(({ id }) => id));
  const alive = open.filter((call) => {
    if (call.unclaimed) return call.delivery !== undefined && !ended.has(call.delivery);
    const read = rows.get(recordOf(call));
    const found = read && recordIn(read.row, read.now);
    return read && found?.record.owner === call.attempt && statusAt(found, read.now) !== "unknown";
  });
  return new Set(alive.map(({ attempt }) => attempt));
}
