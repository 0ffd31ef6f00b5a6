import { execFile } from "node:child_process";
import { copyFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { newGuard } from "../../core/setup.js";
import { sampled, slowTest } from "../../support/slow.js";
import { freshStore, tempFolder } from "../../support/stores.js";
import { sqliteFile } from "../support/clients.js";

// Each case runs in a process of its own, since the fault that it guards against may be SIGBUS.
const KIT = `
  import { execFileSync } from "node:child_process";
  import fs from "node:fs";
  import { createGuard } from "onceward";
  const store = process.env.ONCEWARD_STORE;
  const guard = createGuard();
  const readFolder = () => fs.readdirSync(store).forEach((name) => fs.readFileSync(store + "/" + name));
  /** Prints the name if the write is made, which makes the output a ledger. */
  const write = (name, by = guard, size = 0) =>
    by.run(name, () => by.write("note", async () => (console.log(name), "x".repeat(size)))());
  const elsewhere = (script) =>
    execFileSync(process.execPath, ["--input-type=module", "-e", process.env.KIT + script], { stdio: "inherit" });
`;

async function ledgerOf(script: string, store = join(tempFolder(), ".onceward")) {
  const args = ["--expose-gc", "--input-type=module", "-e", KIT + script];
  const env = { ...process.env, ONCEWARD_STORE: store, KIT };
  return (await promisify(execFile)(process.execPath, args, { env })).stdout.split("\n").slice(0, -1);
}

test.each(
  sampled([
    ["closes it", "await guard.close();"],
    ["just exits", ""],
  ]),
)("after a tool has read the folder, another process writes to the store and %s", async (_, ending) => {
  const ledger = await ledgerOf(`
    await write("a");
    readFolder();
    elsewhere('await write("a"); await write("b"); ${ending}');
    for (const name of "abc") await write(name);
    elsewhere('await write("c");');`);
  expect(ledger).toEqual(["a", "b", "c"]);
});

slowTest("an index that another process has cut short does not crash this one", async () => {
  // Twenty megabytes in one commit need a second page of the index.
  const ledger = await ledgerOf(`
    const burst = (prefix) => Promise.all(Array.from({ length: 100 }, (_, n) => write(prefix + n, guard, 200_000)));
    await burst("a");
    if (fs.statSync(store + "/onceward.db-shm").size <= 32768) throw new Error("The index has one page.");
    await write("b");
    readFolder();
    elsewhere("await guard.ready();");
    await burst("c");`);
  expect(new Set(ledger).size).toBe(201);
});

slowTest("a guard that has only read sees what others wrote between two resets of the index", async () => {
  const ledger = await ledgerOf(`
    elsewhere('await write("a"); await guard.close();');
    await guard.runs();
    readFolder();
    elsewhere('await write("b"); await guard.close();');
    elsewhere("await guard.ready();");
    console.log((await guard.runs()).runs.length);
    await write("b");`);
  expect(ledger).toEqual(["a", "b", "2"]);
});

test("processes whose tools read the folder all the while make each write once", async () => {
  const store = join(tempFolder(), ".onceward");
  const script = `
    await guard.ready();
    let reading = true;
    for (const name of ["-shm", "-shm", ""])
      void (async () => { while (reading) await (await fs.promises.open(store + "/onceward.db" + name)).close(); })();
    for (let n = 0; n < 10; n++) await Promise.all([..."abcdefgh"].map((name) => write(name + n)));
    reading = false;`;
  const ledger = (await Promise.all([1, 2, 3].map(() => ledgerOf(script, store)))).flat();
  expect([ledger.length, new Set(ledger).size]).toEqual([80, 80]);
  expect((await sqliteFile(join(store, "onceward.db"))).prepare("PRAGMA integrity_check").all()).toEqual([
    { integrity_check: "ok" },
  ]);
});

test("a worker whose lock file was cleared out of /tmp takes turns on the next one", async () => {
  const store = await freshStore("sqlite");
  const guard = newGuard({ store });
  await guard.ready();
  const { dev, ino } = statSync(store);
  const file = `/tmp/onceward-locks-${process.geteuid()}/${dev}-${ino}`;
  rmSync(file);
  const other = await sqliteFile(file);
  other.exec("BEGIN EXCLUSIVE");
  const order = [];
  const written = guard.run(
    "job",
    guard.write("note", () => order.push("written")),
  );
  await sleep(100);
  order.push("released");
  other.exec("ROLLBACK");
  await written;
  expect(order).toEqual(["released", "written"]);
});

test("a guard that only looked, and is dropped without close(), leaves the store usable", async () => {
  const ledger = await ledgerOf(`
    const look = async () => {
      await (() => createGuard().unresolved())();
      for (let n = 0; n < 3; n++) await new Promise((done) => (gc(), setTimeout(done, 50)));
    };
    await look();
    fs.rmSync(store, { recursive: true });
    await look();
    await write("a");`);
  expect(ledger).toEqual(["a"]);
});

test("after a script that never calls close(), the file alone is the whole store", async () => {
  const [store, copy] = [join(tempFolder(), ".onceward"), join(tempFolder(), "copy.db")];
  await ledgerOf('await write("a");', store);
  copyFileSync(join(store, "onceward.db"), copy);
  expect((await newGuard({ store: copy }).runs()).runs).toHaveLength(1);
});
