/** Resolves after `ms`, or sooner if `signal` aborts or `subscribe` calls back. */
export function pause(
  ms: number,
  signal?: AbortSignal,
  subscribe?: (wake: () => void) => () => void,
): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      unsubscribe?.();
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    const unsubscribe = subscribe?.(wake);
    signal?.addEventListener("abort", wake);
  });
}

/** Waits for `work` at most `ms`, and leaves it running. */
export function within(ms: number, work: Promise<unknown>): Promise<void> {
  return pause(ms, undefined, (wake) => {
    work.then(wake, wake);
    return () => {};
  });
}
