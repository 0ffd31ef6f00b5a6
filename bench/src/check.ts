import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ROOT } from "./places.js";
import { median, printTable } from "./table.js";

/** The whole command, as a user runs it: Node's start and the loading of the framework included. */
export async function benchCheck(): Promise<void> {
  const rows: string[][] = [];
  for (const framework of ["openai", "langchain"]) {
    const seconds: number[] = [];
    let scenarios = 0;
    for (let round = 0; round < 3; round++) {
      const args = ["bin/onceward.js", "test", `examples/src/refunds/${framework}.ts:repaired`, "--json"];
      const start = performance.now();
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, maxBuffer: 2 ** 26 });
      seconds.push((performance.now() - start) / 1000);
      scenarios = (JSON.parse(stdout) as { scenarios: unknown[] }).scenarios.length;
    }
    rows.push([framework, String(scenarios), `${median(seconds).toFixed(1)} s`]);
  }
  printTable(
    "onceward test on the refund agent, which makes three writes",
    ["Agent", "Scenarios", "Time"],
    rows,
  );
}
