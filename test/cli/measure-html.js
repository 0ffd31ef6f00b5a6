// Times the HTML report in Chromium, for docs/reference/cli.md. Build first, then: node test/cli/measure-html.js
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createGuard } from "onceward";
import { renderHtml } from "../../packages/cli/dist/html/page.js";
import { launchChromium } from "./chromium.js";

const ROUNDS = 7;

/** `runs` reports of `writes` operations each. Every tenth operation is made twice. */
async function sectionsOf(runs, writes) {
  const guard = createGuard({ store: "memory:", mode: "observe" });
  const refund = guard.write("refund", (args) => ({ id: `re_${args.order}`, status: "succeeded" }));
  const sections = [];
  for (let run = 0; run < runs; run++) {
    await guard.run(`job-${run}`, async () => {
      for (let order = run * writes; order < (run + 1) * writes; order++) {
        await refund({ order, amount: 1999 });
        if (order % 10 === 0) await refund({ order, amount: 1999 });
      }
    });
    sections.push({ report: await guard.report(`job-${run}`) });
  }
  await guard.close();
  return sections;
}

/** Runs in the page. Each time ends once the next frame is drawn. */
async function timePage() {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const enter = async (control, value) => {
    const start = performance.now();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn();
    return performance.now() - start;
  };
  await drawn();
  return {
    open: performance.now(),
    filter: await enter(document.querySelector("[aria-label=Finding]"), "duplicate_write"),
    search: await enter(document.querySelector("input"), "re_77"),
  };
}

const directory = mkdtempSync(join(tmpdir(), "onceward-"));
const file = join(directory, "report.html");
const browser = await launchChromium();
for (const [runs, writes] of [
  [1, 10_000],
  [1000, 10],
]) {
  const html = renderHtml("Measured", await sectionsOf(runs, writes));
  writeFileSync(file, html);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    times.push(await page.evaluate(timePage));
    await page.close();
  }
  const medians = ["open", "filter", "search"].map(
    (name) => `${name} ${Math.round(times.map((time) => time[name]).sort((a, b) => a - b)[ROUNDS >> 1])} ms`,
  );
  console.log(`${runs} x ${writes} operations: ${(html.length / 1e6).toFixed(1)} MB, ${medians.join(", ")}`);
}
await browser.close();
rmSync(directory, { recursive: true });
