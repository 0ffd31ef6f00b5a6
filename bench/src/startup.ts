import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./places.js";
import { median, printTable, ratio } from "./table.js";

const ROUNDS = 21;

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd: join(ROOT, "bench"), encoding: "utf8" });
}

/** In a new process that has zod loaded, as any agent has. */
function importMs(specifier: string): number {
  const script = `await import("zod");
    const start = performance.now();
    await import("${specifier}");
    console.log(String(performance.now() - start));`;
  return Number(node("--input-type=module", "--eval", script));
}

function processMs(...args: string[]): number {
  const start = performance.now();
  node(...args);
  return performance.now() - start;
}

export async function benchStartup(): Promise<void> {
  const pairs: Record<string, (() => number)[]> = {
    "The import, beside Powertools'": [
      () => importMs("onceward"),
      () => importMs("@aws-lambda-powertools/idempotency"),
    ],
    "onceward --version, beside an empty process": [
      () => processMs(join(ROOT, "bin/onceward.js"), "--version"),
      () => processMs("--eval", ""),
    ],
  };
  const rows = Object.entries(pairs).map(([name, pair]) => {
    const rounds = Array.from({ length: ROUNDS }, () => pair.map((measure) => measure()));
    const [ours = [], theirs = []] = [0, 1].map((side) => rounds.map((round) => round[side] ?? NaN));
    return [
      name,
      `${median(ours).toFixed(0)} / ${median(theirs).toFixed(0)} ms`,
      `${ratio(ours, theirs).toFixed(2)}×`,
    ];
  });
  printTable("Start-up", ["", "Time", "Ratio"], rows);
}
