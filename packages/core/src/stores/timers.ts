import timers from "node:timers";

// Taken once, on import: a test that fakes timers later must not stop the store under its tools.
export const { clearTimeout, setImmediate, setTimeout } = timers;

/** How long a store may take over one call before it counts as down. */
export const TIMEOUT_MS = 10_000;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/**
 * Gives up on `work` when a call that began at `since` has had its time, and tells `abandon`.
 * The timer also keeps the process alive while the work is in flight, which an idle connection does not.
 */
export function inTime<Result>(
  work: Promise<Result>,
  since: number,
  abandon?: (reason: Error) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let ended = false;
    const giveUp = (): void => {
      if (ended) return;
      const reason = new Error(`it did not answer within ${TIMEOUT_MS / 1000} s`);
      reject(reason);
      abandon?.(reason);
    };
    // A process that was frozen may have its answer waiting in the socket, so that is read first.
    const timer = setTimeout(
      () => setImmediate(giveUp),
      Math.max(1, Math.ceil(since + TIMEOUT_MS - performance.now())),
    );
    const end =
      <Value>(settle: (value: Value) => void) =>
      (value: Value): void => {
        ended = true;
        clearTimeout(timer);
        settle(value);
      };
    work.then(end(resolve), end(reject));
  });
}
