import { AsyncLocalStorage } from "node:async_hooks";
import { shared } from "./shared.js";

/**
 * The one async context, which installed copies of the library share. Higher folders each know their own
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

/** Marks the context of a store's call to its server. */
export interface StoreCall {
  /** Whether a chunk that is written to a socket in this context is the store's. */
  owns(chunk: unknown): boolean;
}

/** Runs a store's call to its server, so that what it writes to a socket is not taken for a tool's. */
export function asStoreCall<T>(work: () => T, storeCall: StoreCall): T {
  const marked = { watcher: undefined, storeCall };
  return ambient.run(marked, work);
}

/** The same until the call is over, since a pool's socket keeps the context that opened it, and may then serve a tool. */
export async function asPooledStoreCall<T>(work: () => Promise<T>): Promise<T> {
  let live = true;
  try {
    return await asStoreCall(work, { owns: () => live });
  } finally {
    live = false;
  }
}

/** For handing a connection back: its pool at once sends the next caller's query, which may be a tool's. */
export function outsideStoreCall(fn: () => void): void {
  ambient.run({}, fn);
}
