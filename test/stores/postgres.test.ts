import { postgresStore } from "onceward/stores";
import { describe, expect, test } from "vitest";
import { describeStores, freshStore, isInstalled } from "../support/stores.js";
import { ownServer, postgresPool, schemaOf } from "./support/clients.js";
import { append, existing, HOUR, open, put, step, times } from "./support/drivers.js";
import { startPooler } from "./support/servers.js";

/** Ten workers start together and race for twenty rows. */
async function expectOneWinnerEach(url: string) {
  const drivers = await Promise.all(times(10, () => open(url)));
  const ids = times(20, (index) => `id${index}`);
  for (const id of ids) {
    const claim = step({ puts: [put(id)], appends: [append("r", [`"${id}"`], { conditional: true })] });
    const results = await Promise.all(drivers.map((driver) => driver.step("app", claim)));
    expect(results.filter(({ applied }) => applied)).toHaveLength(1);
  }
  expect((await drivers[0]?.trace("app", "r"))?.events).toEqual(ids.map((id) => `"${id}"`));
}

describeStores(["postgres"], () => {
  test("migrate: false creates nothing and names the command, which creates the store regardless", async () => {
    const url = await freshStore("postgres");
    const store = postgresStore(url, { migrate: false });
    await expect(open(store)).rejects.toThrow("onceward migrate");
    expect(
      (await postgresPool(url).query("SELECT 1 FROM pg_namespace WHERE nspname = $1", [schemaOf(url)])).rows,
    ).toEqual([]);
    await open(store, "migrate");
    expect((await (await open(store)).step("app", step({ puts: [put("a")] }))).applied).toBe(true);
  });

  test("a role with only the documented grants can use a migrated store, and is told when it needs more", async () => {
    const url = await freshStore("postgres");
    const schema = schemaOf(url);
    const admin = postgresPool(url);
    await admin.query(`CREATE ROLE ${schema} LOGIN`);
    const limited = url.replace("postgres@", `${schema}@`);
    await expect(open(limited)).rejects.toThrow(/permission denied.*onceward migrate/);

    await open(url, "migrate");
    await admin.query(`GRANT USAGE ON SCHEMA ${schema} TO ${schema};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${schema}`);
    const driver = await open(limited);
    await driver.step(
      "app",
      step({ puts: [put("a", { tenant: "t" }), put("b")], appends: [append("r", ["1"], { tenant: "t" })] }),
    );
    await driver.purge("app", "t");
    expect(await existing(driver, ["a", "b"])).toEqual(["b"]);
  });

  test("the user's pool stays open and as it was, and its type parsers do not matter", async () => {
    const url = await freshStore("postgres");
    const types = { getTypeParser: (oid: number) => (oid === 25 ? String : () => "mangled") };
    const pool = postgresPool(url, { max: 1, types });
    const driver = await open(postgresStore(pool, { schema: `My-${schemaOf(url)}` }));
    await driver.step("app", step({ puts: [put("a")] }));
    expect(await existing(driver, ["a"])).toEqual(["a"]);
    await driver.close();
    const leftovers = `SELECT current_setting('enable_seqscan') AS setting,
      (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())::text AS locks`;
    expect((await pool.query(leftovers)).rows).toEqual([{ setting: "on", locks: "0" }]);
    expect(pool.listenerCount("error")).toBe(0);
  });

  test.each(["repeatable\\ read", "serializable"])(
    "claims hold where transactions default to %s",
    async (level) => {
      const options = encodeURIComponent(`-c default_transaction_isolation=${level}`);
      await expectOneWinnerEach(`${await freshStore("postgres")}&options=${options}`);
    },
  );

  describe.skipIf(!isInstalled("pgbouncer"))("behind a transaction pooler", () => {
    test("ten workers migrate and claim through two connections", async () => {
      const url = new URL(await freshStore("postgres"));
      url.port = String((await ownServer(startPooler(Number(url.port)))).port);
      await expectOneWinnerEach(url.href);
    });
  });

  test("a step that the server rejects does not take the steps beside it along", async () => {
    const driver = await open(await freshStore("postgres"));
    const steps = ["1", "\0", "3"].map((event, index) =>
      step({ puts: [put(`id${index}`)], appends: [append("r", [event])] }),
    );
    const outcomes = await Promise.allSettled(steps.map((each) => driver.step("app", each)));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await existing(driver, ["id0", "id1", "id2"])).toEqual(["id0", "id2"]);
  });

  test("a step's commit is flushed even where the default is not to", async () => {
    const url = await freshStore("postgres");
    const pool = postgresPool(url, { max: 1, options: "-c synchronous_commit=off" });
    const driver = await open(postgresStore(pool, { schema: schemaOf(url) }));
    const setting = async () => (await pool.query("SHOW synchronous_commit")).rows[0].synchronous_commit;
    await pool.query("BEGIN");
    await driver.step("app", step({ puts: [put("a")] }));
    expect(await setting()).toBe("on");
    await pool.query("COMMIT");
    expect(await setting()).toBe("off");
  });

  test("a database that could not hold every result is refused before anything runs", async () => {
    const url = await freshStore("postgres");
    await postgresPool(url).query(`CREATE DATABASE ${schemaOf(url)} ENCODING 'LATIN1' TEMPLATE template0`);
    await expect(open(url.replace("/postgres?", `/${schemaOf(url)}?`))).rejects.toThrow("encoding is UTF8");
  });

  test("plans made while the store was empty read no more rows once it is full", async () => {
    const url = await freshStore("postgres");
    const pool = postgresPool(url, { max: 1 });
    const driver = await open(postgresStore(pool, { schema: schemaOf(url) }));
    async function work(id: string) {
      await driver.step("app", step({ puts: [put(id)], appends: [append(id, ["1"], { keepMs: 0 })] }));
      await driver.step("app", step({ puts: [put(id)], reads: ["other"] }));
      await driver.step(
        "app",
        step({
          puts: [put(id, { expect: "v1", version: "v2", keepMs: 0 })],
          appends: [append(id, ["2"], { thread: "h", keepMs: 0 })],
        }),
      );
      await driver.expire("app", { rows: [id], runs: [id] });
    }
    async function rowsRead() {
      const sql =
        "SELECT sum(seq_tup_read + idx_tup_fetch) AS total FROM pg_stat_xact_user_tables WHERE schemaname = $1";
      return Number((await pool.query(sql, [schemaOf(url)])).rows[0].total);
    }

    await work("first");
    // The pool's one connection stays in this transaction, whose counters can be read at once.
    await pool.query("BEGIN");
    const ids = times(1000, (index) => `id${index}`);
    await driver.step(
      "app",
      step({ puts: ids.map((id) => put(id, { keepMs: HOUR })), appends: ids.map((id) => append(id, ["1"])) }),
    );
    const before = await rowsRead();
    await work("last");
    const read = (await rowsRead()) - before;
    expect(read).toBeGreaterThan(0);
    expect(read).toBeLessThan(50);
  });
});
