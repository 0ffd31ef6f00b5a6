// Bytes to lines of text, however the file was saved.
import { isUtf8 } from "node:buffer";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";

type Bytes = AsyncIterable<Buffer>;

/** A JSON value is parsed whole. This is half of the longest string that V8 can hold. */
export const MAX_VALUE_BYTES = 256 * 1024 * 1024;
export const TOO_LARGE =
  "a JSON value is larger than 256 MiB. Save the file with one conversation on each line";

const NEWLINE = 0x0a;

export async function* readLines(source: Bytes): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of await toUtf8(await unzip(source))) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      const tail = chunk.subarray(start, end);
      yield* decode(size === 0 ? tail : Buffer.concat([...parts, tail]));
      [parts, size, start] = [[], 0, end + 1];
    }
    parts.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > MAX_VALUE_BYTES) throw new Error(TOO_LARGE);
  }
  if (size > 0) yield* decode(Buffer.concat(parts));
}

function decode(bytes: Buffer): string[] {
  // Replacement characters would make "café" and "cafè" the same argument.
  const text = isUtf8(bytes) ? bytes.toString() : new TextDecoder("windows-1252").decode(bytes);
  // Files that were joined have a byte-order mark at each seam.
  const line = text.startsWith("\ufeff") ? text.slice(1) : text;
  if (!line.includes("\r")) return [line];
  return line.split("\r").filter((part, index) => part !== "" || index === 0);
}

async function unzip(source: Bytes): Promise<Bytes> {
  const { head, all } = await peek(source);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return all;
  // A failure of either stream surfaces where the result is read.
  return pipeline(Readable.from(all), createGunzip(), () => {});
}

async function toUtf8(source: Bytes): Promise<Bytes> {
  const { head, all } = await peek(source);
  // JSON starts with an ASCII character, so a zero byte gives UTF-16 away where there is no mark.
  if ((head[0] === 0xff && head[1] === 0xfe) || head[1] === 0) return transcode(all, false);
  if ((head[0] === 0xfe && head[1] === 0xff) || head[0] === 0) return transcode(all, true);
  return all;
}

async function* transcode(source: Bytes, bigEndian: boolean): Bytes {
  const decoder = new TextDecoder(bigEndian ? "utf-16be" : "utf-16le");
  for await (const chunk of source) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** The first two bytes or more, and the whole stream with them put back. */
async function peek(source: Bytes): Promise<{ head: Buffer; all: Bytes }> {
  const chunks = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 2) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* all(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return { head, all: all() };
}
