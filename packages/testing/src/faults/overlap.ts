import { EventEmitter, once } from "node:events";
import type { Script } from "../stage/delivery.js";
import { TIMED_OUT, within } from "../stage/within.js";

/** An agent with a lock of its own never lets the other delivery catch up, so the wait has an end. */
const PATIENCE_MS = 2000;

/**
 * Keeps two deliveries abreast: a write's body starts only once the other delivery has called as many
 * writes. Left to chance, one would often finish first, and the scenario would test nothing concurrent.
 */
export class Overlap {
  readonly #calls: [number, number] = [0, 0];
  readonly #progress = new EventEmitter().setMaxListeners(0);
  #released = false;

  constructor(readonly timeoutMs: number) {}

  script(side: 0 | 1): Script {
    return {
      call: (call, proceed) => {
        if (call.kind === "write" && !call.nested) this.#calls[side] += 1;
        this.#progress.emit("change");
        return proceed();
      },
      body: async (_attempt, proceed) => {
        const patience = Math.min(PATIENCE_MS, this.timeoutMs / 4);
        if ((await within(patience, this.#bothReach(this.#calls[side]))) === TIMED_OUT) this.release();
        return proceed();
      },
    };
  }

  /** Nobody waits from here on. */
  release(): void {
    this.#released = true;
    this.#progress.emit("change");
  }

  async #bothReach(count: number): Promise<void> {
    while (!this.#released && Math.min(...this.#calls) < count) await once(this.#progress, "change");
  }
}
