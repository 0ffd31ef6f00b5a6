import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AlreadyDoneError } from "onceward";
import { expect, test } from "vitest";
import { seedHalfDone, seedOutage } from "../console/seed.js";
import { runCli, tempDir } from "../support/cli.js";
import { slowTest } from "../support/slow.js";
import { openGuard, seedNight, tempStore } from "./night.js";
import { commandIn, paste } from "./shell.js";

test("pasting what each screen prints leads from last night's runs to the reason", async () => {
  const { store } = await seedNight({ namespace: "shop floor" });
  const runs = await runCli([
    "runs",
    "--since",
    "12h",
    "--safety",
    "unsafe",
    "--store",
    store,
    "--namespace",
    "shop floor",
  ]);
  expect(runs.code).toBe(0);
  expect(runs.stdout).toMatch(/^job-unsafe +acme +unsafe +succeeded/m);
  expect(runs.stdout).not.toMatch(/job-safe|job-unknown/);

  const report = await paste(commandIn(runs.stdout, "report"));
  expect(report.code).toBe(1);
  expect(report.stdout).toMatch(/^Safety +unsafe.*\nExecution +succeeded/);
  expect(report.stdout).toContain("Duplicate successful write detected");

  const cwd = tempDir();
  await paste(commandIn(report.stdout, "--html"), { cwd });
  expect(existsSync(join(cwd, "report.html"))).toBe(true);
});

test("the command in a report's advice settles the write, and a repeat gets --result", async () => {
  const { store, guard, refundOrder, refunds } = await seedNight({ namespace: "shop" });
  const report = await runCli(["report", "--store", store, "--namespace", "shop"]);
  const settled = await paste(
    `${commandIn(report.stdout, " success")} --result '{"id":"re_1"}' --note 'In the dashboard'`,
  );
  expect(settled).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Settled as success: refund {"title":"Order 42"}'),
  });
  expect(await refundOrder()).toEqual({ id: "re_1" });
  expect(await refunds()).toHaveLength(1);
  expect(await guard.unresolved()).toEqual([]);
});

test.each([
  { args: [], outcome: expect.any(AlreadyDoneError) },
  { args: ["--result", "null"], outcome: null },
])("a success with $args keeps the write from running again", async ({ args, outcome }) => {
  const { store, guard, refundOrder, refunds } = await seedNight();
  const [open] = await guard.unresolved();
  const settled = await runCli(["resolve", open!.key, "success", ...args, "--store", store, "--json"]);
  expect(settled).toMatchObject({ code: 0, stdout: "null\n" });
  expect(await refundOrder().catch((error: unknown) => error)).toEqual(outcome);
  expect(await refunds()).toHaveLength(1);
});

slowTest("settling as failed lets the write run again, and cannot be done twice", async () => {
  const { store, refundOrder, refunds } = await seedNight();
  const command = commandIn((await runCli(["unresolved", "--store", store])).stdout, " failed");
  expect((await paste(command)).code).toBe(0);
  const again = await paste(command);
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("nothing was changed") });
  expect((await paste(commandIn(again.stderr, "unresolved"))).stdout).toContain(
    "No write has an unknown outcome",
  );
  await refundOrder();
  expect(await refunds()).toHaveLength(2);
});

test("the report of a reopened write still has the note that settled it", async () => {
  const { store, guard } = await seedNight();
  const { key } = (await guard.unresolved())[0]!;
  await runCli(["resolve", key, "success", "--note", "In the dashboard", "--store", store]);
  await runCli(["reopen", key, "--note", "Wrong order", "--store", store]);
  expect((await runCli(["report", "--store", store])).stdout).toMatch(
    /Settled as success by hand: In the dashboard\n +Reopened by \S+: Wrong order/,
  );
});

