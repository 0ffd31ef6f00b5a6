import { AsyncLocalStorage } from "node:async_hooks";
import { shared } from "./shared.js";

/**
 * The one async context, which every installed copy of the library shares. Higher folders each know their own
 * part of it: `watcher` in http/watcher.ts, and the rest in call/context.ts.
 */
export const ambient = shared("context", () => new AsyncLocalStorage<{ watcher?: unknown }>());

/** Runs `fn` where no request is seen. All else in the context stays. */
export function unwatched<T>(fn: () => T): T {
  return ambient.run({ ...ambient.getStore(), watcher: null }, fn);
}

const NOWHERE = Object.freeze({ watcher: null });

/** Runs `fn` outside every run and call, where no request is seen. */
export function detached<T>(fn: () => T): T {
  return ambient.run(NOWHERE, fn);
}
