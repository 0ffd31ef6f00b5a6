// JSON values from consecutive lines. The parser's errors quote the input, secrets included, so they are reworded.
import { Tokenizer, TokenParser, TokenType, type ParsedTokenInfo } from "@streamparser/json";
import { parseExact } from "#core";

/** What was expected, by the token before the fault. */
const EXPECTED: Partial<Record<TokenType, string>> = {
  [TokenType.COLON]: "expected a value",
  [TokenType.LEFT_BRACKET]: 'expected a value or "]"',
  [TokenType.LEFT_BRACE]: 'expected a name in double quotes, or "}"',
  [TokenType.COMMA]: "expected a name in double quotes, or a value, after the comma",
};

export type Scanned = { value: unknown } | { column: number; problem: string };

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return parseExact(digits) as number;
  }
}

/** Cuts the objects and lists out of consecutive lines. After a problem it must be replaced. */
export class Scanner {
  readonly #tokenizer = new ExactTokenizer();
  readonly #parser = new TokenParser({ paths: ["$"], separator: "" });
  readonly #found: Scanned[] = [];
  /** The last token of the open value. */
  #last: TokenType | undefined;
  /** In bytes, as the tokenizer counts. */
  #tokenStart = 0;
  #lineStart = 0;

  constructor() {
    this.#tokenizer.onToken = (token) => this.#take(token);
    this.#parser.onValue = ({ value }) => {
      this.#found.push({ value });
      this.#last = undefined;
    };
  }

  /** Whether a value has begun and not yet ended. */
  get open(): boolean {
    return this.#last !== undefined;
  }

  scan(line: string): Scanned[] {
    const bytes = Buffer.from(`${quoteNonFinite(line)}\n`);
    try {
      this.#tokenizer.write(bytes);
    } catch (error) {
      this.#found.push(this.#explain(String(error), bytes));
    }
    this.#lineStart += bytes.length;
    return this.#found.splice(0);
  }

  #take(info: ParsedTokenInfo): void {
    const { token, offset } = info;
    this.#tokenStart = offset;
    if (!this.open && token === TokenType.COMMA) return;
    if (!this.open && token !== TokenType.LEFT_BRACE && token !== TokenType.LEFT_BRACKET) {
      throw new SyntaxError("Only objects and lists are records.");
    }
    this.#last ??= token;
    this.#parser.write(info);
    if (this.open) this.#last = token;
  }

  #explain(message: string, line: Buffer): Scanned {
    const [, position, state = ""] = /chunk position "(\d+)".* in state (\w+)$/.exec(message) ?? [];
    const at = position === undefined ? this.#tokenStart - this.#lineStart : Number(position);
    const column = line.toString("utf8", 0, at).length + 1;
    if (this.#last === undefined) return { column, problem: 'expected "{" or "["' };
    const problem = state.startsWith("STRING")
      ? "a string is cut short, or holds an unescaped character"
      : (EXPECTED[this.#last] ?? "expected a comma, a colon or a closing bracket");
    return { column, problem };
  }
}

/** Python's json module writes these numbers bare. */
function quoteNonFinite(line: string): string {
  if (!/NaN|Infinity/.test(line)) return line;
  let inString = false;
  return line.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') inString = !inString;
    return inString || !/^[-NI]/.test(token) ? token : `"${token}"`;
  });
}
