import { isAnyArrayBuffer } from "node:util/types";
import { Collector, whenStalled } from "./collector.js";
import { describeBody, describeDigest, describeStalled, type Described, type Outgoing } from "./content.js";
import { digestOf, readParts, startDigest } from "./digest.js";
import { requestOf, type Call } from "./fetch-call.js";
import { formParts } from "./multipart.js";

type Chunks = AsyncIterator<unknown>;

/** A Blob up to this size is read in one piece, and so can count by value. */
const SMALL_BLOB_BYTES = 1024 * 1024;

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export function isStream(body: unknown): body is AsyncIterable<unknown> {
  return typeof body === "object" && body !== null && Symbol.asyncIterator in body;
}

/**
 * Describes the body of a call that is ours to alter. Before it returns, `call.init.body` is something that
 * sends the same bytes, whatever is read here and whatever the caller does to its own copy.
 */
export function describeCall(
  call: Call & { init: RequestInit },
  request: Outgoing,
): Described | Promise<Described> {
  const { init } = call;
  const body: unknown = init.body;
  const type = request.header("content-type");
  if (typeof body === "string") return describeBody(request, { data: body, type });

  if (body === undefined || body === null) {
    const original = requestOf(call.input);
    return original?.body ? describeRequest(original, request) : describeBody(request, { data: "", type });
  }
  if (ArrayBuffer.isView(body) || isAnyArrayBuffer(body)) {
    const data = Buffer.from(bytesOf(body));
    init.body = data;
    return describeBody(request, { data, type });
  }
  if (body instanceof URLSearchParams) {
    init.body = new URLSearchParams(body);
    return describeBody(request, {
      data: body.toString(),
      type: type ?? "application/x-www-form-urlencoded",
    });
  }
  if (kindOf(body) === "FormData") return describeForm(init, body as FormData, request);
  if (kindOf(body) === "Blob" || kindOf(body) === "File") return describeBlob(body as Blob, request);
  if (isStream(body)) return describeStream(init, body, request);
  // oxlint-disable-next-line typescript/no-base-to-string -- this is what fetch sends for any other value
  return describeBody(request, { data: String(body), type });
}

function bytesOf(chunk: unknown): Uint8Array {
  if (ArrayBuffer.isView(chunk)) return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  return isAnyArrayBuffer(chunk) ? new Uint8Array(chunk) : Buffer.from(chunk as string);
}

async function describeForm(init: RequestInit, form: FormData, request: Outgoing): Promise<Described> {
  const copy = new (form.constructor as typeof FormData)();
  for (const [name, value] of form) copy.append(name, value);
  init.body = copy;
  return { content: describeDigest(request, digestOf(request.target, readParts(await formParts(copy)))) };
}

async function describeBlob(blob: Blob, request: Outgoing): Promise<Described> {
  if (blob.size <= SMALL_BLOB_BYTES) {
    const data = Buffer.from(await blob.arrayBuffer());
    return describeBody(request, { data, type: request.header("content-type") ?? blob.type });
  }
  const hash = startDigest(request.target, "bytes");
  for await (const chunk of blob.stream()) hash.update(chunk as Uint8Array);
  return { content: describeDigest(request, hash.digest("hex")) };
}

// Only the Request knows its body's length, so it is the one that is sent, and a clone is read.
async function describeRequest(original: Request, request: Outgoing): Promise<Described> {
  const chunks = (keptClone(original).body as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  const { described, pending } = await readAhead(chunks, request);
  // Not awaited: one branch of a tee is cancelled only when the other ends.
  void Promise.resolve(pending)
    .then(() => chunks.return?.())
    .catch(() => {});
  return described;
}

async function describeStream(
  init: RequestInit,
  stream: AsyncIterable<unknown>,
  request: Outgoing,
): Promise<Described> {
  const chunks = stream[Symbol.asyncIterator]();
  const ahead = readAhead(chunks, request);
  init.body = new ReadableStream(
    {
      async pull(controller): Promise<void> {
        const state = await ahead;
        let chunk: Uint8Array | undefined = state.read.shift();
        while (!chunk?.length) {
          const next = await (state.pending ?? chunks.next());
          state.pending = undefined;
          if (next.done) return controller.close();
          chunk = bytesOf(next.value);
        }
        controller.enqueue(chunk);
      },
      cancel: (reason) => void Promise.resolve(chunks.return?.(reason)).catch(() => {}),
    },
    { highWaterMark: 0 },
  );
  return (await ahead).described;
}

interface ReadAhead {
  described: Described;
  read: Buffer[];
  /** The read that stalled, ended the stream or failed. Whoever goes on reading starts with it. */
  pending: Promise<IteratorResult<unknown>> | undefined;
}

async function readAhead(chunks: Chunks, request: Outgoing): Promise<ReadAhead> {
  const collector = new Collector();
  let pending: ReadAhead["pending"];
  while (!collector.full) {
    pending = Promise.resolve(chunks.next());
    const next = await patiently(pending);
    if (!next) return { described: describeStalled(request), read: collector.chunks, pending };
    if (next.done) break;
    collector.add(bytesOf(next.value));
    pending = undefined;
  }
  const described = describeBody(request, collector.body(request.header("content-type"), true));
  return { described, read: collector.chunks, pending };
}

/** The promise's value, or `undefined` once it has stalled. */
function patiently<T>(promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = whenStalled(() => resolve(undefined));
    void promise.then(resolve, reject).finally(cancel);
  });
}

const clones = new WeakMap<object, object[]>();

/** Some versions of Node cancel the original's body when a clone is collected, so the two live equally long. */
export function keptClone<T extends { clone(): T }>(original: T): T {
  const clone = original.clone();
  clones.set(original, [...(clones.get(original) ?? []), clone]);
  return clone;
}
