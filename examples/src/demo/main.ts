import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError } from "commander";
import { createGuard } from "onceward";
import { playLostAnswer } from "../support/scene.js";
import { execute } from "../support/terminal.js";
import { OPERATIONS, referenceOf, runExperiment } from "./experiment.js";
import { mismatches, type Results, toJson } from "./results.js";
import { toText } from "./text.js";

const ONCEWARD = fileURLToPath(new URL("../../../bin/onceward.js", import.meta.url));
const ORDINARY_RUN = "ordinary-retry";

interface Options {
  losses: number;
  operation: number;
  json?: true;
  html: string | false;
}

async function demo(options: Options): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "onceward-demo-"));
  // On exit rather than in a `finally`, so that Ctrl-C leaves nothing behind either.
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  const store = join(folder, "store.db");

  const results = await measure(store, options);
  console.log(options.json ? toJson(results) : toText(results));
  for (const mismatch of mismatches(results)) {
    console.error(`mismatch: ${mismatch}`);
    process.exitCode = 1;
  }
  if (options.html === false) return;
  writeHtml(store, options.html);
  if (!options.json)
    console.log(`\nThe ordinary retry's report, attempt by attempt: ${resolve(options.html)}`);
}

async function measure(store: string, { losses, operation }: Options): Promise<Results> {
  const observing = createGuard({ store, mode: "observe" });
  const guard = createGuard({ store });
  try {
    return {
      losses,
      shown: referenceOf(operation),
      observe: await runExperiment({ guard: observing, run: ORDINARY_RUN, losses }),
      enforce: await runExperiment({ guard, run: "stable-key", losses }),
      scenes: [await playLostAnswer("langchain", guard), await playLostAnswer("openai", guard)],
    };
  } finally {
    await Promise.all([observing.close(), guard.close()]);
  }
}

// The command exits with 1 for an unsafe run and for a crash alike, so a new file is the proof that it worked.
function writeHtml(store: string, file: string): void {
  const draft = `${store}.html`;
  const args = [ONCEWARD, "report", ORDINARY_RUN, "--store", store, "--html", draft];
  const { stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (!existsSync(draft)) throw new Error(`The HTML report could not be made.\n${stderr.trimEnd()}`);
  try {
    writeFileSync(file, readFileSync(draft));
  } catch (error) {
    throw new Error(
      `The HTML report was not written. Give --html another path, or use --no-html.\n${String(error)}`,
    );
  }
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= OPERATIONS) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${OPERATIONS}.`);
  };
}

await execute(
  new Command("npm run demo --")
    .description("Loses answers from a real ticket service, retries, and counts the tickets in its ledger.")
    .option("--losses <count>", "operations whose first answer is lost, 0 to 100", wholeNumberFrom(0), 20)
    .option("--operation <number>", "the operation whose attempts to show, 1 to 100", wholeNumberFrom(1), 1)
    .option("--json", "print JSON, the same byte for byte on every run")
    .option("--html <file>", "where to write the HTML report", "onceward-demo.html")
    .option("--no-html", "write no file")
    .addHelpText(
      "after",
      "\nExits with 1 if a count differs from what is expected, and 2 on any other error.",
    )
    .action(demo),
);
