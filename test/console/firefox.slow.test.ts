import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { renderHtml } from "../../packages/cli/src/html/page.js";
import { seedNight } from "../cli/night.js";
import { findProgram } from "../stores/support/servers.js";
import { tempDir } from "../support/cli.js";
import { settleAndReopen, watchAndFilter } from "./on-call.js";
import { startConsole } from "./start.js";

const executablePath = findProgram("firefox-esr") ?? findProgram("firefox");
if (!executablePath && process.env.ONCEWARD_REQUIRE_ALL === "1")
  throw new Error("ONCEWARD_REQUIRE_ALL is set, and there is no Firefox on PATH.");

/** A stock Firefox, over WebDriver BiDi. All that it sends beyond loopback goes to a proxy that hangs up. */
async function launchFirefox() {
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { port } = proxy.address() as AddressInfo;
  onTestFinished(() => void proxy.close());
  const firefoxUserPrefs = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.forceResolve": "127.0.0.1",
    "network.dns.native_https_query": false,
    "network.trr.mode": 5,
  };
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  onTestFinished(() => browser.close());
  return browser;
}

test.skipIf(!executablePath)("the console and a page work in Firefox", { timeout: 180_000 }, async () => {
  const night = await seedNight();
  const page = await (await launchFirefox()).newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto((await startConsole(night.store)).url);
  await watchAndFilter(page, night);
  await settleAndReopen(page, night);

  const file = join(tempDir(), "report.html");
  writeFileSync(file, renderHtml("Report", [{ report: await night.guard.report("job-safe") }]));
  await page.goto(pathToFileURL(file).href);
  await page.getByLabel("Search").fill("duplicate_prevented");
  await page.getByText("1 of 2 operations").waitFor();
  expect(await page.locator("details[open]").innerText()).toContain("same key as in attempt 1");
  expect(
    await page
      .locator(".cards")
      .first()
      .evaluate((cards) => getComputedStyle(cards).display),
  ).toBe("grid");
  expect(errors).toEqual([]);
});
