import { z } from "zod";
import type { Driver, RunHead, RunQuery, Step, StepResult } from "../driver.js";
import { REWRITE_PAGE } from "../format.js";
import { grouped } from "../grouped.js";
import * as shape from "../read-back.js";
import { slackMs, wholeMs } from "../step.js";
import type { ScriptRunner } from "./runner.js";
import {
  DUE,
  EXPIRE,
  OLDER_ROWS,
  OPEN_ROWS,
  PURGE,
  REVISIONS,
  REWRITE,
  RUNS,
  STEPS,
  TIME_DIGITS,
  TRACE,
} from "./scripts.js";

/** A script stops the whole server, so a purge deletes this many records and runs at a time. */
const PURGE_BATCH = 200;

/** Steps that share one script. Few enough that the server works on one group while we build the next. */
const GROUP_SIZE = 16;

const lines = z.string().transform((text) => text.split("\n").slice(0, -1));
const listedRuns = lines.transform((runs) => runs.map((run) => run.split(" ")));
const count = z.int();
const scanned = z.tuple([z.string(), shape.rows]);

type Ask = ScriptRunner["ask"];

/** `resends`: the client sends a command again if a cut connection took its answer. */
export function redisDriver(runner: ScriptRunner, { resends }: { resends: boolean }): Driver {
  const ask = runner.ask.bind(runner);
  const stepsIn = new Map<string, (step: Step) => Promise<StepResult>>();
  const grouping = (namespace: string): ((step: Step) => Promise<StepResult>) =>
    grouped({
      // The connection keeps the groups in order, so any number may be under way.
      lanes: Infinity,
      size: GROUP_SIZE,
      async commit(steps) {
        const puts = steps.some((step) => step.puts.length > 0);
        return shape.resultsOf(steps, await ask(STEPS, namespace, encode(steps), puts));
      },
      mayBeOneJob: () => false,
    });

  return {
    step(namespace, step) {
      const take = stepsIn.get(namespace) ?? grouping(namespace);
      stepsIn.set(namespace, take);
      return resends ? take(step).then((result) => asFirstSent(step, result)) : take(step);
    },

    async trace(namespace, run, cursor = 0) {
      const events = shape.readBack(shape.texts, await ask(TRACE, namespace, [run, String(cursor)]));
      return { events, cursor: cursor + events.length };
    },

    revisions: async (namespace, runs) => shape.readBack(lines, await ask(REVISIONS, namespace, runs)),

    runs: (namespace, query) => listRuns(ask, namespace, query),

    openRows: async (namespace, after, limit) =>
      shape.readBack(
        shape.openRows,
        await ask(OPEN_ROWS, namespace, [after === undefined ? "-" : `(${after}`, String(limit)]),
      ),

    due: async (namespace, limit) => shape.readBack(shape.due, await ask(DUE, namespace, [String(limit)])),

    async expire(namespace, { rows, runs }) {
      await ask(EXPIRE, namespace, [String(rows.length), ...rows, ...runs]);
    },

    async purge(namespace, tenant) {
      let deleted: number;
      do deleted = shape.readBack(count, await ask(PURGE, namespace, [tenant, String(PURGE_BATCH)]));
      while (deleted > 0);
    },

    // An open record may be settled meanwhile, so those go first.
    async rewrite(namespace, from = "open 0", change) {
      const [list = "", cursor = ""] = from.split(" ");
      const [next, rows] = shape.readBack(
        scanned,
        await ask(OLDER_ROWS, namespace, [list, cursor, String(REWRITE_PAGE)]),
      );
      for (const row of rows) {
        const value = change(row);
        if (value !== undefined) await ask(REWRITE, namespace, [row.id, row.version, value]);
      }
      if (next === "0") return list === "open" ? "records-due 0" : undefined;
      return next === "" ? undefined : `${list} ${next}`;
    },

    close: async () => runner.close(),
  };
}

/** A step that meets its own puts was applied when it was first sent. Else its caller would wait for its own claim. */
function asFirstSent({ puts }: Step, result: StepResult): StepResult {
  const met = puts.some((put) =>
    result.rows.some(({ id, version }) => id === put.id && version === put.version),
  );
  return met ? { ...result, applied: true } : result;
}

function encode(steps: Step[]): string[] {
  const args: string[] = [];
  for (const step of steps) addStep(args, step);
  return args;
}

function addStep(args: string[], { puts, reads, appends }: Step): void {
  args.push(String(puts.length), String(reads.length), String(appends.length));
  for (const { id, expect, version, value, tenant, keepMs } of puts) {
    args.push(id, expect ?? "", version, value, tenant, keepMs === undefined ? "" : String(wholeMs(keepMs)));
  }
  for (const id of reads) args.push(id);
  for (const { run, tenant, thread, at, keepMs, conditional, events } of appends) {
    args.push(run, tenant, thread, sortable(at), String(wholeMs(keepMs)), String(slackMs(keepMs)));
    args.push(conditional ? "1" : "0", String(events.length));
    for (const event of events) args.push(event);
  }
}

/** Walks the narrowest index that the query allows, and applies the rest of the query to each page. */
async function listRuns(ask: Ask, namespace: string, query: RunQuery): Promise<RunHead[]> {
  const { since = 0, until = Infinity, tenant, thread, limit } = query;
  const scope = thread ? `thread:${thread}` : tenant ? `tenant:${tenant}` : "runs";
  const lowest = `[${scope} ${sortable(Math.ceil(since))}`;
  // "!" is the character after the space that ends a time.
  const highest = `(${scope} ${sortable(Math.floor(until))}!`;
  const found: RunHead[] = [];
  let { after } = query;
  while (found.length < limit) {
    const from =
      after && after.startedAt <= until ? `(${scope} ${sortable(after.startedAt)} ${after.id}` : highest;
    const page = shape.readBack(listedRuns, await ask(RUNS, namespace, [from, lowest, String(limit)]));
    for (const [id = "", itsTenant = "", time, itsThread] of page) {
      const startedAt = Number(time);
      after = { startedAt, id };
      if ((tenant ?? itsTenant) === itsTenant && (thread ?? itsThread) === itsThread) {
        found.push({ id, tenant: itsTenant, startedAt });
      }
    }
    if (page.length < limit) break;
  }
  return found.slice(0, limit);
}

function sortable(time: number): string {
  return String(Math.max(0, Math.min(time, Number.MAX_SAFE_INTEGER))).padStart(TIME_DIGITS, "0");
}
