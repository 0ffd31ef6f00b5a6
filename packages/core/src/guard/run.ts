import type { RunInfo } from "../formats/report.js";
import { context } from "../call/context.js";
import { Delivery } from "../call/delivery.js";
import { checkFunction, checkRun } from "../call/options.js";
import type { Runtime } from "../call/guard-state.js";

export async function deliver<Result>(
  runtime: Runtime,
  ref: unknown,
  fn: () => Result,
): Promise<Awaited<Result>> {
  checkFunction(fn, "second argument of guard.run");
  let run: RunInfo;
  try {
    run = checkRun(ref);
  } catch (error) {
    // Its writes will be reported as having had no run.
    if (runtime.mode === "observe") return await fn();
    throw error;
  }

  const outer = context.getStore();
  const client = runtime.activate(outer?.hook);
  const keepMs = runtime.sweeper.shortestMs;
  const delivery = new Delivery(client, run, { tracked: true, keepMs, outer: outer?.delivery });
  let execution: "succeeded" | "failed" = "failed";
  try {
    // A run that a finished write left behind, as on a timer, is no part of that write.
    const around = outer?.attempt?.isSpent ? { hook: outer.hook } : outer;
    // Async, so that a lazy thenable starts inside the run.
    const result = await context.run({ ...around, delivery, thread: undefined }, async () => await fn());
    execution = "succeeded";
    return result;
  } finally {
    const endedAt = Date.now();
    await delivery.end(execution);
    runtime.emit?.({
      type: "run",
      run,
      execution,
      startedAt: client.connection.iso(delivery.startedAt),
      endedAt: client.connection.iso(endedAt),
    });
  }
}
