import type { Driver, Step, StepResult } from "../driver.js";
import { requireFormat } from "../format.js";
import { grouped } from "../grouped.js";
import { heads, readBack, rows, texts } from "../read-back.js";
import { equals, runFilter } from "../run-filter.js";
import { onlyReads } from "../step.js";
import { nextTurn } from "../timers.js";
import type { Database } from "./binding.js";
import { prepareStep, ROW } from "./step.js";
import { isBusy, transactions, whenFree } from "./transaction.js";

type Values = (string | number)[];

const HEAD = "id, tenant, started_at";

/** Keeps one commit, and so one stop of the event loop, short. */
const GROUP_SIZE = 256;

/** A purge deletes this many records and runs at a time, and lets other writers in between. */
const PURGE_BATCH = 200;

export function sqliteDriver(db: Database, path: string): Driver {
  const transact = transactions(db);
  const applyStep = prepareStep(db);
  const selectState = db.prepare("SELECT format, round(unixepoch('subsec') * 1000) AS now FROM onceward");

  /** Runs `work` with the store's time, on a store whose format is still ours. */
  function timed<Result>(kind: "read" | "write", work: (now: number) => Result): Result {
    return transact(kind, () => {
      const state = selectState.get();
      requireFormat(path, state?.["format"]);
      return work(Number(state?.["now"]));
    });
  }

  const read = <Result>(work: (now: number) => Result): Promise<Result> =>
    whenFree(() => timed("read", work));
  const write = <Result>(work: (now: number) => Result): Promise<Result> =>
    whenFree(() => timed("write", work));
  const commit = grouped<[string, Step], StepResult>({
    lanes: 1,
    size: GROUP_SIZE,
    commit: (steps, since) =>
      whenFree(
        () => timed("write", (now) => steps.map(([namespace, step]) => applyStep(namespace, step, now))),
        since,
      ),
    mayBeOneJob: (error) => !isBusy(error),
  });

  function select(sql: string, ...values: Values): unknown[][] {
    return db
      .prepare(sql)
      .all(...values)
      .map(Object.values);
  }

  /** Deletes the records and runs that a condition picks, and counts them. */
  function remove(picks: { rows: string; runs: string }, values: { rows: Values; runs: Values }): number {
    const run = (sql: string, bound: Values): number => Number(db.prepare(sql).run(...bound).changes);
    const runs = `SELECT number FROM runs WHERE ${picks.runs}`;
    run(`DELETE FROM events WHERE run IN (${runs})`, values.runs);
    return (
      run(`DELETE FROM runs WHERE number IN (${runs})`, values.runs) +
      run(`DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE ${picks.rows})`, values.rows)
    );
  }

  return {
    step: (namespace, step) =>
      onlyReads(step) ? read((now) => applyStep(namespace, step, now)) : commit([namespace, step]),

    trace: (namespace, run) =>
      read(() => {
        const sql = `SELECT event FROM events
          WHERE run = (SELECT number FROM runs WHERE namespace = ? AND id = ?) ORDER BY number`;
        return readBack(texts, select(sql, namespace, run).flat());
      }),

    runs: (namespace, query) =>
      read(() => {
        const values: Values = [];
        const filter = runFilter(namespace, query, (value) => (values.push(value), "?"));
        return readBack(heads, select(`SELECT ${HEAD} FROM runs ${filter}`, ...values));
      }),

    openRows: (namespace, after, limit) =>
      read((now) => {
        const sql = `SELECT ${ROW} FROM records INDEXED BY records_due
          WHERE namespace = ? AND due_at IS NULL AND id > ? ORDER BY id LIMIT ?`;
        return { rows: readBack(rows, select(sql, namespace, after ?? "", limit)), now };
      }),

    due: (namespace, limit) =>
      read((now) => {
        const due = (what: string): unknown[][] =>
          select(
            `SELECT ${what} WHERE namespace = ? AND due_at <= ? ORDER BY due_at LIMIT ?`,
            namespace,
            now,
            limit,
          );
        return {
          rows: readBack(rows, due(`${ROW} FROM records`)),
          runs: readBack(heads, due(`${HEAD} FROM runs`)),
          now,
        };
      }),

    async expire(namespace, ids) {
      // The plus sign keeps the planner on the index of ids, however many rows are due.
      const pick = "namespace = ? AND id IN (SELECT value FROM json_each(?)) AND +due_at <= ?";
      await write((now) =>
        remove(
          { rows: pick, runs: pick },
          {
            rows: [namespace, JSON.stringify(ids.rows), now],
            runs: [namespace, JSON.stringify(ids.runs), now],
          },
        ),
      );
    },

    async purge(namespace, tenant) {
      const pick = `namespace = ? AND ${equals("tenant", tenant, () => "?")}`;
      const picks = {
        rows: `${pick} LIMIT ${PURGE_BATCH}`,
        runs: `${pick} ORDER BY started_at, id LIMIT ${PURGE_BATCH}`,
      };
      const values = { rows: [namespace, tenant], runs: [namespace, tenant] };
      while ((await write(() => remove(picks, values))) > 0) await nextTurn();
      // The pages are zeroed, but the log holds their earlier images. With a reader in the way, it is overwritten later.
      db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    },

    close: async () => db.close(),
  };
}
