import { AsyncLocalStorage } from "node:async_hooks";
import { shared } from "../base/shared.js";
import type { Watcher } from "../http/watcher.js";
import type { RunInfo } from "../formats/report.js";
import type { Attempt } from "../attempt/attempt.js";
import type { Delivery } from "./delivery.js";
import type { TestHook } from "./test-hook.js";

export interface Context {
  delivery?: Delivery | undefined;
  /** The thread that an adapter filled in. */
  thread?: string | undefined;
  /** The innermost write. */
  attempt?: Attempt | undefined;
  operation?: CurrentOperation | undefined;
  watcher?: Watcher | undefined;
  /** Inside the body of a read or a write. */
  inCall?: boolean;
  hook?: TestHook | undefined;
}

export interface CurrentOperation {
  /** The same on every attempt. */
  key: string;
  /** A further stable key, for one of several effects of this operation. */
  keyFor(label: string): string;
  tool: string;
  /** Counts from 1. */
  attempt: number;
  run: RunInfo;
}

// Shared through the global, so that a second copy of the library sees the same context.
export const context = shared("context", () => new AsyncLocalStorage<Context>());

/** The operation whose body, or async callback, is running; else `undefined`. */
export function currentOperation(): CurrentOperation | undefined {
  return context.getStore()?.operation;
}

export function currentWatcher(): Watcher | undefined {
  return context.getStore()?.watcher;
}

/** Runs `fn` where no request is seen. Context and all else stay. */
export function unwatched<T>(fn: () => T): T {
  const outer = context.getStore();
  return outer?.watcher ? context.run({ ...outer, watcher: undefined }, fn) : fn();
}

export function withHook<T>(hook: TestHook, fn: () => T): T {
  return context.run({ hook }, fn);
}
