import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { renderHtml } from "../../packages/cli/src/html/page.js";
import { seedNight } from "../cli/night.js";
import { findProgram } from "../stores/support/servers.js";
import { tempDir } from "../support/cli.js";
import { startConsole } from "./start.js";

const executablePath = findProgram("firefox-esr") ?? findProgram("firefox");
if (!executablePath && process.env.ONCEWARD_REQUIRE_ALL === "1")
  throw new Error("ONCEWARD_REQUIRE_ALL is set, and there is no Firefox on PATH.");

/** A stock Firefox, which Playwright cannot drive. All that it sends beyond loopback goes to a proxy that hangs up. */
async function launchFirefox() {
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { port } = proxy.address() as AddressInfo;
  onTestFinished(() => void proxy.close());
  const extraPrefsFirefox = {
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
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  onTestFinished(() => browser.close());
  return browser;
}

test.skipIf(!executablePath)("the console and a page work in Firefox", { timeout: 180_000 }, async () => {
  const { store, guard, refundOrder, refunds } = await seedNight();
  const page = await (await launchFirefox()).newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const click = (selector: string) => page.locator(selector).click();
  const texts = (selector: string) =>
    expect.poll(() => page.$$eval(selector, (all) => all.map((each) => each.textContent)), {
      timeout: 30_000,
    });

  await page.goto((await startConsole(store)).url);
  await texts(".card .value").toEqual(["3", "1", "1", "2"]);
  expect(await page.$eval(".cards", (cards) => getComputedStyle(cards).display)).toBe("grid");
  await guard.run("late", () => {});
  await texts(".report-row strong").toEqual(["late", "job-unknown", "job-unsafe", "job-safe"]);
  await page.select("[aria-label=Finding]", "duplicate_write");
  await texts(".report-row strong").toEqual(["job-unsafe"]);
  await click(".report-row");
  await texts("h3 code").toEqual(["duplicate_write", "notify"]);

  await click("a::-p-text(Unknown writes)");
  await click("button::-p-text(It happened)");
  await page.waitForSelector("textarea[name=note]:focus");
  await page.keyboard.type("In the dashboard");
  await page.type("textarea[name=result]", '{"id":"re_1"}');
  await click("button::-p-text(Settle as success)");
  await texts(".entry .callout").toEqual(["Settled as success by hand: In the dashboard"]);
  expect(await refundOrder()).toEqual({ id: "re_1" });
  expect(await refunds()).toHaveLength(1);

  const file = join(tempDir(), "report.html");
  writeFileSync(file, renderHtml("Report", [{ report: await guard.report("job-safe") }]));
  await page.goto(pathToFileURL(file).href);
  await page.type("input", "duplicate_prevented");
  await texts("summary .call strong").toEqual(["openTicket"]);
  expect(page.url()).toContain("#q=duplicate_prevented");
  expect(errors).toEqual([]);
});
