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
