import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Report } from "onceward";
import pRetry from "p-retry";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { renderHtml } from "../../packages/cli/src/html/page.js";
import { runCli, tempDir } from "../support/cli.js";
import { startService } from "../support/service.js";
import { browserTest as test, expectLegible, openPage, PHONE } from "./browser.js";
import { openGuard, poster, seedNight } from "./night.js";
import { paste } from "./shell.js";

const UNSAFE = { id: "job-unsafe", tenant: "acme" };

const pageOf = (report: Report) => renderHtml("Report", [{ report }]);
const cards = (page: Page) => page.locator(".card .value").allTextContents();
const tools = (page: Page) => page.locator("summary .call strong").allTextContents();

/** A run of `count` writes, of which the last is made twice. */
async function runOf(count: number, text = "order") {
  const guard = openGuard({ store: "memory:", mode: "observe" });
  const write = guard.write(`write ${text}`, (args: object) => ({ echo: args }));
  await guard.run(text, async () => {
    for (let call = 0; call <= count; call++)
      await write({ [text]: text, number: `#${Math.min(call + 1, count)}#` });
  });
  return guard.report(text, { invariants: [{ name: text, check: () => false }] });
}

test("attempts, effects and prevented duplicates agree with the services' ledgers", async () => {
  const { guard, tickets, payments } = await seedNight({ store: "memory:" });
  const ledger = [...(await tickets.tickets()), ...(await payments.tickets())];
  const made = (...titles: string[]) => String(ledger.filter(({ title }) => titles.includes(title)).length);
  const safe = await openPage(pageOf(await guard.report("job-safe")));
  expect(await cards(safe.page)).toEqual(["safe", "succeeded", "3", made("VPN is down"), "2"]);
  const unsafe = await openPage(pageOf(await guard.report(UNSAFE)));
  expect(await cards(unsafe.page)).toEqual(["unsafe", "succeeded", "3", made("Printer", "Shipped"), "0"]);
  const unknown = await openPage(pageOf(await guard.report("job-unknown")));
  expect(await cards(unknown.page)).toEqual(["uncertain", "failed", "1", "0", "0"]);
  expect(await unknown.page.locator(".tally").innerText()).toContain("perhaps 1 more");
});

