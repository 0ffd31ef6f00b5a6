import type { Driver, Row, Step, StepResult } from "./driver.js";
import { type DueQueue, precedes, type Queued } from "./memory/due-queue.js";
import { Rows } from "./memory/rows.js";
import { Runs } from "./memory/runs.js";
import { answeredIds } from "./step.js";
import { defineStore, type Store } from "./store.js";
import { warn } from "../base/warn.js";

/** For settled records, and as much again for traces, so that a flood of reads cannot push records out. */
const MAX_BYTES = 128 * 2 ** 20;

/**
 * Keeps records in this process, so they end with it: for tests and short scripts.
 * It holds 128 MiB of settled records and 128 MiB of traces, then drops the oldest. Unsettled records stay.
 */
export function memoryStore(): Store {
  const driver = memoryDriver();
  return defineStore({ label: "memory:", open: async () => driver });
}

interface Space {
  rows: Rows;
  runs: Runs;
}

/** Closing it releases nothing: the data lives as long as the object. */
export function memoryDriver(options: { now?: () => number; maxBytes?: number } = {}): Driver {
  const { now: clock = () => Date.now(), maxBytes = MAX_BYTES } = options;
  const usage = { rows: { bytes: 0 }, runs: { bytes: 0 } };
  const spaces = new Map<string, Space>();
  let warned = false;

  function space(namespace: string): Space {
    let found = spaces.get(namespace);
    if (!found) spaces.set(namespace, (found = { rows: new Rows(usage.rows), runs: new Runs(usage.runs) }));
    return found;
  }

  function step({ rows, runs }: Space, { puts, reads, appends }: Step): StepResult {
    const now = clock();
    const applied = puts.every((put) => rows.get(put.id)?.version === put.expect);
    const found: Row[] = [];
    for (const id of answeredIds({ puts, reads }, applied)) {
      const row = rows.get(id);
      if (row) found.push(row);
    }
    if (applied) for (const put of puts) rows.put(put, now);
    for (const append of appends) if (applied || !append.conditional) runs.append(append, now);
    if (usage.rows.bytes > maxBytes || usage.runs.bytes > maxBytes) evict(now);
    return { applied, rows: found, now };
  }

  function evict(now: number): void {
    for (let next; usage.rows.bytes > maxBytes && (next = soonest(spaces, ({ rows }) => rows.queue));) {
      next.space.rows.delete(next.entry);
    }
    for (let next; usage.runs.bytes > maxBytes && (next = soonest(spaces, ({ runs }) => runs.queue));) {
      next.space.runs.evict(next.entry, now);
    }
    if (warned) return;
    warned = true;
    warn(
      "ONCEWARD_MEMORY_FULL",
      "The memory store is full and has begun to drop its oldest traces or settled records. " +
        "A write whose record was dropped can run again. Use SQLite, Postgres or Redis for a long-lived process.",
    );
  }

  return {
    step: async (namespace, change) => step(space(namespace), change),
    trace: async (namespace, run) => space(namespace).runs.trace(run),
    revisions: async (namespace, ids) => space(namespace).runs.revisions(ids),
    runs: async (namespace, query) => space(namespace).runs.list(query),
    openRows: async (namespace, after, limit) => ({
      rows: space(namespace).rows.open(after, limit),
      now: clock(),
    }),
    async due(namespace, limit) {
      const { rows, runs } = space(namespace);
      const now = clock();
      return {
        rows: rows.queue.due(now, limit).map(({ row }) => row),
        runs: runs.queue.due(now, limit).map(({ head }) => head),
        now,
      };
    },
    async expire(namespace, ids) {
      const { rows, runs } = space(namespace);
      const now = clock();
      for (const id of ids.rows) rows.expire(id, now);
      for (const id of ids.runs) runs.expire(id, now);
    },
    async purge(namespace, tenant) {
      space(namespace).rows.purge(tenant);
      space(namespace).runs.purge(tenant);
    },
    async close() {},
  };
}

/** The entry that would expire first in any namespace. */
function soonest<Entry extends Queued>(
  spaces: Map<string, Space>,
  queueOf: (space: Space) => DueQueue<Entry>,
): { space: Space; entry: Entry } | undefined {
  let best: { space: Space; entry: Entry } | undefined;
  for (const space of spaces.values()) {
    const entry = queueOf(space).first;
    if (entry && (!best || precedes(entry, best.entry))) best = { space, entry };
  }
  return best;
}
