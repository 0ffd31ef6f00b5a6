import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGuard } from "onceward";
import { expect, onTestFinished, test } from "vitest";
import { elsewhere, foundIn } from "../secrets/support.js";
import { runCli } from "../support/cli.js";
import { describeStores, DURABLE_KINDS, tempFolder, testOn } from "../support/stores.js";
import { reviewOf, withoutAdvice } from "./shapes/index.js";
import { rejudged } from "./shapes/rejudged.js";
import { SECRETS } from "./shapes/outcomes.js";
import { postgresPool, redisClient, schemaOf, sqliteFile } from "./support/clients.js";
import { loadFixture, readFixture } from "./support/fixtures.js";

const FIXTURE = "format-1-shapes";

/** How to read a store's format, and how to keep an upgrade waiting in the middle of its transaction. */
const INSIDE = {
  async sqlite(path: string) {
    const db = await sqliteFile(path);
    return {
      format: async () => db.prepare("SELECT format FROM onceward").get().format,
      values: async () =>
        db
          .prepare("SELECT value FROM records")
          .all()
          .map(({ value }) => value),
      block: async () => (db.exec("BEGIN IMMEDIATE"), () => db.exec("ROLLBACK")),
    };
  },
  async postgres(url: string) {
    const [pool, table] = [postgresPool(url), `${schemaOf(url)}.onceward_format`];
    return {
      format: async () => (await pool.query(`SELECT format FROM ${table}`)).rows[0].format,
      values: async () =>
        (await pool.query(`SELECT value FROM ${schemaOf(url)}.onceward_records`)).rows.map(
          ({ value }) => value,
        ),
      async block() {
        const client = await pool.connect();
        await client.query(`BEGIN; SELECT 1 FROM ${table} FOR UPDATE`);
        return () => client.query("ROLLBACK").finally(() => client.release());
      },
    };
  },
  // Its upgrade is one command, so it has no middle.
  async redis(url: string) {
    const client = await redisClient(url);
    const values = async () =>
      Promise.all((await client.keys("*:record:*")).map((key) => client.hGet(key, "value")));
    return {
      values,
      format: async () => Number(await client.get("{onceward}:format")),
      block: async () => () => {},
    };
  },
};

/** Workers that are loaded, and that all open the store on `go`. */
async function fourWorkers(store: string) {
  const code = `import { createGuard } from "onceward";
    const guard = createGuard({ store: process.argv[1], secret: "theirs" });
    process.once("message", () => guard.ready().then(() => guard.close()).then(() => process.exit(0)));
    process.send("loaded");`;
  const workers = [1, 2, 3, 4].map(() =>
    spawn(process.execPath, ["--no-warnings", "--input-type=module", "-e", code, store], {
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    }),
  );
  onTestFinished(() => workers.forEach((worker) => worker.kill()));
  const exits = Promise.all(workers.map(async (worker) => (await once(worker, "exit"))[0]));
  await Promise.all(workers.map((worker) => once(worker, "message")));
  for (const worker of workers) worker.send("go");
  return { workers, exits };
}

const inClear = async ({ values }) => (await values()).filter((value) => value.includes(SECRETS.password));

/** What the fixture's call gets, whose result has a password and a token. */
async function replayed(options: object) {
  const guard = createGuard({ ...options, defaults: { retentionMs: 1e12 } });
  const charge = guard.write("charge", (_amount) => "It ran again.");
  return guard.run("a result with secrets", () => charge(1)).finally(() => guard.close());
}

test("an upgrade leaves no clear copy in SQLite's file or log, and takes up a large store where it stopped", async () => {
  const store = await loadFixture("sqlite", FIXTURE);
  const db = await sqliteFile(store);
  db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 700)
    INSERT INTO records SELECT namespace, hex(randomblob(8)), version, tenant, updated_at, due_at, value
    FROM records, n WHERE value ->> '$.home.id' = 'a result with secrets'`);
  const times = () =>
    db.prepare("SELECT id, version, updated_at, due_at FROM records WHERE id <> 'sealed' ORDER BY id").all();
  const before = times();
  db.exec(
    `CREATE TRIGGER full_disk BEFORE UPDATE ON records WHEN old.id LIKE 'E%' BEGIN SELECT raise(ABORT, 'Full'); END`,
  );
  const first = createGuard({ store });
  await expect(first.ready().finally(() => first.close())).rejects.toThrow("Full");
  db.exec("DROP TRIGGER full_disk");
  const second = createGuard({ store });
  await second.ready();
  expect([times(), foundIn(store, SECRETS.password, SECRETS.token)]).toEqual([before, []]);
  await second.close();
  expect(await replayed({ store })).toEqual(SECRETS);
});

describeStores(DURABLE_KINDS, (kind) => {
  const test = testOn(kind);

  const released = () => JSON.parse(String(readFixture(FIXTURE, `${kind}.reports.json`)));

  test("an upgrade loses nothing, though two of the four workers that start it are killed halfway", async () => {
    const store = await loadFixture(kind, FIXTURE);
    const inside = await INSIDE[kind](store);
    const unblock: () => unknown = await inside.block();
    const { workers, exits } = await fourWorkers(store);
    await sleep(kind === "redis" ? 0 : 400);
    for (const worker of workers.slice(0, 2)) worker.kill("SIGKILL");
    await unblock();
    expect(await exits).toEqual([null, null, 0, 0]);
    // A worker of format 1 checks this on every call, and so refuses the store from now on.
    expect(await inside.format()).toBe(2);
    expect(await inClear(inside)).toEqual([]);
    expect(withoutAdvice(await reviewOf(store))).toEqual(rejudged(released()));
  });

  test("with no secret an upgrade keeps what was in clear, and the first guard that has one seals it", async () => {
    const store = await loadFixture(kind, FIXTURE);
    const inside = await INSIDE[kind](store);
    const home = join(tempFolder(), "a file");
    writeFileSync(home, "");
    await elsewhere({ store }, home, "return guard.ready().then(() => true);");
    expect([await inside.format(), (await inClear(inside)).length]).toEqual([2, 2]);
    expect(await replayed({ store, secret: "one" })).toEqual(SECRETS);
    expect(await inClear(inside)).toEqual([]);
    expect(await replayed({ store, secret: "one" })).toEqual(SECRETS);
  });

  test("a command that only looks leaves the store to its older workers, and one that settles upgrades it", async () => {
    const store = await loadFixture(kind, FIXTURE);
    const { format } = await INSIDE[kind](store);
    const [{ key, run }] = released().default.unresolved.filter(({ run }) => run.tenant === undefined);
    const report = await runCli(["report", run.id, "--json", "--store", store]);
    expect([report.json().safety, await format()]).toEqual(["uncertain", 1]);
    expect(await runCli(["resolve", key, "success", "--store", store])).toMatchObject({ code: 0 });
    expect(await format()).toBe(2);
  });
});
