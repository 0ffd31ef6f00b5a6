const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

/** Returns the way to stop listening. Parallel calls share one listener, since Node warns of more than ten. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  let listeners = abortListeners.get(signal);
  if (!listeners) {
    const all = (listeners = new Set());
    abortListeners.set(signal, all);
    signal.addEventListener("abort", () => all.forEach((each) => each()), { once: true });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Resolves after `ms`, or sooner if `signal` aborts or `subscribe` calls back. */
export function pause(
  ms: number,
  signal?: AbortSignal,
  subscribe?: (wake: () => void) => () => void,
): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      for (const stop of stops) stop?.();
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    const stops = [subscribe?.(wake), signal && onAbort(signal, wake)];
  });
}

/** Waits for `work` at most `ms`, and leaves it running. */
export function within(ms: number, work: Promise<unknown>): Promise<void> {
  return pause(ms, undefined, (wake) => {
    work.then(wake, wake);
    return () => {};
  });
}

/** Timers overflow past this. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
