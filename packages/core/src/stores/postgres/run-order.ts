import { inTime, TIMEOUT_MS } from "../timers.js";

/** A commit stops waiting with this much of its time left, so that one hung connection does not fail the next. */
const RESERVE_MS = TIMEOUT_MS / 2;

/**
 * Sends a commit only after those under way that append to one of its runs. On another connection it could overtake
 * them, and findings rest on the order of a run's events. They would take turns at the run's lock anyway.
 */
export class RunOrder {
  private readonly latest = new Map<string, Promise<unknown>>();

  async inTurn<Result>(runs: string[], since: number, commit: () => Promise<Result>): Promise<Result> {
    const ahead = runs.flatMap((run) => this.latest.get(run) ?? []);
    const mine =
      ahead.length === 0
        ? commit()
        : inTime(Promise.allSettled(ahead), since - RESERVE_MS).then(commit, commit);
    for (const run of runs) this.latest.set(run, mine);
    try {
      return await mine;
    } finally {
      for (const run of runs) if (this.latest.get(run) === mine) this.latest.delete(run);
    }
  }
}
