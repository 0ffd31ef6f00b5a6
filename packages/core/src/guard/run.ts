import { checkFunction } from "../base/check.js";
import { context } from "../call/context.js";
import { Delivery } from "../call/delivery.js";
import type { GuardState } from "../call/guard-state.js";
import { checkRun } from "../call/options.js";
import type { RunInfo } from "../formats/report.js";

export async function deliver<Result>(
  guard: GuardState,
  ref: unknown,
  fn: () => Result,
): Promise<Awaited<Result>> {
  checkFunction(fn, "second argument of guard.run");
  let run: RunInfo;
  try {
    run = checkRun(ref);
  } catch (error) {
    // Its writes will be reported as having had no run.
    if (guard.mode === "observe") return await fn();
    throw error;
  }

  const outer = context.getStore();
  const store = guard.activate(outer?.hook);
  const keepMs = guard.sweeper.shortestMs;
  const delivery = new Delivery(store, run, { tracked: true, keepMs, outer: outer?.delivery });
  let execution: "succeeded" | "failed" = "failed";
  try {
    // A run that a finished write left behind, as on a timer, is no part of that write.
    const around = outer?.parent?.isSpent ? { hook: outer.hook } : outer;
    // Async, so that a lazy thenable starts inside the run.
    const result = await context.run({ ...around, delivery, thread: undefined }, async () => await fn());
    execution = "succeeded";
    return result;
  } finally {
    const endedAt = Date.now();
    await delivery.end(execution);
    guard.emit?.({
      type: "run",
      run,
      execution,
      startedAt: store.iso(delivery.startedAt),
      endedAt: store.iso(endedAt),
    });
  }
}
