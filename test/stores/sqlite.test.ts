import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sqliteStore } from "onceward/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadBinding } from "../../packages/core/src/stores/sqlite/binding.js";
import { isBusy } from "../../packages/core/src/stores/sqlite/transaction.js";
import { freshStore, tempFolder } from "../support/stores.js";
import { sqliteFile } from "./support/clients.js";
import { append, existing, open, put, step, times } from "./support/drivers.js";

/** Counts the commits in a write-ahead log: only the last frame of each one holds the database's size. */
function commits(path: string): number {
  const log = readFileSync(`${path}-wal`);
  const frame = 24 + log.readUInt32BE(8);
  return times((log.length - 32) / frame, (index) => log.readUInt32BE(32 + index * frame + 4)).filter(Boolean)
    .length;
}

function everyByte(path: string): string {
  return readdirSync(dirname(path))
    .map((name) => readFileSync(join(dirname(path), name), "latin1"))
    .join("");
}

test("the .onceward folder is private to its owner, and git does not see it", async () => {
  const project = tempFolder();
  const folder = join(project, ".onceward");
  await (await open(sqliteStore(folder))).step("app", step({ puts: [put("a")] }));
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(readdirSync(folder).sort()).toEqual([
    ".gitignore",
    "onceward.db",
    "onceward.db-shm",
    "onceward.db-wal",
  ]);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
  execFileSync("git", ["init", "--quiet"], { cwd: project });
  expect(execFileSync("git", ["status", "--porcelain"], { cwd: project, encoding: "utf8" })).toBe("");
});

test("git ignores any folder that is made for a store, and not the files around it", async () => {
  const project = tempFolder();
  const git = (...args: string[]) => execFileSync("git", args, { cwd: project, encoding: "utf8" });
  git("init", "--quiet");
  mkdirSync(join(project, "data"));
  writeFileSync(join(project, "data/prices.csv"), "1");
  for (const path of ["data/state/agent.db", "var/lib/agent/"]) await open(join(project, path));
  expect(git("add", "--all", "--dry-run")).toBe("add 'data/prices.csv'\n");
});

test("a folder that was there gets the store's file and no .gitignore", async () => {
  const folder = tempFolder();
  await (await open(folder)).close();
  expect(readdirSync(folder).filter((name) => !/-(wal|shm)$/.test(name))).toEqual(["onceward.db"]);
});

test.each([
  ["3.47.2", false],
  ["3.51.2", false],
  ["3.51.3", true],
  ["3.100.0", true],
])("is Node's own SQLite %s used, though the package is installed? %s", async (version, used) => {
  class DatabaseSync {
    prepare = () => ({ get: () => ({ version }) });
    close() {}
  }
  const spy = vi.spyOn(process, "getBuiltinModule").mockReturnValueOnce({ DatabaseSync });
  onTestFinished(() => spy.mockRestore());
  expect(Object.is((await loadBinding()).DatabaseSync, DatabaseSync)).toBe(used);
});

test("looking for a store leaves no folder behind", async () => {
  const project = tempFolder();
  await expect(open(join(project, ".onceward"), "existing")).rejects.toThrow("There is no Onceward store");
  expect(readdirSync(project)).toEqual([]);
});

test("steps in flight together share a commit, and a step that writes nothing makes none", async () => {
  const path = await freshStore("sqlite");
  const driver = await open(path);
  const claim = (index: number) =>
    step({ puts: [put(`id${index}`)], appends: [append("r", ["1"], { conditional: true })] });
  const before = commits(path);
  await Promise.all(times(64, (index) => driver.step("app", claim(index))));
  expect(commits(path)).toBe(before + 1);
  expect((await driver.step("app", claim(0))).applied).toBe(false);
  expect(await existing(driver, ["id63"])).toEqual(["id63"]);
  expect(commits(path)).toBe(before + 1);
});

test("a step that fails halfway leaves nothing, and the steps that shared its commit go through", async () => {
  const path = await freshStore("sqlite");
  const driver = await open(path);
  (await sqliteFile(path)).exec(
    "CREATE TRIGGER fault BEFORE INSERT ON events WHEN new.event = '1' BEGIN SELECT raise(ABORT, 'no'); END",
  );
  const outcomes = await Promise.allSettled(
    times(3, (n) => driver.step("app", step({ puts: [put(`id${n}`)], appends: [append("r", [`${n}`])] }))),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await existing(driver, ["id0", "id1", "id2"])).toEqual(["id0", "id2"]);
  expect((await driver.trace("app", "r")).events).toEqual(["0", "2"]);
});

