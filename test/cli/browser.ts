import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { tempDir } from "../support/cli.js";
import { executablePath, launchChromium } from "./chromium.js";

if (!executablePath) {
  if (process.env.ONCEWARD_REQUIRE_ALL === "1")
    throw new Error("ONCEWARD_REQUIRE_ALL is set, and there is no Chromium on PATH.");
  process.stderr.write("Skipping the browser tests: there is no Chromium on PATH.\n");
}

export const browserTest = test.skipIf(!executablePath);

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export const PHONE = { width: 320, height: 640 };

/** Opens a report from disk. */
export function openPage(html: string, options: BrowserContextOptions = {}) {
  const file = join(tempDir(), "report.html");
  writeFileSync(file, html);
  return visit(pathToFileURL(file).href, options);
}

/** The test fails if the page logs an error, or asks for anything but itself and its own server. */
export async function visit(url: string, options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const page = await (await browser).newPage(options);
  const own = url.startsWith("file:") ? url : `${new URL(url).origin}/`;
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  // Chromium logs each answer that is no success, and the console's app shows those itself.
  page.on(
    "console",
    (message) => message.text().startsWith("Failed to load") || problems.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(own) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return { page, problems };
}

/** For a page that is as wide as `PHONE`. */
export async function expectLegible(page: Page, colorScheme: "light" | "dark") {
  const look = await page.evaluate(measureLook);
  expect(look).toMatchObject({ width: PHONE.width, dark: colorScheme === "dark" });
  expect(look.contrast).toBeGreaterThanOrEqual(4.5);
}

/** Runs in the page. Contrast is WCAG's ratio, for the worst piece of text. */
function measureLook() {
  const luminance = (color: string) => {
    const [r, g, b] = color.match(/\d+/g)!.map((byte) => ((+byte / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r! + 0.7152 * g! + 0.0722 * b! + 0.05;
  };
  const behind = (element: Element): number => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor.startsWith("rgba") ? behind(element.parentElement!) : luminance(backgroundColor);
  };
  const ratios = [...document.querySelectorAll("#app *")]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text))
    .map((element) => luminance(getComputedStyle(element).color) / behind(element));
  const contrast = Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
  return { width: document.documentElement.scrollWidth, contrast, dark: behind(document.body) < 0.5 };
}
