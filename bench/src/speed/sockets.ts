import { startWorker, type Worker } from "../process.js";
import { micros, printTable, ratio } from "../table.js";

/** Two processes can differ by a few percent on the same code, so several pairs are started. */
const PAIRS = 12;
const ROUNDS = 40;
const WARM_UP = 10;
const WRITES = 1000;

interface Side {
  intercept: boolean;
  times: number[];
}

async function timePair(sides: Side[], toolRuns: boolean): Promise<void> {
  const script = new URL("socket-worker.js", import.meta.url);
  const started: [Worker<number, number>, number[]][] = [];
  try {
    for (const { intercept, times } of sides)
      started.push([await startWorker(script, { intercept, toolRuns }), times]);
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const [worker, times] of round % 2 ? started.toReversed() : started) {
        const time = await worker.ask(WRITES);
        if (round >= 0) times.push(time);
      }
    }
  } finally {
    await Promise.all(started.map(([worker]) => worker.kill()));
  }
}

/** A 64-byte write to a loopback socket, outside any tool, in a process that keeps its guard. */
export async function benchSockets(): Promise<void> {
  const rows: string[][] = [];
  for (const toolRuns of [false, true]) {
    const off: Side = { intercept: false, times: [] };
    const on: Side = { intercept: true, times: [] };
    for (let pair = 0; pair < PAIRS; pair++) await timePair(pair % 2 ? [on, off] : [off, on], toolRuns);
    rows.push([
      toolRuns ? "While a tool runs elsewhere" : "While no tool runs",
      micros(off.times),
      micros(on.times),
      `${ratio(on.times, off.times).toFixed(2)}×`,
    ]);
  }
  printTable("A socket write outside any tool", ["", "Not watched", "Watched", "Ratio"], rows);
}