test("sends that a client repeats by itself count as effects, and a repeat told `already done` as prevented", async () => {
  const service = await startService({ keys: false });
  const guard = openGuard({ store: "memory:" });
  const post = poster(service.url);
  const retrying = guard.write("retrying", () => pRetry(() => post({ title: "A" }), { minTimeout: 0 }));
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

test("an operation shows where its answer was lost and which key was sent", async () => {
  const { guard, tickets } = await seedNight({ store: "memory:" });
  const { page } = await openPage(pageOf(await guard.report("job-safe")));
  const [lost, resent, replayed] = await page.locator("details[open] .attempt").allInnerTexts();
  expect(lost).toMatch(new RegExp(`no answer.*${tickets.requests[0]!.key}.*Answer lost here`, "s"));
  expect(resent).toMatch(
    new RegExp(`201 accepted.*${tickets.requests[1]!.key}.*same key as in attempt 1`, "s"),
  );
  expect(resent).not.toContain("Answer lost");
  expect(replayed).toMatch(/replayed/);
});

test("the command that the page copies settles the write, from any directory", async () => {
  const { store, guard } = await seedNight({ namespace: "shop" });
  const file = join(tempDir(), "report.html");
  await runCli(["report", "--store", basename(store), "--namespace", "shop", "--html", file], {
    cwd: dirname(store),
  });
  const { page } = await openPage(readFileSync(file, "utf8"), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  expect(await page.locator("article").innerText()).toContain('refund {"title":"Order 42"}');
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect((await paste(await page.evaluate(() => navigator.clipboard.readText()))).code).toBe(0);
  expect(await guard.unresolved()).toEqual([]);
});

test("a settled write says so, and its note can be searched for", async () => {
  const { guard } = await seedNight({ store: "memory:" });
  const [open] = await guard.unresolved();
  await guard.resolve(open!.key, { status: "success", note: "In the <b>dashboard</b>" });
  const { page } = await openPage(pageOf(await guard.report("job-unknown")));
  await page.getByLabel("Search").fill("dashboard");
  expect(await page.locator("details[open]").innerText()).toMatch(
    /settled.*Answer lost here.*Settled as success by hand: In the <b>dashboard<\/b>/s,
  );
});

test("the keyboard alone follows a finding, filters by tool and opens an operation", async () => {
  const { guard } = await seedNight({ store: "memory:" });
  const { page } = await openPage(pageOf(await guard.report(UNSAFE)));
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await tools(page)).toEqual(["openTicket", "notify"]);
  await press("Tab", "Enter");
  expect(await tools(page)).toEqual(["notify"]);
  expect(await page.getByLabel("Finding").inputValue()).toBe("duplicate_write");
  await press("Tab", "Tab", "Home", "Shift+Tab", "ArrowDown");
  expect(await tools(page)).toEqual(["openTicket"]);
  await press("Tab", "Tab", "Tab", "Enter");
  expect(await tools(page)).toEqual(["openTicket", "notify"]);
  const attempt = page.locator("details[open] .attempt", { hasText: "Printer" });
  await press("Tab", "Tab", "Tab", "Enter");
  await attempt.waitFor({ state: "detached" });
  await press("Enter");
  await attempt.waitFor();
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

test("without scripts the page still gives the verdicts and findings", async () => {
  const { page } = await openPage(pageOf(await runOf(1, "<b>bold</b>")), { javaScriptEnabled: false });
  expect(await page.locator("main").innerText()).toMatch(
    /Safety +unsafe.*duplicate_write in write <b>bold<\/b>/s,
  );
});

test.for(["light", "dark"] as const)(
  "in %s, on a phone, nothing overflows and all text has contrast",
  async (colorScheme) => {
    const { guard } = await seedNight({ store: "memory:" });
    const reports = [
      await guard.report("job-safe"),
      await guard.report("job-unknown"),
      await runOf(1, "long".repeat(30)),
    ];
    const html = renderHtml(
      "Night",
      reports.map((report) => ({ report })),
      { warnings: [{ text: "Mind", items: ["this"] }] },
    );
    const { page } = await openPage(html, { colorScheme, viewport: PHONE });
    await expectLegible(page, colorScheme);
    for (const { run } of reports) {
      await page.evaluate((id) => (location.hash = `report=${id}`), run.id);
      await page.getByRole("heading", { level: 1, name: run.id }).waitFor();
      await expectLegible(page, colorScheme);
    }
  },
);

test("on a phone, all of a write's arguments stand above the command that settles it", async () => {
  const guard = openGuard({ store: "memory:" });
  const refund = guard.write("refund", (_args: object) => Promise.reject(new Error("Timed out")));
  await guard.run("job", () => refund({ reason: "word ".repeat(60), account: "DE02" })).catch(() => {});
  const { page } = await openPage(pageOf(await guard.report("job")), { viewport: PHONE });
  const call = page.locator("article .whole-call");
  expect(await call.innerText()).toContain('"account": "DE02"');
  expect(
    await call.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
  ).toEqual([0, 0]);
});

test("a failed run shows its error, or else its tool's", async () => {
  const guard = openGuard({ store: "memory:" });
  const find = guard.read("find", () => Promise.reject(new RangeError("No such order")));
  await guard.run("by-tool", () => find()).catch(() => {});
  await guard.run("by-model", () => Promise.reject(new Error("Overloaded"))).catch(() => {});
  const failure = async (report) => (await openPage(pageOf(report))).page.locator(".failure").innerText();
  expect(await failure(await guard.report("by-model"))).toMatch(/ended with this error\s+Error: Overloaded/);
  const { error: _, ...older } = await guard.report("by-tool");
  expect(await failure(older)).toMatch(/from find\s+RangeError: No such order/);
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

test("of 10,000 operations only a page is built, and any of them can be found and linked to", async () => {
  const { page } = await openPage(pageOf(await runOf(10_000)));
  expect(await page.locator("summary").count()).toBe(100);
  await page.getByRole("button", { name: "Next" }).click();
  expect(await page.locator("summary").first().innerText()).toContain("#101#");
  await page.getByRole("button", { name: "Show 1 operation" }).click();
  expect(await page.locator("summary").allInnerTexts()).toEqual([expect.stringContaining("#10000#")]);
  await page.getByRole("button", { name: "Clear filters" }).click();
  await page.getByLabel("Search").fill("#7777#");
  expect(await page.locator("summary").allInnerTexts()).toEqual([expect.stringContaining("#7777#")]);
  await page.getByRole("link", { name: "Link to this operation" }).click();
  await page.reload();
  expect(await page.locator("details[open] summary:focus").innerText()).toContain("#7777#");
  expect(await page.getByRole("status").innerText()).toBe("10,000 operations");
});

test("a thousand reports are listed worst first, and the way back keeps the filter and the place", async () => {
  const { guard } = await seedNight({ store: "memory:" });
  const [safe, unsafe] = [await guard.report("job-safe"), await guard.report(UNSAFE)];
  const send = guard.write("send", () => "sent", { mode: "observe" });
  await guard.run("storm", async () => {
    for (let call = 0; call < 5; call++) await send();
  });
  const special: Record<number, Report> = { 399: unsafe, 799: await guard.report("storm") };
  const sections = Array.from({ length: 1000 }, (_, index) => ({
    label: `chat ${index}`,
    report: special[index] ?? safe,
  }));
  const { page } = await openPage(renderHtml("Audit", sections));
  expect((await cards(page)).slice(0, 3)).toEqual(["unsafe", "1,000", "3,002"]);
  const labels = () => page.locator(".report-row strong").allTextContents();
  expect((await labels()).slice(0, 3)).toEqual(["chat 799", "chat 399", "chat 0"]);
  expect(await page.locator(".report-row").first().innerText()).toMatch(/send\s+4 duplicates/);
  expect(await labels()).toHaveLength(100);
  await page.getByLabel("Finding").selectOption("duplicate_write");
  await page.getByRole("link", { name: "chat 399" }).click();
  await page.getByRole("heading", { name: "chat 399" }).waitFor();
  expect(await tools(page)).toEqual(["openTicket", "notify"]);
  await page.goBack();
  expect(await page.locator("a:focus").innerText()).toContain("chat 399");
  await page.reload();
  await expect.poll(labels).toEqual(["chat 799", "chat 399"]);

  // In chat 399, openTicket stands beside a duplicate and is none.
  expect(await page.getByLabel("Tool").locator("option").allInnerTexts()).toEqual([
    "All",
    "notify (1)",
    "send (1)",
  ]);
  await page.evaluate(() => (location.hash = "tool=openTicket&finding=duplicate_write"));
  await page.getByText("No report matches.").waitFor();
});

test("reports with one name each have an address of their own", async () => {
  const { guard } = await seedNight({ store: "memory:" });
  const reports = [await guard.report(UNSAFE), await guard.report("job-safe")];
  const { page } = await openPage(
    renderHtml(
      "Twins",
      reports.map((report) => ({ label: "a&b=#c", report })),
    ),
  );
  await page.locator(".report-row").last().click();
  await page.reload();
  await page.getByRole("heading", { name: "a&b=#c (2)" }).waitFor();
  expect((await cards(page))[0]).toBe("safe");
});

test("input that has no report keeps the page from saying safe", async () => {
  const { guard } = await seedNight({ store: "memory:" });
  const { page } = await openPage(
    renderHtml("Audit", [{ report: await guard.report("job-safe") }], { atBest: "uncertain" }),
  );
  expect(await page.locator(".verdict").first().innerText()).toMatch(/uncertain.*has no report/is);
});
