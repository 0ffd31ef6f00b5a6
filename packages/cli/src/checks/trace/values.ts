// How a tool's results and errors go into a trace, and come out again.
import { isDeepStrictEqual } from "node:util";
import * as core from "#core";
import type { Kept, Thrown } from "./format.js";

type Redact = (value: unknown) => unknown;

/** A text this short is never cut. */
const PIECE = 64;

export class Keeper {
  /** Some secret has been masked. */
  masked = false;

  /** `undefined` if the value cannot be kept. */
  keep(value: unknown, redact: Redact): Kept | undefined {
    if (value === undefined) return {};
    const encoded = core.encodeResult(value);
    if (encoded === undefined) return undefined;
    // Shown the whole value first, the call's redactor knows each secret wherever it recurs.
    redact(value);
    const copy = this.#mask(core.decodeResult(encoded), redact, new Set());
    return isPlainJson(copy) ? { json: copy } : { encoded: core.encodeResult(copy) };
  }

  keepError(error: unknown, redact: Redact): Thrown {
    const message = this.#maskText(core.messageOf(error), redact);
    if (typeof error !== "object" || error === null) return { name: "Error", message };
    const name: unknown = Reflect.get(error, "name");
    return {
      name: typeof name === "string" ? name : "Error",
      message,
      fields: this.keep(fieldsOf(error), redact),
    };
  }

  /** Masks, in place, what the guard's traces mask. Unlike them it keeps types, and long values whole. */
  #mask(value: unknown, redact: Redact, seen: Set<unknown>): unknown {
    if (typeof value === "string") return this.#maskText(value, redact);
    if (typeof value !== "object" || value === null || seen.has(value) || ArrayBuffer.isView(value))
      return value;
    seen.add(value);
    const field = (name: unknown, item: unknown): unknown => {
      const isSecret = typeof name === "string" && item != null && holds(redact({ [name]: 0 }), core.MASK);
      this.masked ||= isSecret;
      return isSecret ? core.MASK : this.#mask(item, redact, seen);
    };
    if (value instanceof Set) return new Set([...value].map((item) => field(undefined, item)));
    if (value instanceof Map) for (const [name, item] of value) value.set(name, field(name, item));
    else for (const [name, item] of Object.entries(value)) Reflect.set(value, name, field(name, item));
    return value;
  }

  #maskText(text: string, redact: Redact): string {
    const redacted = String(redact(text));
    if (redacted === text) return text;
    // The redactor cuts a long text short, and a secret may lie past the cut.
    const isLong = redacted.includes(core.CUT);
    const json = isLong ? parseObject(text) : undefined;
    if (json) {
      const plain = JSON.stringify(json);
      const masked = JSON.stringify(this.#mask(json, redact, new Set()));
      return masked === plain ? text : masked;
    }
    if (isLong && text.length > PIECE) {
      const middle = text.indexOf(" ", text.length / 2);
      const cut = middle > 0 ? middle : text.length >> 1;
      return this.#maskText(text.slice(0, cut), redact) + this.#maskText(text.slice(cut), redact);
    }
    this.masked = true;
    return redacted;
  }
}

/** Whether a redacted value holds the redactor's mark. */
export function holds(value: unknown, mark: string): boolean {
  return JSON.stringify(value)?.includes(mark) ?? false;
}

function parseObject(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function isPlainJson(value: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(JSON.stringify(value)), value);
  } catch {
    return false;
  }
}

/**
 * What a caller may look at to decide on a retry: `code`, `status`, a framework's marks (which may be getters).
 * Other objects are left out, since an HTTP client's error holds the whole request, credentials and all.
 */
function fieldsOf(error: object): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (let from = error; from && from !== Object.prototype; from = Object.getPrototypeOf(from) as object) {
    for (const name of Object.getOwnPropertyNames(from)) {
      if (["name", "message", "stack"].includes(name)) continue;
      try {
        const value: unknown = Reflect.get(error, name);
        const isData = ["string", "number", "boolean"].includes(typeof value) || Array.isArray(value);
        if (isData && core.encodeResult(value) !== undefined) fields[name] = value;
      } catch {
        // A getter that throws has nothing to keep.
      }
    }
  }
  return fields;
}

export function restore(kept: Kept | undefined): unknown {
  return kept?.encoded === undefined ? structuredClone(kept?.json) : core.decodeResult(kept.encoded);
}

const CLASSES = new Map<string, unknown>(Object.entries({ ...core, TypeError, RangeError, SyntaxError }));

/** Onceward's errors and the language's keep their class. Any other keeps its name. */
export function restoreError({ name, message, fields }: Thrown): Error {
  const known = CLASSES.get(name);
  const isClass = typeof known === "function" && known.prototype instanceof Error;
  const error = isClass ? new (known as ErrorConstructor)(message) : new Error(message);
  return Object.assign(error, restore(fields), { name });
}
