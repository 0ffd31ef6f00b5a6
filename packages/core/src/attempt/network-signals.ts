import { isAbort, isDropped, isTransient, isTransientStatus } from "../decide/error-kind.js";
import type { Answer, Send } from "../http/watcher.js";

/** What an attempt's requests, reads included, say about its error. It is itself the `Send` of every read. */
export class NetworkSignals implements Send {
  readonly write = false;
  readonly provider = undefined;
  readonly hold = false;
  readonly inspect = false;
  sawAnswer = false;
  /** Some request timed out, was aborted or lost its connection. */
  sawDrop = false;
  /** The last request to end failed in a way that may pass. */
  transient = false;
  retryAfterMs: number | undefined;

  answer({ status, undecided, retryAfterMs }: Answer): void {
    this.sawAnswer = true;
    if (status === 408 || status === 504) this.sawDrop = true;
    this.transient = isTransientStatus(status) || (undecided === true && status === 409);
    this.retryAfterMs = this.transient ? retryAfterMs : undefined;
  }

  fail(error: unknown, sent: boolean): void {
    if (sent || isDropped(error)) this.sawDrop = true;
    this.transient = !isAbort(error) && (sent || isTransient(error));
    this.retryAfterMs = undefined;
  }

  admit(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  describe(): void {}

  takeFault(): undefined {}

  unseen(): void {}
}
