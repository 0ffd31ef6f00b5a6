import { sha256 } from "#core";
import type { Fields } from "#kit";
import { CALL, type Scratchpad } from "./scratchpad.js";

export type Counters = Pick<Scratchpad, "callCounter" | "subgraphCounter">;

/**
 * Subgraphs and `task()` calls find their saved work by position, and a replayed call starts none, so the next call
 * would get its results. Each call therefore counts in a range of its own, which depends only on its name.
 */
export function countersFor(call: string): Counters {
  const first = Number.parseInt(sha256(call).slice(0, 12), 16);
  return { callCounter: first, subgraphCounter: first };
}

export function share(view: Scratchpad, counter: keyof Counters, owner: Counters): void {
  Object.defineProperty(view, counter, {
    get: () => owner[counter],
    set(count: number) {
      owner[counter] = count;
    },
  });
}

/** `task()` is bound to the node's scratchpad, and reads the counter there before it returns. */
export function tasksCountedBy(view: Scratchpad, pad: Scratchpad, configurable: Fields): Fields {
  const start = configurable[CALL];
  if (typeof start !== "function") return {};
  return {
    [CALL](...args: unknown[]): unknown {
      const own = pad.callCounter;
      pad.callCounter = view.callCounter++;
      try {
        return start(...args);
      } finally {
        pad.callCounter = own;
      }
    },
  };
}
