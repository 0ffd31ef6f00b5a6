import { startWorker, type Worker } from "../process.js";
import type { Setup } from "./contenders.js";
import type { Batch } from "./worker.js";

export type Timer = Worker<Batch, number>;

export interface Times {
  first: number[];
  replay: number[];
}

let batches = 0;

export async function withTimers<T>(setups: Setup[], use: (timers: Timer[]) => Promise<T>): Promise<T> {
  const timers: Timer[] = [];
  try {
    for (const setup of setups) timers.push(await startWorker(new URL("worker.js", import.meta.url), setup));
    return await use(timers);
  } finally {
    await Promise.all(timers.map((timer) => timer.kill()));
  }
}

/** Microseconds per call in each round, for each contender. They take turns, and two rounds warm them up. */
export async function interleave(
  timers: Timer[],
  rounds: number,
  shape: Omit<Batch, "name">,
): Promise<Times[]> {
  const times = timers.map((timer) => ({ timer, first: [] as number[], replay: [] as number[] }));
  for (let round = -2; round < rounds; round++) {
    for (const { timer, first, replay } of round % 2 ? times.toReversed() : times) {
      const name = `batch-${batches++}`;
      const once = await timer.ask({ ...shape, name, replay: false });
      const again = shape.replay ? await timer.ask({ ...shape, name }) : NaN;
      if (round < 0) continue;
      first.push(once);
      replay.push(again);
    }
  }
  return times;
}
