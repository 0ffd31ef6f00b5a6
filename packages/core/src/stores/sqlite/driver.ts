import type { Driver, Step, StepResult } from "../driver.js";
import type { Purpose } from "../store.js";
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

export function sqliteDriver(db: Database, path: string, purpose: Purpose): Driver {
  const transact = transactions(db);
  const applyStep = prepareStep(db);
  const selectState = db.prepare("SELECT format, round(unixepoch('subsec') * 1000) AS now FROM onceward");
  let mayHaveWritten = purpose !== "existing";

  /** Runs `work` with the store's time, on a store whose format is still ours. */
  function timed<Result>(kind: "read" | "write", work: (now: number) => Result): Result {
    return transact(kind, () => {
      const state = selectState.get();
      requireFormat(path, state?.["format"]);
      mayHaveWritten ||= kind === "write";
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

  /** Deletes the records and runs with these ids for which `condition` holds, given `value`. */
  function remove(
    namespace: string,
    ids: { rows: string[]; runs: string[] },
    condition: string,
    value: string | number,
  ): void {
    const where = `WHERE namespace = ? AND id = ? AND ${condition}`;
    const deleteRow = db.prepare(`DELETE FROM records ${where}`);
    const deleteEvents = db.prepare(`DELETE FROM events WHERE run = (SELECT number FROM runs ${where})`);
    const deleteRun = db.prepare(`DELETE FROM runs ${where}`);
    for (const id of ids.rows) deleteRow.run(namespace, id, value);
    for (const id of ids.runs) {
      deleteEvents.run(namespace, id, value);
      deleteRun.run(namespace, id, value);
    }
  }

  function emptyLog(): void {
    try {
      db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // Every commit is safe in the log, and a later checkpoint will move it.
    }
  }

  function purgeSome(namespace: string, tenant: string): boolean {
    const owned = `WHERE namespace = ? AND ${equals("tenant", tenant, () => "?")} LIMIT ${PURGE_BATCH}`;
    const idsIn = (table: string): string[] =>
      readBack(texts, select(`SELECT id FROM ${table} ${owned}`, namespace, tenant).flat());
    const ids = { rows: idsIn("records"), runs: idsIn("runs") };
    remove(namespace, ids, "tenant = ?", tenant);
    return ids.rows.length + ids.runs.length > 0;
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

    expire: (namespace, ids) => write((now) => remove(namespace, ids, "due_at <= ?", now)),

    async purge(namespace, tenant) {
      while (await write(() => purgeSome(namespace, tenant))) await nextTurn();
      // The pages are zeroed, but the log holds their earlier images.
      emptyLog();
    },

    async close() {
      // SQLite does this itself on closing, but the binding for Node 20 closes only once its statements are collected.
      if (mayHaveWritten) emptyLog();
      db.close();
    },
  };
}
