export const TIMED_OUT = Symbol("timed out");

// Taken now, so that fake timers installed by a test cannot stop a hang from being noticed.
const { setTimeout, clearTimeout } = globalThis;

/** What `work` gives, or `TIMED_OUT`. The timer keeps the process alive, so a hang is never a silent exit. */
export async function within<T>(ms: number, work: T): Promise<Awaited<T> | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<typeof TIMED_OUT>((resolve) => {
    timer = setTimeout(resolve, ms, TIMED_OUT);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
