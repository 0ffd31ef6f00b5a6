import { realpathSync } from "node:fs";
import type { Driver, Step, StepResult } from "../driver.js";
import { requireFormat, REWRITE_PAGE } from "../format.js";
import { grouped } from "../grouped.js";
import { heads, readBack, rows, texts, tracePage } from "../read-back.js";
import { equals, runFilter } from "../run-filter.js";
import { onlyReads } from "../step.js";
import type { Purpose } from "../store.js";
import { nextTurn } from "../timers.js";
import type { Database, Statement } from "./binding.js";
import { StoreFiles } from "./files.js";
import type { Turns } from "./locks.js";
import { REWRITTEN, UPGRADED } from "./schema.js";
import { prepareStep, ROW } from "./step.js";
import { isBusy, transactions, whenFree } from "./transaction.js";

type Values = (string | number)[];

const HEAD = "id, tenant, started_at";

/** Keeps one commit, and so one stop of the event loop, short. */
const GROUP_SIZE = 256;

/** A purge deletes this many records and runs at a time, and lets other writers in between. */
const PURGE_BATCH = 200;

/** How each connection that has written, and is still open, moves its log into the database. */
const atExit = new Set<() => void>();
process.once("exit", () => atExit.forEach((emptyLog) => emptyLog()));

export function sqliteDriver(db: Database, turns: Turns, path: string, purpose: Purpose): Driver {
  const transact = transactions(db);
  const applyStep = prepareStep(db);
  const selectState = db.prepare("SELECT format, round(unixepoch('subsec') * 1000) AS now FROM onceward");
  const statements = new Map<string, Statement>();
  const files = new StoreFiles(realpathSync(path));

  /** Runs `work` with the store's time, on a store whose files and format are still ours. */
  function timed<Result>(kind: "read" | "write", work: (now: number) => Result): Result {
    if (kind === "write" && !files.areIntact) giveUp();
    const run = (): Result =>
      transact(kind, () => {
        const state = selectState.get();
        requireFormat(path, state?.["format"], kind);
        if (kind === "write") atExit.add(emptyLog);
        return work(Number(state?.["now"]));
      });
    // A command that only looks runs no tool, so SQLite's own locks hold, and it need keep no worker waiting.
    const result = kind === "read" && purpose === "existing" ? run() : turns.take(kind, run);
    if (!files.hasIndex) giveUp();
    return result;
  }

  const mayHaveWritten = (): boolean => purpose !== "existing" || atExit.has(emptyLog);

  function giveUp(): never {
    // The last commits may be in no other place than the log that was deleted.
    if (mayHaveWritten()) emptyLog();
    throw files.split();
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

  function prepared(sql: string): Statement {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  /** A list comes as one JSON text, which costs far less than an object for each of its rows. */
  function selectJson(sql: string, ...values: Values): unknown {
    return JSON.parse(String(select(sql, ...values)[0]?.[0]));
  }

  function select(sql: string, ...values: Values): unknown[][] {
    return prepared(sql)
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
    const deleteRow = prepared(`DELETE FROM records ${where}`);
    const deleteEvents = prepared(`DELETE FROM events WHERE run = (SELECT number FROM runs ${where})`);
    const deleteRun = prepared(`DELETE FROM runs ${where}`);
    for (const id of ids.rows) deleteRow.run(namespace, id, value);
    for (const id of ids.runs) {
      deleteEvents.run(namespace, id, value);
      deleteRun.run(namespace, id, value);
    }
  }

  function emptyLog(): void {
    try {
      // Else it would overwrite newer pages.
      turns.take("write", () => files.areUnrivalled && db.exec("PRAGMA main.wal_checkpoint(TRUNCATE)"));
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

    trace: (namespace, run, cursor = 0) =>
      read(() => {
        const sql = `SELECT event, number FROM events
          WHERE run = (SELECT number FROM runs WHERE namespace = ? AND id = ?) AND number > ? ORDER BY number`;
        const found = select(sql, namespace, run, cursor);
        return readBack(tracePage, [found.map(([event]) => event), found.at(-1)?.[1] ?? cursor]);
      }),

    // An event's number is used again after a deletion, but not with the same due time.
    revisions: (namespace, runs) =>
      read(() => {
        const sql = `SELECT json_group_array(coalesce((
            SELECT due_at || ' ' || (SELECT max(number) FROM events WHERE run = runs.number)
            FROM runs WHERE namespace = ? AND id = wanted.value
          ), '')) FROM json_each(?) AS wanted`;
        return readBack(texts, selectJson(sql, namespace, JSON.stringify(runs)));
      }),

    runs: (namespace, query) =>
      read(() => {
        const values: Values = [];
        const filter = runFilter(namespace, query, (value) => (values.push(value), "?"));
        const sql = `SELECT json_group_array(json_array(${HEAD})) FROM (SELECT ${HEAD} FROM runs ${filter})`;
        return readBack(heads, selectJson(sql, ...values));
      }),

    openRows: (namespace, after, limit) =>
      read((now) => {
        const sql = `SELECT ${ROW} FROM records INDEXED BY records_due
          WHERE namespace = ? AND due_at IS NULL AND id > ? ORDER BY id LIMIT ?`;
        return { rows: readBack(rows, select(sql, namespace, after ?? "", limit)), now };
      }),

    due: (namespace, limit) =>
      read((now) => {
        const where = "WHERE namespace = ? AND due_at <= ? ORDER BY due_at LIMIT ?";
        const due = (what: string): unknown[][] => select(`SELECT ${what} ${where}`, namespace, now, limit);
        const [dueRows, dueRuns] = [due(`${ROW} FROM records`), due(`${HEAD} FROM runs`)];
        return { rows: readBack(rows, dueRows), runs: readBack(heads, dueRuns), now };
      }),

    expire: (namespace, ids) => write((now) => remove(namespace, ids, "due_at <= ?", now)),

    async purge(namespace, tenant) {
      while (await write(() => purgeSome(namespace, tenant))) await nextTurn();
      // The pages are zeroed, but the log holds their earlier images.
      emptyLog();
    },

    async rewrite(namespace, from, change) {
      const mark = (): unknown => select("PRAGMA main.user_version")[0]?.[0];
      if ((await read(mark)) === 0) return undefined;
      const page = await write(() => {
        const sql = `SELECT ${ROW} FROM records WHERE namespace = ? AND id > ? ORDER BY id LIMIT ${REWRITE_PAGE}`;
        const found = readBack(rows, select(sql, namespace, from ?? ""));
        for (const row of found) {
          const value = change(row);
          if (value === undefined) continue;
          prepared("UPDATE records SET value = ? WHERE namespace = ? AND id = ?").run(
            value,
            namespace,
            row.id,
          );
          db.exec(`PRAGMA main.user_version = ${REWRITTEN}`);
        }
        return found;
      });
      if (page.length === REWRITE_PAGE) return page.at(-1)?.id;
      // A row that has moved between pages leaves a copy, which `secure_delete` does not reach.
      const rebuild = `VACUUM main; PRAGMA main.user_version = ${UPGRADED}`;
      await whenFree(() => turns.take("write", () => mark() === REWRITTEN && db.exec(rebuild)));
      emptyLog();
      return undefined;
    },

    async close() {
      if (mayHaveWritten()) emptyLog();
      atExit.delete(emptyLog);
      files.release();
      turns.close();
      db.close();
    },
  };
}
