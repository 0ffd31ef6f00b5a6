import { linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { browserTest, openPage } from "../cli/browser.js";
import { seedNight } from "../cli/night.js";
import { runCli, tempDir } from "../support/cli.js";

/** A line of a transcript, in which a tool is called `times` with the same arguments. */
function chat(tool: string, answer: string, times: number): string {
  const messages = Array.from({ length: times }, (_, index) => [
    {
      role: "assistant",
      tool_calls: [{ id: `c${index}`, type: "function", function: { name: tool, arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: `c${index}`, content: answer },
  ]);
  return `${JSON.stringify({ messages: [{ role: "user", content: "Go" }, ...messages.flat()] })}\n`;
}

async function auditPage(input: string, ...flags: string[]) {
  const file = join(tempDir(), "audit.html");
  await runCli(["audit", "--html", file, ...flags], { input });
  return (await openPage(readFileSync(file, "utf8"))).page;
}

browserTest("the audit's page has its tools, its options and all that the terminal warned of", async () => {
  const input = `${chat("delete_mail", "Not found", 3)}${chat("send_mail", "Sent", 20)}{"messages": [\n`;
  const page = await auditPage(input, "--json", "--writes", "delete_*,snd_*", "--ignore-args", "note");
  const notes = /--writes\s+delete_\*,snd_\*.*--ignore-args\s+note.*matches snd_\*.*2 +"Not found".*stdin:3/s;
  expect(await page.locator("header").innerText()).toMatch(notes);
  expect(await page.locator(".tools tbody tr").allInnerTexts()).toEqual([
    expect.stringMatching(/^delete_mail\s+duplicate_write ×1\s+3\s+2\s/),
    expect.stringMatching(/^send_mail\s+counted as a read\s+20\s/),
  ]);
  await page.locator(".report-row").last().click();
  await page.getByRole("heading", { name: "Timeline" }).waitFor();
  expect(await page.locator("header").innerText()).toMatch(notes);
});

browserTest("where no glob matched, no conversation is called safe", async () => {
  const page = await auditPage(chat("send_mail", "Sent", 20), "--writes", "snd_*");
  expect(await page.locator(".report-row > .chip").allInnerTexts()).toEqual(["uncertain"]);
  await page.locator(".report-row").click();
  await page.getByText("no call was audited as a write").waitFor();
});

test("--html never overwrites an input, under any of its names, and does replace a page", async () => {
  const { store, guard } = await seedNight();
  const cwd = dirname(store);
  const files = {
    "chats.html": chat("send_mail", "Sent", 2),
    "first.log": chat("send_mail", "Sent", 2),
    "agent.mjs": "export default () => {};",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  symlinkSync(store, join(cwd, "store.html"));
  linkSync(join(cwd, "agent.mjs"), join(cwd, "agent.html"));
  const refused = [
    "report --store store.db --html store.html",
    "report --store store.db --html store.db-wal",
    "audit chats.html --writes send_* --html ./chats.html",
    "audit --writes send_* --html first.log chats.html",
    "test agent.mjs --html agent.html",
  ];
  for (const command of refused) {
    const ended = await runCli(command.split(" "), { cwd });
    expect(ended, command).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("Name the page"),
    });
  }
  for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
  expect(await guard.unresolved()).toHaveLength(1);

  writeFileSync(join(cwd, "page"), "<!doctype html>");
  await runCli(["report", "--store", store, "--html", "page"], { cwd });
  expect(readFileSync(join(cwd, "page"), "utf8")).toContain("job-unknown");
});
