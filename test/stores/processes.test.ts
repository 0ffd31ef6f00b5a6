import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createGuard } from "onceward";
import { expect, onTestFinished, test } from "vitest";
import { slowTest } from "../support/slow.js";
import { describeStores, DURABLE_KINDS, freshStore, tempFolder, testOn } from "../support/stores.js";
import { HOUR, times } from "./support/drivers.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const argsFor = (script: string) => [
  "--input-type=module",
  "--eval",
  `import { createGuard } from "onceward"; ${script}`,
];

/** Runs a script against the build, and fails if it does not end by itself. */
function node(script: string, { cwd = ROOT, store = "" } = {}) {
  const env = { ...process.env, ONCEWARD_STORE: store };
  // Shorter than the time after which a pool lets go of idle connections anyway.
  return promisify(execFile)(process.execPath, argsFor(script), { cwd, env, timeout: 28_000 });
}

/** A project that has Onceward and none of its optional packages. */
function bareProject(): string {
  const project = tempFolder();
  const installed = join(project, "node_modules/onceward");
  mkdirSync(installed, { recursive: true });
  for (const path of ["package.json", "packages/core/dist"])
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(ROOT, "node_modules", name)), link);
  }
  return project;
}

describeStores(DURABLE_KINDS, (kind) => {
  const test = testOn(kind);

  test("a script that never closes its guard exits by itself, in silence, with nothing lost", async () => {
    const store = await freshStore(kind);
    const script = `
      const guard = createGuard();
      const send = guard.write("send", (n) => n);
      guard.run("job", () => Promise.all([1, 2, 3].map((n) => send(n)))).then((sent) => console.log(sent.join()));`;
    expect(await node(script, { store })).toEqual({ stdout: "1,2,3\n", stderr: "" });
    const guard = createGuard({ store });
    onTestFinished(() => guard.close());
    expect(await guard.report("job")).toMatchObject({
      execution: "succeeded",
      safety: "safe",
      counts: { executed: 3 },
    });
  });

  test("the store's clock is not the worker's", async () => {
    const script = `
      import { sourceOf, storeFrom } from "#core";
      Date.now = () => 0;
      const driver = await sourceOf(storeFrom(undefined)).open("use");
      console.log((await driver.step("app", { puts: [], reads: [], appends: [] })).now);`;
    const { stdout } = await node(script, { store: await freshStore(kind) });
    expect(Math.abs(Number(stdout) - Date.now())).toBeLessThan(HOUR);
  });
});

slowTest(
  "four processes that create one SQLite file at the same moment all open it, and one of them writes",
  async () => {
    const script = `
    import { createInterface } from "node:readline";
    for await (const store of createInterface({ input: process.stdin })) {
      const guard = createGuard({ store });
      const outcome = await guard.run("job", guard.write("send", () => process.pid)).catch(String);
      await guard.close();
      console.log(outcome);
    }`;
    const workers = times(4, () => {
      const child = spawn(process.execPath, argsFor(script), {
        cwd: ROOT,
        stdio: ["pipe", "pipe", "inherit"],
      });
      onTestFinished(() => void child.kill());
      return { child, lines: createInterface({ input: child.stdout }) };
    });
    for (const path of times(30, () => join(tempFolder(), "data", "onceward.db"))) {
      const answers = Promise.all(workers.map(({ lines }) => once(lines, "line")));
      for (const { child } of workers) child.stdin.write(`${path}\n`);
      expect([...new Set((await answers).flat())]).toEqual([expect.stringMatching(/^\d+$/)]);
    }
  },
);

test("no database driver loads before a store is opened", async () => {
  const script = `
    import { createRequire } from "node:module";
    import { postgresStore, redisStore } from "onceward/stores";
    const loaded = () => [...Object.keys(createRequire(process.cwd() + "/").cache), ...process.moduleLoadList]
      .some((name) => /node_modules.(pg|redis|@photostructure)\\b|NativeModule sqlite/.test(name));
    createGuard({ store: postgresStore("postgres://127.0.0.1:1/app") });
    createGuard({ store: redisStore("redis://127.0.0.1:1") });
    const guard = createGuard();
    const before = loaded();
    await guard.ready();
    console.log(before, loaded());`;
  expect((await node(script, { store: await freshStore("sqlite") })).stdout).toMatch(/false.*true/);
});

