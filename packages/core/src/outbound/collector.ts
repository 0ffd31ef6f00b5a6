import { clearTimeout, setImmediate, setTimeout } from "node:timers";
import type { Body } from "./digest.js";

/** How much of a streamed body is kept for its digest. Keys depend on it, so it must never change. */
export const PREFIX_BYTES = 1024 * 1024;

/** How long we wait on a peer that may be waiting on us: a body that stalls, an answer that trickles. */
const PATIENCE_MS = 1000;

/** Gathers a body as it is written, up to the point where its digest is settled. */
export class Collector {
  readonly chunks: Buffer[] = [];
  #size = 0;

  /** Takes a copy, since a writer may reuse its buffer. */
  add(chunk: string | Uint8Array, encoding?: BufferEncoding): void {
    const copy = typeof chunk === "string" ? Buffer.from(chunk, encoding) : Buffer.from(chunk);
    if (copy.length === 0) return;
    this.chunks.push(copy);
    this.#size += copy.length;
  }

  /** A body that comes in one piece is in memory already, so it counts whole at any size. */
  get full(): boolean {
    return this.#size > PREFIX_BYTES && this.chunks.length > 1;
  }

  body(type: string | undefined, ended: boolean): Body {
    const length = this.full ? PREFIX_BYTES : this.#size;
    return { data: Buffer.concat(this.chunks, length), type, partial: this.full || !ended };
  }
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
