import type { Append } from "../driver.js";
import { inTime, TIMEOUT_MS } from "../timers.js";

/** A commit stops waiting with this much of its time left, so that one hung connection does not fail the next. */
const RESERVE_MS = TIMEOUT_MS / 2;

/**
 * Sends a commit only after those under way that carry earlier events of one of its runs. On another connection it
 * could overtake them, and findings rest on the order of a run's events. Conditional events need no such care: their
 * call waits for the commit, so nothing that follows from it is sent sooner.
 */
export class RunOrder {
  private readonly latest = new Map<string, Promise<unknown>>();

  async inTurn<Result>(appends: Append[], since: number, commit: () => Promise<Result>): Promise<Result> {
    const ahead = appends.flatMap(({ run }) => this.latest.get(run) ?? []);
    const mine =
      ahead.length === 0
        ? commit()
        : inTime(Promise.allSettled(ahead), since - RESERVE_MS).then(commit, commit);
    const carried = appends.filter(({ conditional }) => !conditional);
    for (const { run } of carried) this.latest.set(run, mine);
    try {
      return await mine;
    } finally {
      for (const { run } of carried) if (this.latest.get(run) === mine) this.latest.delete(run);
    }
  }
}
