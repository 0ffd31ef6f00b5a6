import { expect, onTestFinished } from "vitest";
import { browserTest as test, expectLegible, PHONE, visit } from "../cli/browser.js";
import { openGuard, seedNight, tempStore } from "../cli/night.js";
import { startRedis } from "../stores/support/servers.js";
import { isInstalled } from "../support/stores.js";
import { rows, settleAndReopen, soon, watchAndFilter } from "./on-call.js";
import { startConsole } from "./start.js";

test("new runs appear by themselves, and an unknown write is settled and reopened with a note", async () => {
  const night = await seedNight();
  const { page } = await visit((await startConsole(night.store)).url);
  await watchAndFilter(page, night);
  await settleAndReopen(page, night);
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
