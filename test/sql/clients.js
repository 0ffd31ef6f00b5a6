// One tool, as it is written with each client. Workers in other processes use it too.
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { CompiledQuery, Kysely, PostgresDialect } from "kysely";
import { commitOnce } from "onceward/sql";
import pg from "pg";

export function openPool(url, max = 10) {
  const quiet = () => {};
  return new pg.Pool({ connectionString: url, max })
    .on("error", quiet)
    .on("connect", (client) => client.on("error", quiet));
}

export async function inTransaction(pool, fn, begin = "begin") {
  const client = await pool.connect();
  try {
    await client.query(begin);
    const result = await fn(client);
    await client.query("commit");
    return result;
  } catch (error) {
    await client.query("rollback").catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}

export async function addCredit(client, account) {
  const { rows } = await client.query("insert into credits (account) values ($1) returning *", [account]);
  return rows[0];
}

export const CLIENTS = {
  pg: (pool) => (account) =>
    inTransaction(pool, (client) => commitOnce(client, () => addCredit(client, account))),
  Drizzle: (pool) => (account) =>
    drizzle(pool).transaction(async (tx) => {
      const insert = sql`insert into credits (account) values (${account}) returning *`;
      return commitOnce(tx, async () => (await tx.execute(insert)).rows[0]);
    }),
  Kysely: (pool) => (account) =>
    new Kysely({ dialect: new PostgresDialect({ pool }) }).transaction().execute((trx) =>
      commitOnce(
        (text, values) => trx.executeQuery(CompiledQuery.raw(text, values)),
        () => trx.insertInto("credits").values({ account }).returningAll().executeTakeFirst(),
      ),
    ),
};
