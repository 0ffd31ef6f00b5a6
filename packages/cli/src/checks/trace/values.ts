// How a tool's results and errors go into a trace, and come out again.
import { isDeepStrictEqual } from "node:util";
import * as core from "#core";
import type { Kept, Thrown } from "./format.js";

type Redact = (value: unknown) => unknown;

export class Keeper {
  /** Some secret has been masked. */
  masked = false;

  /** `undefined` if the value cannot be kept. */
  keep(value: unknown, redact: Redact): Kept | undefined {
    if (value === undefined) return {};
    const encoded = core.encodeResult(value);
    if (encoded === undefined) return undefined;
    const copy = this.#mask(core.decodeResult(encoded), redact, new Set());
    return isPlainJson(copy) ? { json: copy } : { encoded: core.encodeResult(copy) };
  }

  keepError(error: unknown, redact: Redact): Thrown {
    const message = String(this.#mask(core.messageOf(error), redact, new Set()));
    if (typeof error !== "object" || error === null) return { name: "Error", message };
    const fields = this.keep(fieldsOf(error), redact);
    return { name: String(Reflect.get(error, "name") ?? "Error"), message, fields };
  }

  /** Masks, in place, what the guard's traces mask. Unlike them it shortens nothing, and keeps types. */
  #mask(value: unknown, redact: Redact, seen: Set<unknown>): unknown {
    if (typeof value === "string") return this.#unlessSecret(value, redact(value));
    if (typeof value !== "object" || value === null || seen.has(value) || ArrayBuffer.isView(value))
      return value;
    seen.add(value);
    const inner = (item: unknown): unknown => this.#mask(item, redact, seen);
    const field = (name: unknown, item: unknown): unknown =>
      typeof name === "string" && holdsMask(redact({ [name]: "x" })) && item != null
        ? this.#unlessSecret(item, core.MASK)
        : inner(item);
    if (value instanceof Set) return new Set([...value].map(inner));
    if (value instanceof Map) for (const [name, item] of value) value.set(name, field(name, item));
    else for (const [name, item] of Object.entries(value)) Reflect.set(value, name, field(name, item));
    return value;
  }

  #unlessSecret(value: unknown, redacted: unknown): unknown {
    if (redacted === value || !holdsMask(redacted)) return value;
    this.masked = true;
    return redacted;
  }
}

export function holdsMask(value: unknown): boolean {
  return JSON.stringify(value)?.includes(core.MASK) ?? false;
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
