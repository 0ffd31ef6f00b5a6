import { isAnyArrayBuffer } from "node:util/types";
import { Collector, describe, type Described, patiently, Tap } from "../collector.js";
import type { Outgoing } from "../content.js";
import { keptClone } from "./call.js";

type Chunks = AsyncIterator<unknown>;
type Next = Promise<IteratorResult<unknown>>;

export function isStream(body: unknown): body is AsyncIterable<unknown> {
  return typeof body === "object" && body !== null && Symbol.asyncIterator in body;
}

export function chunkBytes(chunk: unknown): Uint8Array {
  if (ArrayBuffer.isView(chunk)) return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  return isAnyArrayBuffer(chunk) ? new Uint8Array(chunk) : Buffer.from(chunk as string);
}

/** Only a Request knows its body's length, so it is the one that is sent, and a clone is read. */
export function describeRequest(original: Request, request: Outgoing): Promise<Described> {
  const chunks = (keptClone(original).body as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  return readAhead(chunks, request).then(({ described }) => {
    stop(chunks);
    return described;
  });
}

/** Reads the start of a stream, and leaves in `init` one that gives all of it. */
export function holdStream(
  init: RequestInit,
  stream: AsyncIterable<unknown>,
  request: Outgoing,
): Promise<Described> {
  const chunks = stream[Symbol.asyncIterator]();
  const ahead = readAhead(chunks, request);
  init.body = relay(chunks, async () => {
    const state = await ahead;
    const value = state.read.shift();
    if (value) return { value };
    const { pending } = state;
    state.pending = undefined;
    return pending ?? chunks.next();
  });
  return ahead.then(({ described }) => described);
}

/** Leaves in `init` a stream that is described as it passes. Never settles if it is not read to that point. */
export function tapStream(
  init: RequestInit,
  stream: AsyncIterable<unknown>,
  request: Outgoing,
): Promise<Described> {
  const chunks = stream[Symbol.asyncIterator]();
  return new Promise((resolve) => {
    const tap = new Tap(request, resolve);
    init.body = relay(chunks, async () => {
      const next = await chunks.next();
      if (next.done) tap.finish(true);
      else tap.add(chunkBytes(next.value));
      return next;
    });
  });
}

function relay(source: Chunks, read: () => Next): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller): Promise<void> {
        const next = await read();
        if (next.done) controller.close();
        else controller.enqueue(chunkBytes(next.value));
      },
      cancel: () => stop(source),
    },
    { highWaterMark: 0 },
  );
}

// Not awaited: a source may be in the middle of a read, and one branch of a tee ends only with the other.
function stop(chunks: Chunks): void {
  Promise.resolve(chunks.return?.()).catch(() => {});
}

interface ReadAhead {
  described: Described;
  read: Buffer[];
  /** The read that stalled or met the end. Whoever goes on reading starts with it. */
  pending: Next | undefined;
}

async function readAhead(chunks: Chunks, request: Outgoing): Promise<ReadAhead> {
  const collector = new Collector();
  let pending: Next | undefined;
  let stalled = false;
  while (!collector.full) {
    pending = Promise.resolve(chunks.next());
    const next = collector.overdue ? undefined : await patiently(pending);
    if (!next) {
      // If the request is refused, nobody is left to hear of this read.
      pending.catch(() => {});
      stalled = true;
    }
    if (!next || next.done) break;
    collector.add(chunkBytes(next.value));
    pending = undefined;
  }
  const described = describe(request, collector.body(request.header("content-type"), stalled));
  return { described, read: collector.chunks, pending };
}
