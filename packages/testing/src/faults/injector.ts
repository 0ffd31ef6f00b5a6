import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import type { Evidence, HookedAttempt, HookedCall } from "#core";
import { faultOf } from "../network/fault.js";
import { type Mishap, socketError } from "../network/mishap.js";
import { never, type Delivery, type Script } from "../stage/delivery.js";
import { nameRequest, type Spot, type Strike } from "./plan.js";
import { Survey, type Write } from "./survey.js";

const currentCall = new AsyncLocalStorage<HookedCall>();

interface Late {
  write: Write;
  attempt: HookedAttempt;
  land(): Promise<void>;
}

/** The attempt that a fault met. */
export interface Struck {
  attempt: string;
  /** The fault took the place of the tool's body. */
  skippedBody: boolean;
  /** The attempts that the same write took with no fault. */
  baseline: readonly Evidence.AttemptEvidence[];
}

/** Injects one fault, once, at one write or at one of its requests. */
export class Injector {
  /** Set only once the fault has really happened. */
  fired = false;
  at: Spot;
  /** Absent until the fault is spent. */
  struck: Struck | undefined;
  #late: Late | undefined;
  #landing: Promise<void> | undefined;
  readonly #survey = new Survey();
  readonly #strike: Strike;

  constructor(strike: Strike) {
    this.#strike = strike;
    this.at = strike.at;
  }

  script(delivery: Delivery): Script {
    return {
      call: (call, proceed) => currentCall.run(call, proceed),
      body: (attempt, proceed) => this.#body(attempt, proceed, delivery),
      request: (attempt, request) => {
        const write = this.#survey.noteRequest(attempt, request);
        if (!this.#hits(write, write.requests.length)) return undefined;
        this.#spend(attempt);
        this.at = { ...this.at, request: nameRequest(write, write.requests.length) };
        return faultOf(this.#mishap(write, attempt, delivery));
      },
    };
  }

  /** Lets a write that was held up arrive. */
  async land(): Promise<void> {
    if (this.#late) await (this.#landing ??= this.#late.land());
  }

  #hits(write: Write, request: number | undefined): boolean {
    return !this.struck && this.#strike.request === request && this.#strike.aimsAt(write);
  }

  #spend({ id }: HookedAttempt, skippedBody = false): void {
    this.struck = { attempt: id, skippedBody, baseline: this.#strike.baseline };
  }

  async #body(attempt: HookedAttempt, proceed: () => Promise<unknown>, delivery: Delivery): Promise<unknown> {
    const write = this.#survey.writeOf(attempt);
    if (this.#hits(write, undefined)) return this.#functionFault(write, attempt, proceed, delivery);
    try {
      return await proceed();
    } finally {
      if (this.#isRetry(write, attempt)) await this.land();
    }
  }

  /** Another attempt of the write that is held up, or the same attempt if its client sent the request again. */
  #isRetry(write: Write, attempt: HookedAttempt): boolean {
    if (this.#late?.write !== write) return false;
    const { request = Infinity } = this.#strike;
    return (
      this.#late.attempt !== attempt || write.requests.includes(write.requests[request - 1] ?? "", request)
    );
  }

  #mishap(write: Write, attempt: HookedAttempt, delivery: Delivery): Mishap {
    const after = async (): Promise<void> => void (this.fired = true);
    switch (this.#strike.fault) {
      case "failure_before":
        this.fired = true;
        return { type: "refuse" };
      case "rate_limited":
        this.fired = true;
        return { type: "answer", status: 429 };
      case "server_error":
        if (this.at.committed) return { type: "answer", status: 503, after };
        this.fired = true;
        return { type: "answer", status: 503 };
      case "lost_ack":
        return { type: "drop", after };
      case "crash_after_write":
        return { type: "drop", after: () => this.#crash(delivery, attempt) };
      case "late_arrival":
        return { type: "delay", schedule: (land) => this.#holdUp({ write, attempt, land }) };
    }
  }

  async #functionFault(
    write: Write,
    attempt: HookedAttempt,
    proceed: () => Promise<unknown>,
    delivery: Delivery,
  ): Promise<unknown> {
    const { fault } = this.#strike;
    const call = currentCall.getStore();
    const tookEffect = (result: unknown): boolean => !call?.read(result).isError;
    if (fault === "failure_before") {
      this.#spend(attempt, true);
      this.fired = true;
      await attempt.traceTrueOutcome("failed");
      throw socketError("connect", "ECONNREFUSED");
    }
    if (fault === "late_arrival") {
      this.#spend(attempt);
      const land = AsyncResource.bind(async () => {
        // A late write that the service turns down, as a unique index would, has had no effect.
        await attempt.traceTrueOutcome(
          (await proceed().then(tookEffect, () => false)) ? "success" : "failed",
        );
      });
      this.#holdUp({ write, attempt, land });
      throw socketError("read", "ETIMEDOUT");
    }
    // An attempt that fails by itself has no answer to lose, so the fault waits for the next.
    const result = await proceed();
    if (this.struck || !tookEffect(result)) return result;
    this.#spend(attempt);
    await attempt.traceTrueOutcome("success");
    if (fault === "crash_after_write") return this.#crash(delivery, attempt);
    this.fired = true;
    throw socketError("read", "ECONNRESET");
  }

  #holdUp(late: Late): void {
    this.fired = true;
    this.#late = late;
  }

  async #crash(delivery: Delivery, attempt: HookedAttempt): Promise<never> {
    // The injector's knowledge is stored first; a real crash would leave the trace with less.
    await delivery.flush();
    this.fired = true;
    delivery.kill(attempt);
    return never();
  }
}
