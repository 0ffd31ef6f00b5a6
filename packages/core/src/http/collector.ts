import { isUtf8 } from "node:buffer";
import { clearTimeout, setImmediate, setTimeout } from "node:timers";
import { describeBody, type Outgoing, type RequestContent } from "./content.js";
import type { Body } from "./digest.js";

/** How much of a streamed body is kept for its digest. Keys depend on it, so it must never change. */
export const PREFIX_BYTES = 1024 * 1024;

/** How long we wait on a peer that may be waiting on us: a body that stalls, an answer that trickles. */
const PATIENCE_MS = 1000;

/** How long a body may trickle, before we stop holding it for its digest. */
const TRICKLE_MS = 10_000;

/** Above what a model's API accepts, and far below the longest string. */
const MAX_TEXT_BYTES = 64 * 1024 * 1024;

/** `text` is all of the body, if it came whole and is text. */
export interface Described extends RequestContent {
  text?: string | undefined;
}

export function describe(outgoing: Outgoing, body: Body): Described {
  const { data, partial } = body;
  const isText = !partial && (typeof data === "string" || (data.length <= MAX_TEXT_BYTES && isUtf8(data)));
  return { ...describeBody(outgoing, body), text: isText ? data.toString() : undefined };
}

/** Gathers a body as it is written, up to the point where its digest is settled. */
export class Collector {
  readonly chunks: Buffer[] = [];
  #size = 0;
  #since: number | undefined;

  /** Takes a copy, since a writer may reuse its buffer. */
  add(chunk: string | Uint8Array, encoding?: BufferEncoding): void {
    const copy = typeof chunk === "string" ? Buffer.from(chunk, encoding) : Buffer.from(chunk);
    if (copy.length === 0) return;
    this.#since ??= performance.now();
    this.chunks.push(copy);
    this.#size += copy.length;
  }

  /** A body that comes in one piece is in memory already, so it counts whole at any size. */
  get full(): boolean {
    return this.#size > PREFIX_BYTES && this.chunks.length > 1;
  }

  get overdue(): boolean {
    return this.#since !== undefined && performance.now() - this.#since > TRICKLE_MS;
  }

  /** `stalled`: more is to come, and we wait for it no longer. */
  body(type: string | undefined, stalled = false): Body {
    const [only, ...others] = this.chunks;
    const data =
      others.length === 0 ? (only ?? "") : Buffer.concat(this.chunks, Math.min(this.#size, PREFIX_BYTES));
    return { data, type, partial: stalled || this.full };
  }
}

/** Describes a body that is not held, once, as soon as enough of it has passed. */
export class Tap {
  #collector: Collector | undefined = new Collector();

  constructor(
    private readonly outgoing: Outgoing,
    private readonly tell: (described: Described) => void,
  ) {}

  add(chunk: string | Uint8Array, encoding?: BufferEncoding): void {
    this.#collector?.add(chunk, encoding);
    if (this.#collector?.full) this.finish(true);
  }

  /** Unless it has `ended`, the body counts as far as it got. */
  finish(ended: boolean): void {
    const body = this.#collector?.body(this.outgoing.header("content-type"), !ended);
    this.#collector = undefined;
    if (body) this.tell(describe(this.outgoing, body));
  }
}

/** The promise's value, or `undefined` once it has stalled. */
export function patiently<T>(promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = whenStalled(() => resolve(undefined));
    void promise.then(resolve, reject).finally(cancel);
  });
}

/** Calls back once our patience has run out, unless the returned function is called first. */
export function whenStalled(callback: () => void): () => void {
  let waiting = true;
  // Timers run before I/O. After a busy spell, what arrived meanwhile gets its turn first.
  const timer = setTimeout(() => setImmediate(() => waiting && callback()), PATIENCE_MS);
  return () => {
    waiting = false;
    clearTimeout(timer);
  };
}
