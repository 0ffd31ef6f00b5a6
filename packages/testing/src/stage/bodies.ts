import { AsyncLocalStorage } from "node:async_hooks";
import type { HookedAttempt } from "#core";

const enclosing = new AsyncLocalStorage<() => void>();

/**
 * The write bodies of one delivery that can still have an effect. What a process sent before it died still
 * lands, and it must land in its own scenario, not after the next one's `reset`.
 */
export class Bodies {
  readonly #moving = new Set<Promise<void>>();
  readonly #halts = new WeakMap<HookedAttempt, () => void>();

  run<T>(attempt: HookedAttempt, body: () => Promise<T>): Promise<T> {
    let rest = (): void => {};
    const moving = new Promise<void>((resolve) => (rest = resolve));
    this.#moving.add(moving);
    void moving.then(() => this.#moving.delete(moving));
    // A body that will never go on holds up the one that called it.
    const haltCaller = enclosing.getStore();
    const halt = (): void => {
      rest();
      haltCaller?.();
    };
    this.#halts.set(attempt, halt);
    return enclosing.run(halt, body).finally(rest);
  }

  /** That attempt's body, or else the one that is running now, will never go on. */
  halt(attempt?: HookedAttempt): void {
    (attempt ? this.#halts.get(attempt) : enclosing.getStore())?.();
  }

  async atRest(): Promise<void> {
    await Promise.all(this.#moving);
  }
}
