import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { viewReport } from "../../packages/cli/src/html/view.js";
import { guardedAgent } from "../audit/guarded.js";
import { jsonLines } from "../audit/transcripts.js";
import { browserTest, expectLegible, openPage, PHONE, visit } from "../cli/browser.js";
import { openGuard, tempStore } from "../cli/night.js";
import { runCli, tempDir } from "../support/cli.js";
import { serveConsole } from "./start.js";

async function expectQuestionsAndKinds(page: Page) {
  await page.getByRole("heading", { name: "Questions to the model" }).waitFor();
  expect(await page.locator(".questions .entry").allInnerTexts()).toEqual([
    expect.stringMatching(
      /^create_ticket.*already succeeded.*Next call\s+list_tickets.*came again, and ran: success/is,
    ),
    expect.stringMatching(/^bash.*timed out.*None in this run.*did not come again/s),
  ]);
  expect(await page.locator(".kinds .entry").allInnerTexts()).toEqual([
    "create_ticket: write, by default",
    "close_ticket: write, by default",
    "list_tickets: read, by its verb",
    "bash: command, by its name",
  ]);
  expect(await page.locator(".card", { hasText: "Attempts" }).innerText()).toMatch(/\s4\s+for 3 writes/);
  await page.getByRole("link", { name: "Show in the timeline" }).last().click();
  await page.locator("summary:focus", { hasText: /bash.*command.*refused/s }).waitFor();
}

browserTest(
  "the console and an audit's page show each question, what followed it, and the tools' kinds",
  async () => {
    const store = tempStore();
    const { deliver } = await guardedAgent(openGuard({ store }));
    const messages = await deliver("job", "A B A r A T T");
    const { page } = await visit(`${(await serveConsole(store)).url}#run=job`, { viewport: PHONE });
    await expectQuestionsAndKinds(page);
    await expectLegible(page, "light");

    const file = join(tempDir(), "audit.html");
    await runCli(["audit", "--html", file], { input: jsonLines({ messages }) });
    const audited = (await openPage(readFileSync(file, "utf8"))).page;
    await audited.locator(".report-row").click();
    await expectQuestionsAndKinds(audited);
  },
);

test("calls whose arguments are all masked are not taken for the same", async () => {
  const guard = openGuard({ store: "memory:", redact: "all" });
  await (await guardedAgent(guard)).deliver("job", "A B A a");
  expect(viewReport(await guard.report("job")).questions[0]).toMatchObject({
    tool: "create_ticket",
    answer: undefined,
  });
});
