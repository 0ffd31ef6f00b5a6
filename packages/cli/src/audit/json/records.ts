// Lines to JSON values: one on each line, one over many lines, or any mix. A broken one costs only itself.
import { parseExact } from "#core";
import { MAX_VALUE_SIZE, TOO_LARGE } from "./lines.js";
import { Scanner } from "./syntax.js";

export interface JsonRecord {
  line: number;
  value: unknown;
  /** The length of its text. */
  size: number;
}

export interface Broken {
  line: number;
  problem: string;
}

interface Line {
  number: number;
  text: string;
}

const CUT_SHORT = "not valid JSON: it is cut short";

export async function* readRecords(lines: AsyncIterable<string>): AsyncGenerator<JsonRecord | Broken> {
  const splitter = new Splitter();
  let number = 0;
  for await (const text of lines) {
    number += 1;
    if (text.trim() !== "") yield* splitter.push({ number, text });
  }
  yield* splitter.end();
}

export function tryParse(text: string): unknown {
  try {
    return parseExact(text);
  } catch {
    return undefined;
  }
}

function indentOf({ text }: Line): number {
  return text.search(/\S/);
}

class Splitter {
  #scanner = new Scanner();
  /** The lines of the open value. If it was only a line cut short, the rest of them are read again. */
  #held: Line[] = [];
  #heldSize = 0;
  /** A broken value whose remaining lines are being passed over. */
  #skipping: { broken: Broken; indent: number; first: number; last: number } | undefined;

  *push(line: Line): Generator<JsonRecord | Broken> {
    if (this.#skipping && (indentOf(line) > this.#skipping.indent || /^\s*[\]}]/.test(line.text))) {
      this.#skipping.last = line.number;
      return;
    }
    yield* this.#endSkipping();
    const value = this.#scanner.open ? undefined : tryParse(line.text);
    if (value !== undefined && /^\s*[[{]/.test(line.text)) {
      return yield { line: line.number, value, size: line.text.length };
    }
    this.#held.push(line);
    this.#heldSize += line.text.length;
    if (this.#heldSize > MAX_VALUE_SIZE) throw new Error(TOO_LARGE);
    for (const scanned of this.#scanner.scan(line.text)) {
      if ("problem" in scanned) {
        return yield* this.#recover(line, `not valid JSON at column ${scanned.column}: ${scanned.problem}`);
      }
      const size = this.#heldSize;
      const [first = line] = this.#release();
      this.#held.push(line);
      yield { line: first.number, value: scanned.value, size };
    }
    if (!this.#scanner.open) this.#release();
  }

  *end(): Generator<JsonRecord | Broken> {
    for (let last = this.#held.at(-1); last; last = this.#held.at(-1)) yield* this.#recover(last, CUT_SHORT);
    yield* this.#endSkipping();
  }

  *#recover(at: Line, problem: string): Generator<JsonRecord | Broken> {
    const lines = this.#release();
    const [first = at] = lines;
    const indent = indentOf(first);
    // A record of its own starts no deeper than the broken one, and is not followed by a list's comma.
    const next = lines.findIndex(
      (line) =>
        line !== first && indentOf(line) <= indent && /^\s*[[{]/.test(line.text) && !/,\s*$/.test(line.text),
    );
    const last = (lines[next - 1] ?? at).number;
    const broken = { line: last, problem: next === -1 ? problem : CUT_SHORT };
    this.#scanner = new Scanner();
    this.#skipping = { broken, indent, first: first.number, last };
    if (next !== -1) for (const line of lines.slice(next)) yield* this.push(line);
  }

  *#endSkipping(): Generator<Broken> {
    if (!this.#skipping) return;
    const { broken, first, last } = this.#skipping;
    this.#skipping = undefined;
    yield first === last
      ? broken
      : { ...broken, problem: `${broken.problem} (lines ${first} to ${last} are left out)` };
  }

  #release(): Line[] {
    this.#heldSize = 0;
    return this.#held.splice(0);
  }
}