test("--tenant hides and protects other tenants' writes", async () => {
  const { store, guard } = await seedNight();
  const [open] = await guard.unresolved();
  const acme = ["--store", store, "--tenant", "acme"];
  expect((await runCli(["unresolved", "--json", ...acme])).json()).toEqual([]);
  expect((await runCli(["resolve", open!.key, "success", ...acme])).code).toBe(2);
  expect((await runCli(["report", "--json", ...acme])).json().run.id).toBe("job-unsafe");
  expect(await guard.unresolved()).toHaveLength(1);
});

test("a run asked for without its tenant gets the command that finds it", async () => {
  const { store } = await seedNight();
  const missed = await runCli(["report", "job-unsafe", "--store", store]);
  expect(missed.code).toBe(2);
  expect((await paste(commandIn(missed.stderr, "--tenant acme"))).code).toBe(1);
});

slowTest("paging by the printed command meets every run once", async () => {
  const store = tempStore();
  const guard = openGuard({ store });
  const write = guard.write("write", () => "done");
  const ids = ["run-1", "run-2", "run-3", "run-4", "run-5"];
  for (const id of ids) await guard.run({ id, thread: "t" }, write);
  await guard.run("run-elsewhere", write);
  let screen = (await runCli(["runs", "--limit", "2", "--thread", "t", "--since", "1h", "--store", store]))
    .stdout;
  let all = screen;
  while (screen.includes("--cursor")) all += screen = (await paste(commandIn(screen, "--cursor"))).stdout;
  expect(all.match(/^run-\S+/gm)?.sort()).toEqual(ids);
});

test.each(['it\'s a "job" $HOME `id` *', "--json", "line\nbreak \u001b[31m é"])(
  "the command for run %j survives the shell",
  async (id) => {
    const cwd = tempDir();
    const store = join(cwd, "my store.db");
    const guard = openGuard({ store });
    await guard.run(
      { id, tenant: id },
      guard.write("write", () => "done"),
    );
    const runs = await runCli(["runs"], { env: { ONCEWARD_STORE: store } });
    const report = await paste(commandIn(runs.stdout, "report").replace("report", "report --json"));
    expect(JSON.parse(report.stdout).run).toMatchObject({ id, tenant: id });
  },
);

test.each([
  ["runs"],
  ["report", "--store", "data/typo.db"],
  ["unresolved", "--store", "typo.db"],
  ["resolve", "key", "failed"],
])("%s creates no store", async (...args) => {
  const cwd = tempDir();
  expect(await runCli(args, { cwd })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(args.includes("--store") ? "typo.db" : "--store"),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

slowTest("many writes are settled, each against the attempt that was listed", async () => {
  const { store, guard, keys, loseRefund, left } = await seedOutage(3);
  const seen = (await guard.unresolved()).filter(({ tool }) => tool === "refund");
  const stale = commandIn((await runCli(["report", "job-1", "--store", store])).stdout, " failed");
  await loseRefund(1);
  expect(await paste(stale)).toMatchObject({ code: 2, stderr: expect.stringContaining("run again since") });
  const [first, ...others] = seen.map(({ attempt }) => attempt).reverse();
  const attempts = ["--attempt", first!, "--attempt", others.join(",")];
  const settled = await runCli(["resolve", ...keys, "failed", ...attempts, "--store", store]);
  expect(settled).toMatchObject({ code: 2, stderr: expect.stringContaining("Settled 2 of 3") });
  expect(await left()).toEqual(["other", "job-1"]);
});

test("a half-done write needs --redo, and the command in its report gives it up", async () => {
  const { store, guard, key } = await seedHalfDone();
  const refused = await runCli(["resolve", key, "failed", "--store", store]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/accepted POST.*--redo/) });
  expect((await runCli(["resolve", key, "failed", "--redo", "--store", store])).code).toBe(0);
  const report = await runCli(["report", "sale", "--store", store]);
  expect(report.stdout).toMatch(/^Safety +uncertain/);
  expect((await paste(commandIn(report.stdout, "--not-wanted"))).code).toBe(0);
  expect((await guard.report("sale")).safety).toBe("safe");
});
