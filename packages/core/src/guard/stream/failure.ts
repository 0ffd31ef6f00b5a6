import { hasMethod } from "../../base/values.js";

// A model's stream often tells of a failure and then ends cleanly. These are the ways in which it tells.

const FAILED_PARTS: ReadonlySet<unknown> = new Set(["error", "abort", "response.failed"]);
/** Mastra's. A tripwire withholds the answer. */
const FAILED_STATUSES: ReadonlySet<unknown> = new Set(["failed", "canceled", "tripwire"]);

const OPENS_AS_EVENTS = /^(?:data|event|id|retry|):/;
const FAILED_EVENT =
  /\n(?:event: ?error\r?\n|data: ?\{"(?:type":"(?:error|abort|response\.failed)"|error":[{"]))/;
/** Longer than any match of `FAILED_EVENT`, which two chunks may share. */
const OVERLAP = 40;

/** Gives a test for the chunks of one stream, in their order: parts, or the text or bytes of server-sent events. */
export function failureTest(): (chunk: unknown) => boolean {
  let isEvents: boolean | undefined;
  let tail = "";
  return (chunk) => {
    if (typeof chunk !== "string" && !ArrayBuffer.isView(chunk)) return isFailedPart(chunk);
    if (isEvents === false) return false;
    const text = tail + textOf(chunk);
    if (text.length > "retry:".length) isEvents ??= OPENS_AS_EVENTS.test(text);
    const failed = isEvents === true && FAILED_EVENT.test(tail.length < OVERLAP ? `\n${text}` : text);
    tail = text.slice(-OVERLAP);
    return failed;
  };
}

/** For a framework's result whose readers have all reached the end. Its text shows no failure, so ask the result. */
export async function hasFailed(result: object): Promise<boolean> {
  const { errored, cancelled, status } = result as Record<string, unknown>;
  if (errored === true || cancelled === true || FAILED_STATUSES.has(status)) return true;
  if (!hasMethod(result, "consumeStream")) return false;
  let parts: AsyncIterable<unknown>;
  try {
    // The AI SDK and Mastra keep their parts, and give every reader all of them.
    parts = Reflect.get(result, "fullStream") as AsyncIterable<unknown>;
  } catch {
    // The AI SDK's low-memory result keeps none. It gives "other" if the model failed between two steps.
    return ["error", "other"].includes((await Reflect.get(result, "finishReason")) as string);
  }
  for await (const part of parts) if (isFailedPart(part)) return true;
  return false;
}

function isFailedPart(part: unknown): boolean {
  if (typeof part !== "object" || part === null) return false;
  const { type, finishReason } = part as Record<string, unknown>;
  return FAILED_PARTS.has(type) || (type === "finish" && finishReason === "error");
}

/** The patterns are ASCII, so bytes need no true decoding. */
function textOf(chunk: string | ArrayBufferView): string {
  if (typeof chunk === "string") return chunk;
  return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength).toString("latin1");
}
