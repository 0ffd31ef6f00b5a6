// JSON's grammar, checked a line at a time: no token spans two lines. JSON.parse cannot say where a value
// ends in a stream, and its errors quote the input, secrets included.

const TOKEN =
  /[ \t]*([[\]{}:,"]|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity|$)/y;
// eslint-disable-next-line no-control-regex -- JSON forbids them in a string
const STRING_PART = /[^"\\\u0000-\u001f]*(?:(")|\\(?:["\\/bfnrt]|u[\da-fA-F]{4}))/y;

const EXPECTED = {
  root: 'expected "{" or "["',
  value: "expected a value",
  item: 'expected a value or "]"',
  key: "expected a name in double quotes after the comma",
  nextItem: "expected a value after the comma",
  member: 'expected a name in double quotes, or "}"',
  colon: 'expected ":"',
  next: "expected a comma or a closing bracket",
};

type State = keyof typeof EXPECTED;

export type Scanned = { text: string } | { column: number; problem: string };

/** Cuts the objects and lists out of consecutive lines. After a problem it must be replaced. */
export class Scanner {
  #state: State = "root";
  readonly #closers: string[] = [];
  #parts: string[] = [];

  /** Whether a value has begun and not yet ended. */
  get open(): boolean {
    return this.#state !== "root";
  }

  *scan(line: string): Generator<Scanned> {
    let from = 0;
    for (let at = 0; ;) {
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(line)?.[1];
      if (token === "") break;
      const start = token ? TOKEN.lastIndex - token.length : at + line.slice(at).search(/[^ \t]/);
      const state = token === undefined ? undefined : this.#after(token);
      if (token === undefined || state === undefined) {
        return yield { column: start + 1, problem: EXPECTED[this.#state] };
      }
      at = token === '"' ? endOfString(line, start + 1) : start + token.length;
      if (at === -1) {
        return yield {
          column: start + 1,
          problem: "this string is cut short, or holds an unescaped character",
        };
      }
      if (!this.open) from = start;
      else if (state === "root") yield { text: this.#parts.splice(0).join("") + line.slice(from, at) };
      else if (/^(NaN|-?Infinity)$/.test(token)) {
        // Python's json module writes these bare.
        this.#parts.push(line.slice(from, start), `"${token}"`);
        from = at;
      }
      this.#state = state;
    }
    if (this.open) this.#parts.push(line.slice(from));
  }

  #after(token: string): State | undefined {
    const state = this.#state;
    const closer = this.#closers.at(-1);
    if (token === closer && (state === "next" || state === "item" || state === "member")) {
      this.#closers.pop();
      return this.#closers.length === 0 ? "root" : "next";
    }
    if (state === "key" || state === "member") return token === '"' ? "colon" : undefined;
    if (state === "colon") return token === ":" ? "value" : undefined;
    if (state === "next") return token === "," ? (closer === "}" ? "key" : "nextItem") : undefined;
    if (token === "{" || token === "[") {
      this.#closers.push(token === "{" ? "}" : "]");
      return token === "{" ? "member" : "item";
    }
    if (state === "root") return token === "," ? "root" : undefined;
    return "]}:,".includes(token) ? undefined : "next";
  }
}

function endOfString(line: string, from: number): number {
  STRING_PART.lastIndex = from;
  for (let part = STRING_PART.exec(line); part; part = STRING_PART.exec(line)) {
    if (part[1]) return STRING_PART.lastIndex;
  }
  return -1;
}
