import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Payload } from "./ledger.js";

/** A `POST /tickets` as the service saw it. */
export interface Arrival {
  payload: Payload;
  /** Its `Idempotency-Key`, recorded even where the service ignores keys. */
  key: string | undefined;
  headers: IncomingHttpHeaders;
  /** What the service did. Unset until it has decided. */
  outcome?: "created" | "replayed" | "mismatch" | "in_progress" | "failed";
  ticketId?: number;
  /** The service cut the socket instead of answering. */
  dropped: boolean;
}

/** What goes wrong with one request. */
export interface Fault {
  /** Awaited before the commit, which happens even if the caller has gone. Meanwhile its key gets 409. */
  beforeCommit?: () => unknown;
  /** Awaited between the commit and the answer. */
  afterCommit?: () => unknown;
  /** Cuts the socket instead of answering. */
  drop?: boolean;
  /** Answers with this status, and commits nothing. */
  fail?: { status: number; headers?: Record<string, string> };
}

export type Moment = "beforeCommit" | "afterCommit";

export interface Hold {
  /** Resolves when a request is being held. */
  reached: Promise<void>;
  release: () => void;
}

export interface FaultControls {
  /** Asks `choose` about every request that no `…Next` fault claims. Replaces the last chooser. */
  injectFaults(choose: (arrival: Arrival) => Fault | undefined): void;
  /** Commits the next `count` requests and cuts their sockets. */
  dropNextAnswer(count?: number): void;
  /** Answers the next request with `status`, and commits nothing. */
  failNext(status: number, headers?: Record<string, string>): void;
  /** Holds the next request until it is released. */
  holdNext(moment: Moment): Hold;
  delayNext(moment: Moment, ms: number): void;
}

/** `…Next` faults queue up: each is spent on one request, in order. */
export function createFaults(): { controls: FaultControls; faultFor: (arrival: Arrival) => Fault } {
  const queue: Fault[] = [];
  let chooser: ((arrival: Arrival) => Fault | undefined) | undefined;
  return {
    faultFor: (arrival) => queue.shift() ?? chooser?.(arrival) ?? {},
    controls: {
      injectFaults(choose) {
        chooser = choose;
      },
      dropNextAnswer(count = 1) {
        queue.push(...Array.from({ length: count }, () => ({ drop: true })));
      },
      failNext(status, headers) {
        queue.push({ fail: { status, headers } });
      },
      holdNext(moment) {
        const reached = signal();
        const released = signal();
        queue.push({
          [moment]: () => {
            reached.fire();
            return released.fired;
          },
        });
        return { reached: reached.fired, release: released.fire };
      },
      delayNext(moment, ms) {
        queue.push({ [moment]: () => sleep(ms) });
      },
    },
  };
}

function signal(): { fired: Promise<void>; fire: () => void } {
  let fire = (): void => {};
  const fired = new Promise<void>((resolve) => {
    fire = resolve;
  });
  return { fired, fire };
}
