import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Report } from "onceward";
import pRetry from "p-retry";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { renderHtml } from "../../packages/cli/src/html/page.js";
import { runOf } from "../console/seed.js";
import { startService } from "../support/service.js";
import { browserTest as test, openPage } from "./browser.js";
import { openGuard, poster, seedNight } from "./night.js";

const UNSAFE = { id: "job-unsafe", tenant: "acme" };

const pageOf = (report: Report) => renderHtml("Report", [{ report }]);
const cards = (page: Page) => page.locator(".card .value").allTextContents();
const tools = (page: Page) => page.locator("summary .call strong").allTextContents();

/** Shows another report in an open tab, which costs far less than a new one. */
async function replace(page: Page, html: string) {
  writeFileSync(fileURLToPath(page.url()), html);
  await page.goto(page.url().replace(/#.*/, ""));
}

test("a night's pages agree with the services' ledgers, and tell what happened", async () => {
  const { guard, tickets, payments } = await seedNight({ store: "memory:" });
  const ledger = [...(await tickets.tickets()), ...(await payments.tickets())];
  const made = (...titles: string[]) => String(ledger.filter(({ title }) => titles.includes(title)).length);
  const { page } = await openPage(pageOf(await guard.report("job-safe")));
  expect(await cards(page)).toEqual(["safe", "succeeded", "3", made("VPN is down"), "2"]);
  await replace(page, pageOf(await guard.report(UNSAFE)));
  expect(await cards(page)).toEqual(["unsafe", "succeeded", "3", made("Printer", "Shipped"), "0"]);
  await replace(page, pageOf(await guard.report("job-unknown")));
  expect(await cards(page)).toEqual(["uncertain", "failed", "1", "0", "0"]);
  expect(await page.locator(".tally").innerText()).toContain("perhaps 1 more");

  // An operation shows where its answer was lost and which key was sent.
  await replace(page, pageOf(await guard.report("job-safe")));
  const [lost, resent, replayed] = await page.locator("details[open] .attempt").allInnerTexts();
  expect(lost).toMatch(new RegExp(`no answer.*${tickets.requests[0]!.key}.*Answer lost here`, "s"));
  expect(resent).toMatch(
    new RegExp(`201 accepted.*${tickets.requests[1]!.key}.*same key as in attempt 1`, "s"),
  );
  expect(resent).not.toContain("Answer lost");
  expect(replayed).toMatch(/replayed/);

  // A settled write says so, and its note can be searched for.
  const [open] = await guard.unresolved();
  await guard.resolve(open!.key, { status: "success", note: "In the <b>dashboard</b>" });
  await replace(page, pageOf(await guard.report("job-unknown")));
  await page.getByLabel("Search").fill("dashboard");
  expect(await page.locator("details[open]").innerText()).toMatch(
    /settled.*Answer lost here.*Settled as success by hand: In the <b>dashboard<\/b>/s,
  );

  // Input that has no report keeps the page from saying safe.
  await replace(
    page,
    renderHtml("Audit", [{ report: await guard.report("job-safe") }], { atBest: "uncertain" }),
  );
  expect(await page.locator(".verdict").first().innerText()).toMatch(/uncertain.*has no report/is);
});

test("sends that a client repeats by itself count as effects, and a repeat told `already done` as prevented", async () => {
  const service = await startService({ keys: false });
  const guard = openGuard({ store: "memory:" });
  const post = poster(service.url);
  const retrying = guard.write("retrying", () => pRetry(() => post({ title: "A" }), { minTimeout: 0 }), {
    mode: "observe",
  });
  const forgetful = guard.write("forgetful", () => post({ title: "B" }), { storeResult: false });
  await guard.run("job", async () => {
    service.dropNextAnswer(2);
    await retrying();
    await forgetful();
    await forgetful().catch(() => {});
  });
  const { page } = await openPage(pageOf(await guard.report("job")));
  expect(await service.tickets()).toHaveLength(4);
  expect((await cards(page)).slice(2)).toEqual(["3", "2", "1"]);
  expect(await page.locator(".tally").innerText()).toContain("perhaps 2 more");
});

test("markup in any field stays text, and the policy blocks the network", async () => {
  const text = '</script></pre></title><!--<script><img src="x" onerror="console.log(1)">&amp;';
  const report = await runOf(1, text);
  const { page, problems } = await openPage(renderHtml(text, [{ label: text, report }]));
  expect(await page.title()).toContain(text);
  expect(await tools(page)).toEqual([`write ${text}`]);
  expect(await page.locator(".findings").innerText()).toContain(text);
  expect(await page.locator("img").count()).toBe(0);
  expect(problems).toEqual([]);

  const { tickets } = await seedNight({ store: "memory:" });
  const before = tickets.requests.length;
  const send = (url: string) => fetch(url, { method: "POST", body: '{"title":"x"}', mode: "no-cors" });
  await expect(page.evaluate(send, `${tickets.url}/tickets`)).rejects.toThrow("Failed to fetch");
  expect(tickets.requests).toHaveLength(before);
  await expect.poll(() => problems.join()).toContain("Content Security Policy");
  await page.close();
  problems.length = 0;
});

test("a failed run shows its error, or else its tool's", async () => {
  const guard = openGuard({ store: "memory:" });
  const find = guard.read("find", () => Promise.reject(new RangeError("No such order")));
  await guard.run("by-tool", () => find()).catch(() => {});
  await guard.run("by-model", () => Promise.reject(new Error("Overloaded"))).catch(() => {});
  const { page } = await openPage(pageOf(await guard.report("by-model")));
  expect(await page.locator(".failure").innerText()).toMatch(/ended with this error\s+Error: Overloaded/);
  const { error: _, ...older } = await guard.report("by-tool");
  await replace(page, pageOf(older));
  expect(await page.locator(".failure").innerText()).toMatch(/from find\s+RangeError: No such order/);
});

test("search finds quotes, backslashes, JSON as it is logged, and the names of findings", async () => {
  const guard = openGuard({ store: "memory:", mode: "observe" });
  const [save, mail] = ["save", "mail"].map((name) => guard.write(name, (_args: object) => "done"));
  await guard.run("job", async () => {
    await save!({ path: "C:\\temp\\new.txt", text: 'She said "now"', padding: "x".repeat(80), id: 7 });
    for (const to of ["Zoe\u0308", "Zoe\u0308"]) await mail!({ to });
  });
  const { page } = await openPage(pageOf(await guard.report("job")));
  const cases = {
    "c:\\temp\\new.txt": ["save"],
    duplicate_write: ["mail"],
    "C:\\\\temp": ["save"],
    "zo\u00eb": ["mail"],
    'said "now"': ["save"],
    '"later"': [],
    'x","id":7}': ["save"],
  };
  for (const [query, found] of Object.entries(cases)) {
    await page.getByLabel("Search").fill(query);
    await expect.poll(() => tools(page), { message: query }).toEqual(found);
  }
});
