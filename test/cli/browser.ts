import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { tempDir } from "../support/cli.js";
import { executablePath, launchChromium } from "./chromium.js";

if (!executablePath) {
  if (process.env.ONCEWARD_REQUIRE_ALL === "1")
    throw new Error("ONCEWARD_REQUIRE_ALL is set, and there is no Chromium on PATH.");
  process.stderr.write("Skipping the HTML report's browser tests: there is no Chromium on PATH.\n");
}

export const browserTest = test.skipIf(!executablePath);

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a report from disk. The test fails if the page logs an error, or asks for anything but itself. */
export async function openPage(html: string, options: BrowserContextOptions = {}) {
  const file = join(tempDir(), "report.html");
  writeFileSync(file, html);
  browser ??= launchChromium();
  const page = await (await browser).newPage(options);
  const url = pathToFileURL(file).href;
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return { page, problems };
}
