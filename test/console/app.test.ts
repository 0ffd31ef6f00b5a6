import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { browserTest as test, expectLegible, PHONE, visit } from "../cli/browser.js";
import { openGuard, seedNight, tempStore } from "../cli/night.js";
import { startRedis } from "../stores/support/servers.js";
import { isInstalled } from "../support/stores.js";
import { startConsole } from "./start.js";

const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
const rows = (page: Page) => page.locator(".report-row strong").allTextContents();

test("a new run appears by itself, and a tool's finding leads to its report", async () => {
  const { store, guard } = await seedNight();
  const { page } = await visit((await startConsole(store)).url);
  await soon(() => rows(page)).toEqual(["job-unknown", "job-unsafe", "job-safe"]);
  expect(await page.locator(".card .value").allTextContents()).toEqual(["3", "1", "1", "2"]);
  expect(await page.locator(".tools tbody tr").first().innerText()).toMatch(
    /notify\s+duplicate_write ×1\s+2\s+1/,
  );
  const late = "<b>late</b> #1&run=2";
  await guard.run(late, () => {});
  await page.getByRole("link", { name: late }).click();
  await page.getByText("No guarded tool was called.").waitFor();
  await page.getByRole("link", { name: "← Runs" }).click();

  await page.getByRole("button", { name: "duplicate_write" }).click();
  await soon(() => rows(page)).toEqual(["job-unsafe"]);
  await page.reload();
  await soon(() => rows(page)).toEqual(["job-unsafe"]);
  await page.getByRole("link", { name: "job-unsafe" }).click();
  await page.getByText("Duplicate successful write detected").first().waitFor();
});

test("an unknown write is settled and reopened, each with a note, and the ledger agrees", async () => {
  const { store, guard, refundOrder, refunds } = await seedNight();
  const { page } = await visit((await startConsole(store)).url);
  await page.getByRole("link", { name: "Unknown writes 1" }).click();
  expect(await page.locator(".entry").innerText()).toMatch(/refund {"title":"Order 42"}.*POST .*no answer/s);
  await page.getByRole("button", { name: "It happened" }).click();
  await page.getByRole("button", { name: "Settle as success" }).click();
  expect(await page.locator("textarea:invalid").count()).toBe(1);
  await page.getByLabel("How do you know?").fill("In the dashboard");
  await page.getByLabel("Result").fill("re_1");
  await page.getByRole("button", { name: "Settle as success" }).click();
  expect(await page.getByRole("alert").innerText()).toContain("Give JSON");
  expect(await guard.unresolved()).toHaveLength(1);

  await page.getByLabel("Result").fill('{"id":"re_1"}');
  await page.getByRole("button", { name: "Settle as success" }).click();
  await page.getByText("Settled as success by hand: In the dashboard").waitFor();
  expect(await refundOrder()).toEqual({ id: "re_1" });
  expect(await refunds()).toHaveLength(1);

  await page.getByRole("button", { name: "Reopen" }).click();
  await page.getByLabel("Why?").fill("Wrong order");
  await page.getByRole("button", { name: "Reopen the write" }).click();
  await page.getByText(/Reopened by .*: Wrong order/).waitFor();
  await refundOrder();
  expect(await refunds()).toHaveLength(2);
});

test("the keyboard alone narrows the time from the chart, backs out of a settlement, and makes one", async () => {
  const { store, guard } = await seedNight();
  const { page } = await visit((await startConsole(store)).url);
  const tabTo = async (name: RegExp, key = "Tab") => {
    const focused = () =>
      page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
    for (let presses = 0; !name.test(await focused()); presses++) {
      expect(presses).toBeLessThan(20);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  await soon(() => rows(page)).toHaveLength(3);
  await tabTo(/UTC: 1$/);
  await page.getByLabel("From (UTC)").waitFor();
  await tabTo(/^uncertainjob-unknown/);
  await page.getByRole("article").waitFor();
  await tabTo(/^It did not happen/);
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await guard.unresolved()).toHaveLength(1);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type("Not there");
  await tabTo(/^Settle as failed$/);
  await page.getByText("Settled as failed: refund in run job-unknown.").waitFor();
  const [refund] = (await guard.report("job-unknown")).operations;
  expect(refund!.settled).toMatchObject({ status: "failed", note: "Not there" });
});

test("a read-only console offers no change and makes none, and reads well on a phone in light and dark", async () => {
  const { store, guard } = await seedNight();
  const { url, ask } = await startConsole(store, "--read-only");
  const { page } = await visit(url, { viewport: PHONE });
  const screens = { "": ".report-row", "view=unknown": ".entry", "run=job-unknown": "article" };
  for (const [hash, content] of Object.entries(screens)) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.locator(content).first().waitFor();
    expect(await page.getByRole("button", { name: /happen|Reopen/ }).count()).toBe(0);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectLegible(page, colorScheme);
    }
  }
  const open = await guard.unresolved();
  const [made] = (await guard.report({ id: "job-unsafe", tenant: "acme" })).operations;
  expect((await ask("/api/settle", { key: open[0]!.key, status: "failed", note: "x" })).status).toBe(403);
  expect((await ask("/api/reopen", { key: made!.key, note: "x" })).status).toBe(403);
  expect(await guard.unresolved()).toEqual(open);
});

test("with no store yet it says how to get a first run, and then shows that run", async () => {
  const store = tempStore();
  const { page } = await visit((await startConsole(store)).url);
  await page.getByRole("heading", { name: "No runs yet" }).waitFor();
  expect(await page.getByRole("alert").innerText()).toContain(`There is no Onceward store at ${store}`);
  await openGuard({ store }).run("first", () => {});
  await soon(() => rows(page)).toEqual(["first"]);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("an empty store, a store that is down and a console that has stopped each say so", async ({ skip }) => {
  skip(!isInstalled("redis"));
  const redis = await startRedis();
  onTestFinished(() => redis.remove());
  const guard = openGuard({ store: redis.url });
  await guard.ready();
  await guard.close();
  const { url, child } = await startConsole(redis.url);
  const { page } = await visit(url);
  await page.getByRole("heading", { name: "No runs yet" }).waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  await redis.crash();
  await page.getByText("The store cannot be read.").waitFor();
  expect(await page.getByText("No runs yet").count()).toBe(0);
  child.kill("SIGKILL");
  await page.getByText("The console does not answer.").waitFor();
});
