import type { Writable } from "node:stream";

export const MAX_LINE_MIB = 64;
export const MAX_LINE_BYTES = MAX_LINE_MIB * 1024 * 1024;
/** Enough of each end of a line to find its id. */
const EDGE_BYTES = 256;
const NEWLINE = 0x0a;

export interface Line {
  /** Of a line that is too long, only its two ends. */
  text: string;
  tooLong?: boolean;
}

/** A line that is too long is never held whole. Blank lines are left out. */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer): void => {
    pieces.push(piece);
    length += piece.length;
    if (length <= MAX_LINE_BYTES) return;
    pieces = [Buffer.concat(pieces, EDGE_BYTES), Buffer.concat(pieces.slice(-2)).subarray(-EDGE_BYTES)];
  };
  function* take(): Generator<Line> {
    const line = { text: Buffer.concat(pieces).toString().trim(), tooLong: length > MAX_LINE_BYTES };
    [pieces, length] = [[], 0];
    if (line.text !== "" || line.tooLong) yield line;
  }
  for await (const chunk of stream) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      add(chunk.subarray(start, end));
      yield* take();
    }
    add(chunk.subarray(start));
  }
  yield* take();
}

/** Each write resolves once its line has left, or its reader has gone. It is bound now, whatever becomes of `write`. */
export function lineWriter(stream: Writable): (line: string) => Promise<void> {
  const write = stream.write.bind(stream);
  return (line) => new Promise((resolve) => write(`${line}\n`, () => resolve()));
}