test("in production, the default store gets one warning and a chosen one gets none", async () => {
  const script = `process.env.NODE_ENV = "production"; createGuard(); createGuard();`;
  const cwd = bareProject();
  expect((await node(script, { cwd })).stderr.match(/ONCEWARD_DEFAULT_STORE/g)).toHaveLength(1);
  expect((await node(script, { cwd, store: "a.db" })).stderr).toBe("");
});

test("a missing package says what to install, and what to do in a bundle", async () => {
  const script = `
    const builtIn = process.getBuiltinModule;
    process.getBuiltinModule = (name) => (name === "node:sqlite" ? undefined : builtIn(name));
    for (const store of ["postgres://127.0.0.1:1/app", "redis://127.0.0.1:1", "a.db"]) {
      await createGuard({ store }).ready().catch((error) => console.log(error.code, /npm install [^\`]+/.exec(error.message)?.[0], /bundled.*(Pool|client|addon)/.exec(error.message)?.[1]));
    }`;
  const { stdout } = await node(script, { cwd: bareProject() });
  expect(stdout).toBe(
    "STORE npm install pg Pool\nSTORE npm install redis client\nSTORE npm install @photostructure/sqlite addon\n",
  );
});

test("a package that is too old is named with the version that is needed", async () => {
  const cwd = bareProject();
  // As much of pg 8.6 and of redis 3 as is looked at.
  const packages = {
    pg: "exports.Pool = class { options = {} };",
    redis: "exports.createClient = () => ({});",
  };
  for (const [name, source] of Object.entries(packages)) {
    mkdirSync(join(cwd, "node_modules", name));
    writeFileSync(join(cwd, "node_modules", name, "index.js"), source);
  }
  const script = `
    for (const store of ["postgres://127.0.0.1:1/app", "redis://127.0.0.1:1"]) {
      await createGuard({ store }).ready().catch((error) => console.log(error.code, /needs (.*) or later/.exec(error.message)?.[1]));
    }`;
  expect((await node(script, { cwd })).stdout).toBe("CONFIG pg 8.7\nCONFIG redis 4.6\n");
});

slowTest("the stores' types need neither pg nor redis, and take their pools and clients", async () => {
  const folder = join(ROOT, "packages/core/dist/stores");
  const declarations = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".d.ts"),
  );
  expect(declarations).toContain("index.d.ts");
  for (const name of declarations)
    expect(readFileSync(join(folder, name), "utf8")).not.toMatch(/["'](pg|ioredis|@?redis.*)["']/);

  const project = bareProject();
  for (const name of ["pg", "redis", "@types"])
    symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  symlinkSync(join(ROOT, "test/node_modules/ioredis"), join(project, "node_modules/ioredis"));
  const source = `
    import { postgresStore, redisStore } from "onceward/stores";
    import { Cluster, Redis } from "ioredis";
    import pg from "pg";
    import { createClient, createClientPool, createCluster } from "redis";
    postgresStore(new pg.Pool());
    [createClient(), createClientPool(), createCluster({ rootNodes: [] })].map(redisStore);
    redisStore(new Redis(), { replicas: 1 });
    redisStore(new Cluster([]));
    // @ts-expect-error
    postgresStore(new pg.Client());`;
  writeFileSync(join(project, "use.mts"), source);
  const flags = [
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--types",
    "node",
    "use.mts",
  ];
  const checked = await promisify(execFile)(join(ROOT, "node_modules/.bin/tsc"), flags, {
    cwd: project,
  }).catch((error) => error);
  expect(checked).toEqual({ stdout: "", stderr: "" });
});
