import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { targetFlags } from "../../packages/cli/src/review/target.js";
import { runCli, tempDir } from "../support/cli.js";
import { describeStores, DURABLE_KINDS, freshStore, testOn } from "../support/stores.js";
import { seedNight } from "./night.js";
import { commandIn, paste } from "./shell.js";

describeStores(DURABLE_KINDS, (kind) => {
  const test = testOn(kind);

  test("--json prints what the guard returns, and resolve reaches the agent", async () => {
    const { store, guard, refundOrder, refunds } = await seedNight({ store: await freshStore(kind) });
    const json = async (...args: string[]) => (await runCli([...args, "--json", "--store", store])).json();
    expect(await json("runs", "--limit", "2")).toEqual(await guard.runs({ limit: 2 }));
    expect(await json("report", "job-safe")).toEqual(await guard.report("job-safe"));
    const open = await json("unresolved");
    expect(open).toEqual(await guard.unresolved());
    await json("resolve", open[0].key, "success", "--result", '"Refunded"');
    expect(await refundOrder()).toBe("Refunded");
    expect(await refunds()).toHaveLength(1);
  });

  test("reading makes no store, however often; migrate does", async () => {
    const env = { ONCEWARD_STORE: await freshStore(kind) };
    for (const command of ["runs", "unresolved"]) expect((await runCli([command], { env })).code).toBe(2);
    const migrated = await runCli(["migrate"], { env });
    expect(migrated.code).toBe(0);
    expect(await paste(commandIn(migrated.stdout, "runs"), { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No runs"),
    });
    expect(await runCli(["migrate", "--json"], { env })).toMatchObject({ code: 0, stdout: "null\n" });
  });
});

describeStores(["postgres"], (kind) => {
  test("a store's password is on no screen and in no file, and the commands still work", async () => {
    const url = new URL(await freshStore(kind));
    url.password ||= "hunter2";
    const { store } = await seedNight({ store: url.href });
    const html = join(tempDir(), "report.html");
    let screens = "";
    for (const args of [
      ["runs"],
      ["unresolved"],
      ["report", "--html", html],
      ["report", "none"],
      ["migrate"],
    ]) {
      const { stdout, stderr } = await runCli([...args, "--store", store]);
      screens += stdout + stderr;
    }
    expect(screens + readFileSync(html, "utf8")).not.toContain(`:${url.password}@`);
    expect(screens).toContain("Export it as ONCEWARD_STORE");
    const command = commandIn(screens, " failed");
    expect(await paste(command)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("variable unset"),
    });
    expect((await paste(command, { env: { ONCEWARD_STORE: store } })).code).toBe(0);
  });
});

test.each([
  "redis://:hunter2@127.0.0.1",
  "rediss://hunter2@127.0.0.1",
  "postgres://app:12/hunter2#@127.0.0.1/app",
  "postgres://127.0.0.1/app?user=app&password=hunter2",
  "postgres://app@127.0.0.1/app?sslpassword=hunter2",
])("%s is never printed", (store) => {
  expect(targetFlags({ store })).toBe(' --store "$ONCEWARD_STORE"');
});
