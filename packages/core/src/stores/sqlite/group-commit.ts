import { nextTurn } from "../timers.js";
import { isBusy, whenFree } from "./transaction.js";

/** Keeps one commit, and so one stop of the event loop, short. */
const MAX_GROUP = 256;

interface Waiting<Job, Result> {
  job: Job;
  since: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Jobs that arrive in one turn of the event loop share a commit, and so its fsync. */
export function groupCommit<Job, Result>(commit: (jobs: Job[]) => Result[]): (job: Job) => Promise<Result> {
  const queue: Waiting<Job, Result>[] = [];

  async function settle(group: Waiting<Job, Result>[]): Promise<void> {
    try {
      const results = await whenFree(() => commit(group.map(({ job }) => job)), group[0]?.since);
      results.forEach((result, index) => group[index]?.resolve(result));
    } catch (error) {
      // The group was rolled back. Alone, a job that is not at fault goes through.
      if (group.length > 1 && !isBusy(error)) for (const waiting of group) await settle([waiting]);
      else for (const waiting of group) waiting.reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      await nextTurn();
      const group = queue.slice(0, MAX_GROUP);
      await settle(group);
      queue.splice(0, group.length);
    }
    draining = false;
  }

  let draining = false;
  return (job) =>
    new Promise((resolve, reject) => {
      queue.push({ job, since: performance.now(), resolve, reject });
      if (draining) return;
      draining = true;
      void drain();
    });
}
