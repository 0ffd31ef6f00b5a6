import { nextTurn } from "./timers.js";

interface Grouping<Job, Result> {
  /** How many groups may be under way at once. */
  lanes: number;
  /** The most jobs in one group. */
  size: number;
  /** Commits the jobs together. `since` is when the first of them began to wait. */
  commit(jobs: Job[], since: number): Promise<Result[]>;
  /** True if the group was certainly rolled back, and one job alone may be the cause. */
  mayBeOneJob(error: unknown): boolean;
}

interface Waiting<Job, Result> {
  job: Job;
  since: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Jobs that are in flight together share a commit, and so its fsync. None waits for company. */
export function grouped<Job, Result>(grouping: Grouping<Job, Result>): (job: Job) => Promise<Result> {
  const queue: Waiting<Job, Result>[] = [];
  let busyLanes = 0;

  async function settle(group: Waiting<Job, Result>[]): Promise<void> {
    const [first] = group;
    if (!first) return;
    try {
      const jobs = group.map(({ job }) => job);
      const results = await grouping.commit(jobs, first.since);
      results.forEach((result, index) => group[index]?.resolve(result));
    } catch (error) {
      if (group.length > 1 && grouping.mayBeOneJob(error)) for (const each of group) await settle([each]);
      else for (const each of group) each.reject(error);
    }
  }

  async function lane(): Promise<void> {
    busyLanes++;
    do {
      await nextTurn();
      await settle(queue.splice(0, grouping.size));
    } while (queue.length > 0);
    busyLanes--;
  }

  return (job) =>
    new Promise((resolve, reject) => {
      queue.push({ job, since: performance.now(), resolve, reject });
      const beginsGroup = (queue.length - 1) % grouping.size === 0;
      if (beginsGroup && busyLanes < grouping.lanes) void lane();
    });
}