test("while another connection holds the lock, the event loop turns and reads are answered", async () => {
  const path = await freshStore("sqlite");
  const driver = await open(path);
  const other = await sqliteFile(path);
  other.exec("BEGIN IMMEDIATE");
  const waiting = driver.step("app", step({ puts: [put("a")] }));
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  expect(await existing(driver, ["a"])).toEqual([]);
  other.exec("COMMIT");
  expect((await waiting).applied).toBe(true);
});

test("every kind of query is known to have met a lock, whichever binding runs it", async () => {
  const path = await freshStore("sqlite");
  const [holder, other] = [await sqliteFile(path), await sqliteFile(path)];
  holder.exec("CREATE TABLE t (x)");
  const query = other.prepare("SELECT x FROM t");
  holder.exec("BEGIN EXCLUSIVE");
  for (const method of ["all", "get", "run"] as const) {
    await expect(async () => query[method]()).rejects.toSatisfy(isBusy);
  }
});

test("a lock that is never let go ends in an error", async () => {
  const path = await freshStore("sqlite");
  const driver = await open(path);
  (await sqliteFile(path)).exec("BEGIN IMMEDIATE");
  let elapsed = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (elapsed += 1000));
  onTestFinished(() => clock.mockRestore());
  await expect(driver.step("app", step({ puts: [put("a")] }))).rejects.toThrow(
    "Another process has kept it locked",
  );
});

test("a test's fake timers stop neither the store nor its clock", async () => {
  const driver = await open(await freshStore("sqlite"));
  const realNow = Date.now();
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  expect((await driver.step("app", step({ puts: [put("a")] }))).now).toBeGreaterThanOrEqual(realNow - 1);
});

test("purged data is gone from the files at once, and expired data once the store is closed", async () => {
  const path = await freshStore("sqlite");
  const driver = await open(path);
  for (const tenant of ["purged", "expired", "kept"]) {
    const value = JSON.stringify(`secret-${tenant} `.repeat(1000));
    const fields = { tenant, keepMs: 0 };
    await driver.step(
      "app",
      step({ puts: [put(tenant, { ...fields, value })], appends: [append(tenant, [value], fields)] }),
    );
  }
  const secrets = () => [...new Set(everyByte(path).match(/secret-(purged|expired|kept)/g))].sort();
  await driver.purge("app", "purged");
  expect(secrets()).toEqual(["secret-expired", "secret-kept"]);
  await driver.expire("app", { rows: ["expired"], runs: ["expired"] });
  await driver.close();
  expect(secrets()).toEqual(["secret-kept"]);
});

test.each([
  [
    "a text file",
    async (path: string) => writeFileSync(path, "Dear diary,\n".repeat(100)),
    /not a database.*untouched/,
  ],
  [
    "another application's database",
    async (path: string) => (await sqliteFile(path)).exec("CREATE TABLE runs (id)"),
    /another application's/,
  ],
  [
    "a store that was cut short",
    async (path: string) => {
      const whole = await freshStore("sqlite");
      await (await open(whole)).close();
      writeFileSync(path, readFileSync(whole).subarray(0, 6000));
    },
    /malformed.*backup/,
  ],
])("%s is refused, and stays as it was", async (_, make, message) => {
  const path = await freshStore("sqlite");
  await make(path);
  const before = readFileSync(path);
  await expect(open(path)).rejects.toMatchObject({ code: "STORE", message: expect.stringMatching(message) });
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("after a close, the file alone is the whole store", async () => {
  const [path, copy] = [await freshStore("sqlite"), await freshStore("sqlite")];
  const driver = await open(path);
  await driver.step("app", step({ puts: [put("a")] }));
  await driver.close();
  writeFileSync(copy, readFileSync(path));
  expect(await existing(await open(copy, "existing"), ["a"])).toEqual(["a"]);
});

test("a path that cannot be made says what to do", async () => {
  const folder = join(tempFolder(), "data");
  mkdirSync(folder);
  writeFileSync(join(folder, "file"), "");
  await expect(open(join(folder, "file", "sub", "onceward.db"))).rejects.toThrow(/ENOTDIR.*ONCEWARD_STORE/);
});
