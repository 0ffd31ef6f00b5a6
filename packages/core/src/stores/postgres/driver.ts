import { z } from "zod";
import type { Driver, Step, StepResult } from "../driver.js";
import { FORMAT, REWRITE_PAGE, unwrap } from "../format.js";
import { grouped } from "../grouped.js";
import * as shape from "../read-back.js";
import { equals, runFilter } from "../run-filter.js";
import { errorCode } from "../server.js";
import { answeredIds, onlyReads, slackMs, wholeMs } from "../step.js";
import type { SchemaLocation } from "./migrate.js";
import { type Connections, POOL_SIZE } from "./pool.js";
import { RunOrder } from "./run-order.js";
import { NOW, UPGRADED } from "./schema.js";

const ROW = "json_build_array(id, version, value, tenant, updated_at)";
const HEAD = "json_build_array(id, tenant, started_at)";

// Postgres sizes its table of locks for 64 a transaction, and a step takes two or three.
const GROUP_SIZE = 16;
const REMOVE_BATCH = 32;

const idLists = z.tuple([shape.texts, shape.texts]);

/** Every call is one unnamed statement, so nothing stays on a connection and a transaction pooler may move it. */
export function postgresDriver(connections: Connections, place: SchemaLocation): Driver {
  const schema = `"${place.schema}"`;
  const [records, runs, events] = ["records", "runs", "events"].map((table) => `${schema}.onceward_${table}`);

  // The answer comes as text, which no type parser of the user's changes.
  async function ask(sql: string, values: unknown[], since?: number): Promise<unknown> {
    const { rows } = await connections.use((client) => client.query(sql, values), since);
    const answer = rows[0]?.["answer"];
    return unwrap(place.label, typeof answer === "string" ? JSON.parse(answer) : undefined);
  }

  // Without the limit the planner expects thousands of formats, and spends half a second compiling the query.
  async function select<T>(expected: z.ZodType<T>, expression: string, values: unknown[]): Promise<T> {
    const sql = `SELECT json_build_array(format, ${expression})::text AS answer
      FROM (SELECT format, ${NOW} AS now FROM ${schema}.onceward_format LIMIT 1) AS state`;
    return shape.readBack(expected, await ask(sql, values));
  }

  function lockNames(namespace: string, ids: { rows: string[]; runs: string[] }): string[] {
    const prefix = `onceward ${place.schema} ${namespace}`;
    return [
      ...ids.rows.map((id) => `${prefix} record ${id}`),
      ...ids.runs.map((id) => `${prefix} run ${id}`),
    ];
  }

  const order = new RunOrder();
  const commit = grouped<[string, Step], StepResult>({
    // One connection is left for reports and retention.
    lanes: POOL_SIZE - 1,
    size: GROUP_SIZE,
    async commit(steps, since) {
      const locks = steps.flatMap(([namespace, step]) =>
        onlyReads(step)
          ? []
          : lockNames(namespace, {
              rows: answeredIds(step, false),
              runs: step.appends.map(({ run }) => run),
            }),
      );
      const format =
        locks.length > 0 ? FORMAT : `(SELECT least(min(format), ${FORMAT}) FROM ${schema}.onceward_format)`;
      const sql = `SELECT ${schema}.onceward_step(${format}, $1, $2)::text AS answer`;
      const values = [[...new Set(locks)].sort(), JSON.stringify(steps.map(encode))];
      const appends = steps.flatMap(([, step]) => step.appends);
      return shape.resultsOf(steps, await order.inTurn(appends, since, () => ask(sql, values, since)));
    },
    // Bad data, a broken constraint, a limit of the server's.
    mayBeOneJob: (error) => /^(22|23|54)/.test(errorCode(error)),
  });

  async function remove(
    namespace: string,
    ids: { rows: string[]; runs: string[] },
    owner: string | null,
  ): Promise<void> {
    const keys = (some: string[]): string[] => some.map((id) => `${namespace} ${id}`);
    for (let from = 0; from < Math.max(ids.rows.length, ids.runs.length); from += REMOVE_BATCH) {
      const batch = {
        rows: ids.rows.slice(from, from + REMOVE_BATCH),
        runs: ids.runs.slice(from, from + REMOVE_BATCH),
      };
      const sql = `SELECT ${schema}.onceward_remove(${FORMAT}, $1, $2, $3, $4)::text AS answer`;
      await ask(sql, [lockNames(namespace, batch).sort(), keys(batch.rows), keys(batch.runs), owner]);
    }
  }

  return {
    step: (namespace, step) => commit([namespace, step]),

    trace: (namespace, run, cursor = 0) =>
      select(
        shape.tracePage,
        `(SELECT json_build_array(coalesce(json_agg(event ORDER BY number), '[]'), coalesce(max(number), $2))
          FROM ${events} WHERE run = (SELECT number FROM ${runs} WHERE key = $1) AND number > $2)`,
        [`${namespace} ${run}`, cursor],
      ),

    // A run's events are numbered under its lock. After a failover a number can come again, but a transaction's id hardly with it.
    revisions: (namespace, ids) =>
      select(
        shape.texts,
        `ARRAY(SELECT coalesce((
             SELECT number || ' ' || xmin FROM ${events}
             WHERE run = (SELECT number FROM ${runs} WHERE key = $1 || ' ' || wanted.id) ORDER BY number DESC LIMIT 1
           ), '') FROM unnest($2::text[]) WITH ORDINALITY AS wanted (id, place) ORDER BY place)`,
        [namespace, ids],
      ),

    runs(namespace, query) {
      const values: unknown[] = [];
      const filter = runFilter(namespace, query, (value) => `$${values.push(value)}`);
      return select(shape.heads, `ARRAY(SELECT ${HEAD} FROM ${runs} ${filter})`, values);
    },

    openRows: (namespace, after, limit) =>
      select(
        shape.openRows,
        `json_build_array(ARRAY(SELECT ${ROW} FROM ${records}
           WHERE namespace = $1 AND due_at IS NULL AND id > $2 ORDER BY id LIMIT $3), now)`,
        [namespace, after ?? "", limit],
      ),

    due(namespace, limit) {
      const due = "WHERE namespace = $1 AND due_at <= now ORDER BY due_at LIMIT $2";
      return select(
        shape.due,
        `json_build_array(ARRAY(SELECT ${ROW} FROM ${records} ${due}), ARRAY(SELECT ${HEAD} FROM ${runs} ${due}), now)`,
        [namespace, limit],
      );
    },

    expire: (namespace, ids) => remove(namespace, ids, null),

    async purge(namespace, tenant) {
      const owned = `WHERE namespace = $1 AND ${equals("tenant", tenant, () => "$2")} LIMIT 1000`;
      const lists = `json_build_array(ARRAY(SELECT id FROM ${records} ${owned}), ARRAY(SELECT id FROM ${runs} ${owned}))`;
      for (;;) {
        const [rowIds, runIds] = await select(idLists, lists, [namespace, tenant]);
        if (rowIds.length + runIds.length === 0) return;
        await remove(namespace, { rows: rowIds, runs: runIds }, tenant);
      }
    },

    async rewrite(namespace, from, change) {
      // "!" is the character after the space that ends a key's namespace.
      const page = await select(
        shape.rows,
        `ARRAY(SELECT ${ROW} FROM ${records} WHERE key > $1 AND key < $2
           AND EXISTS (SELECT FROM ${records} WHERE key = $3) ORDER BY key LIMIT ${REWRITE_PAGE})`,
        [`${namespace} ${from ?? ""}`, `${namespace}!`, UPGRADED],
      );
      // One at a time, so that it never holds a row while it waits for another.
      const sql = `UPDATE ${records} SET value = $1 WHERE key = $2 AND version = $3`;
      for (const row of page) {
        const value = change(row);
        if (value !== undefined)
          await connections.use((client) =>
            client.query(sql, [value, `${namespace} ${row.id}`, row.version]),
          );
      }
      return page.length < REWRITE_PAGE ? undefined : page.at(-1)?.id;
    },

    close: () => connections.close(),
  };
}

/** A step as `onceward_step` takes it. */
function encode([namespace, step]: [string, Step]): object {
  return {
    namespace,
    expects: step.puts.map(({ id, expect }) => [id, expect ?? null]),
    reads: step.reads,
    readsIfRefused: answeredIds(step, false),
    puts: step.puts.map((put) => (put.keepMs === undefined ? put : { ...put, keepMs: wholeMs(put.keepMs) })),
    appends: step.appends.map((append) => ({
      ...append,
      keepMs: wholeMs(append.keepMs),
      slackMs: slackMs(append.keepMs),
    })),
  };
}
