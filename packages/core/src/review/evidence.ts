import { intentionOf, operationsOf } from "../findings/operations.js";
import type { RunInfo } from "../formats/report.js";
import { foldTrace, type Trace, type TracedAttempt } from "../formats/trace.js";
import { readRecords, recordIn } from "../records/rows.js";
import type { RunEvidence } from "../report/build.js";
import { statusAt } from "../rules/record.js";
import type { Driver, RunHead } from "../stores/driver.js";
import {
  emptyTally,
  type History,
  type Home,
  homeFrom,
  joinsAfterAnswer,
  type Tally,
  withOwn,
} from "./home.js";

const PAGE = 500;

interface Sources {
  /** Names the run if its trace no longer does. */
  known?: RunInfo;
  /** Gives the trace of a run whose operation this one met. Default: all of it, from the store. */
  homeOf?: (handle: string) => Promise<Home>;
}

interface StoredEvidence extends RunEvidence {
  /** The attempts that an abridged home left out. */
  omitted: Tally;
  /** An attempt still holds its record, so the evidence can change with no further event. */
  restsOnLease: boolean;
}

/** All that is known of a run; `undefined` if there is no such run. */
export async function readEvidence(
  driver: Driver,
  namespace: string,
  handle: string,
  { known, homeOf = async (home) => homeFrom((await driver.trace(namespace, home)).events) }: Sources = {},
): Promise<StoredEvidence | undefined> {
  const { events: lines } = await driver.trace(namespace, handle);
  const trace = foldTrace(lines);
  const run = trace.run ?? known;
  if (lines.length === 0 || !run) return undefined;

  const { attempts, omitted } = await withVisits(handle, trace, homeOf);
  const { running, restsOnLease } = await stillRunning(driver, namespace, attempts, trace);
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
    error: last?.close?.error,
    operations: operationsOf(attempts, { run, running, settlements: trace.settlements }),
    deliveries: trace.deliveries.map(({ id }) => id),
    afterLoss: trace.afterLoss,
    lostEvents: trace.lost || (trace.run ? 0 : 1),
    omitted,
    restsOnLease,
  };
}

export async function readAllEvidence(driver: Driver, namespace: string): Promise<RunEvidence[]> {
  const all: RunEvidence[] = [];
  for await (const { id } of everyRun(driver, namespace)) {
    const evidence = await readEvidence(driver, namespace, id);
    if (evidence) all.push(evidence);
  }
  return all.reverse();
}

/** Newest first. */
export async function* everyRun(driver: Driver, namespace: string): AsyncGenerator<RunHead> {
  for (let after: RunHead | undefined; ;) {
    const heads = await driver.runs(namespace, { after, limit: PAGE });
    yield* heads;
    if (heads.length < PAGE) return;
    after = heads.at(-1);
  }
}

/** Where this run met another run's operation, that run's trace has all of its attempts, in their order. */
async function withVisits(
  handle: string,
  trace: Trace,
  homeOf: (handle: string) => Promise<Home>,
): Promise<{ attempts: TracedAttempt[]; omitted: Tally }> {
  const own = [...trace.attempts.values()];
  const homes = new Map<string, Home>();
  const visits = new Map<History, TracedAttempt[]>();
  const histories = new Map<TracedAttempt, History>();
  for (const attempt of own) {
    const name = attempt.call.operation?.home;
    if (name === undefined || name === handle) continue;
    const home = homes.get(name) ?? (await homeOf(name));
    homes.set(name, home);
    const history = home.histories.get(intentionOf(attempt));
    if (!history) continue;
    const visit = visits.get(history) ?? [];
    if (visit.length === 0) attempt.afterAnswer = joinsAfterAnswer(attempt, history, home);
    visit.push(attempt);
    visits.set(history, visit);
    histories.set(attempt, history);
  }
  for (const { settlements } of homes.values()) {
    for (const [key, settlement] of settlements) trace.settlements.set(key, settlement);
  }

  const omitted = emptyTally();
  const attempts = own.flatMap((attempt) => {
    const history = histories.get(attempt);
    const visit = history && visits.get(history);
    if (!visit) return attempt;
    return visit[0] === attempt ? withOwn(history, visit, omitted) : [];
  });
  return { attempts, omitted };
}

/** Of the attempts that never ended, those that still may. The others were killed. */
async function stillRunning(
  driver: Driver,
  namespace: string,
  attempts: TracedAttempt[],
  trace: Trace,
): Promise<{ running: Set<string>; restsOnLease: boolean }> {
  const open = attempts.filter(({ end }) => !end).map(({ call }) => call);
  const recordOf = ({ operation }: TracedAttempt["call"]): string =>
    operation?.record ?? operation?.key ?? "";
  const rows = await readRecords(driver, namespace, open.map(recordOf).filter(Boolean));
  const ended = new Set(trace.deliveries.filter(({ close }) => close).map(({ id }) => id));
  let restsOnLease = false;
  const alive = open.filter((call) => {
    if (call.unclaimed) return call.delivery !== undefined && !ended.has(call.delivery);
    const read = rows.get(recordOf(call));
    const found = read && recordIn(read.row, read.now);
    if (!read || found?.record.owner !== call.attempt || found.record.status === "unknown") return false;
    restsOnLease = true;
    return statusAt(found, read.now) !== "unknown";
  });
  return { running: new Set(alive.map(({ attempt }) => attempt)), restsOnLease };
}
