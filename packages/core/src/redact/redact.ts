import { types } from "node:util";
import { messageOf } from "../base/errors.js";
import { bytesOf, classNameOf, hasMethod, isLive, isPlainObject, setField } from "../base/values.js";
import { LIMITS } from "../base/limits.js";
import type { ErrorReport } from "../formats/report.js";
import { MASK, maskEmbedded, maskRequest } from "./secrets.js";

export { MASK };
export const CUT = "[cut]";

const SECRET_NAME =
  /passw(?:or)?d|passphrase|secret|token$|apikey|privatekey|accesskey|signingkey|authorization|credential|cookie|cardnumber|creditcard|connectionstring|^(?:auth|bearer|cvc|cvv|jwt|otp|pin|pwd|ssn)$/;
/** A shorter secret would be found inside too much innocent text. */
const MIN_SECRET_LENGTH = 4;
const MAX_DEPTH = 32;
const ABRIDGED = 1000;
const MAX_SECRETS = 100;
/** How far past the cut a text is searched, for a secret that lies across it. */
const OVERHANG = 1024;

export interface Redactor {
  /** A copy that is plain JSON, masked and bounded. It never throws. */
  value(value: unknown): unknown;
  /** For the values of one call: what is masked in one of them is masked in the later ones too. */
  masker(): Masker;
}

export function createRedactor(redact?: readonly string[] | "all"): Redactor {
  const named = new Set(redact === "all" ? [] : redact?.map(normalName));
  const verdicts = new Map<string, boolean>();
  const isSecret = (name: string): boolean => {
    let secret = verdicts.get(name);
    if (secret !== undefined) return secret;
    secret = named.has(normalName(name)) || SECRET_NAME.test(normalName(name));
    if (verdicts.size < 10_000 && name.length < 100) verdicts.set(name, secret);
    return secret;
  };
  const masker = (): Masker => new Masker(redact === "all" ? undefined : isSecret);
  return { masker, value: (value) => masker().value(value) };
}

/** A traced value with each long text shortened. It is the same object if there is none. */
export function abridge(value: unknown): unknown {
  if (typeof value === "string") return value.length > ABRIDGED ? value.slice(0, ABRIDGED) + CUT : value;
  if (typeof value !== "object" || value === null) return value;
  let copy: Record<string, unknown> | undefined;
  for (const name of Object.keys(value)) {
    const field = (value as Record<string, unknown>)[name];
    const short = abridge(field);
    if (short === field) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    setField(copy, name, short);
  }
  return copy ?? value;
}

function normalName(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, "");
}

export class Masker {
  /** Absent: everything is secret. */
  private readonly isSecret: ((name: string) => boolean) | undefined;
  private secrets: Set<string> | undefined;
  private budget = 0;
  private masked = 0;

  constructor(isSecret: ((name: string) => boolean) | undefined) {
    this.isSecret = isSecret;
  }

  value(value: unknown): unknown {
    if (!this.isSecret) return value === undefined ? undefined : MASK;
    const known = this.secrets?.size;
    const copy = this.start(value);
    // A secret that was met late may have been copied earlier, under an innocent name.
    return this.secrets?.size === known ? copy : this.start(value);
  }

  /** Text that is no value of the tool's, such as a path: only known secrets are taken out. */
  scrub(text: string): string {
    if (!this.secrets) return text;
    if (this.secrets.has(text)) return MASK;
    for (const secret of this.secrets) {
      if (secret.length >= MIN_SECRET_LENGTH) text = text.replaceAll(secret, MASK);
    }
    return text;
  }

  error(error: unknown): ErrorReport {
    const message = maskRequest(String(this.value(messageOf(error))));
    try {
      const { name, code } = Object(error) as { name?: unknown; code?: unknown };
      const report = { name: typeof name === "string" ? name.slice(0, LIMITS.name) : "Error", message };
      return typeof code === "string" ? { ...report, code: code.slice(0, LIMITS.name) } : report;
    } catch {
      return { name: "Error", message };
    }
  }

  private start(value: unknown): unknown {
    this.budget = LIMITS.traced;
    return this.copy(value, []);
  }

  private copy(value: unknown, ancestors: object[]): unknown {
    this.budget -= 4;
    switch (typeof value) {
      case "string":
        return this.text(value, ancestors);
      case "number":
        if (this.secrets?.has(String(value))) return MASK;
        return Number.isFinite(value) ? value : String(value);
      case "bigint":
        return this.text(String(value), ancestors);
      case "function":
      case "symbol":
        return `[${typeof value}]`;
      case "object":
        break;
      default:
        return value;
    }
    if (value === null) return null;
    if (ancestors.includes(value)) return "[circular]";
    if (ancestors.length >= MAX_DEPTH) return CUT;
    const depth = ancestors.push(value);
    try {
      return this.object(value, ancestors);
    } catch {
      return "[unreadable]";
    } finally {
      ancestors.length = depth - 1;
    }
  }

  private object(value: object, ancestors: object[]): unknown {
    if (Array.isArray(value)) return this.list(isPairs(value) ? this.maskPairs(value) : value, ancestors);
    if (isPlainObject(value)) return this.fields(value, ancestors);
    if (types.isMap(value) || value instanceof URLSearchParams) {
      const entries = [...(value as Iterable<[unknown, unknown]>)];
      const named = entries.every(([name]) => typeof name === "string");
      return named
        ? this.fields(Object.fromEntries(entries) as object, ancestors)
        : this.list(entries, ancestors);
    }
    if (types.isSet(value)) return this.list([...value], ancestors);
    if (types.isNativeError(value))
      return this.fields({ name: value.name, message: value.message }, ancestors);
    const bytes = bytesOf(value);
    if (bytes) return `[${bytes.byteLength} bytes]`;
    if (isLive(value) || value instanceof AbortSignal) return `[${classNameOf(value) || "stream"}]`;
    const json = hasMethod(value, "toJSON") ? value.toJSON() : value;
    return json === value ? this.fields(value, ancestors) : this.copy(json, ancestors);
  }

  private list(items: unknown[], ancestors: object[]): unknown[] {
    const copy: unknown[] = [];
    for (const item of items) {
      if (this.budget <= 0) return [...copy, CUT];
      copy.push(this.copy(item, ancestors) ?? null);
    }
    return copy;
  }

  /** Headers often come as `[name, value]` pairs. */
  private maskPairs(pairs: [string, unknown][]): [string, unknown][] {
    return pairs.map((pair) => {
      if (!this.isSecret?.(pair[0])) return pair;
      this.remember(pair[1], 0);
      return [pair[0], MASK];
    });
  }

  private fields(object: object, ancestors: object[]): Record<string, unknown> {
    const copy: Record<string, unknown> = {};
    for (const name of Object.keys(object)) {
      const value = (object as Record<string, unknown>)[name];
      if (value === undefined) continue;
      const secret = this.isSecret?.(name) === true;
      if (secret) this.remember(value, 0);
      // Past the budget the names are still read, so that a late secret is known.
      if (this.budget <= 0) copy[CUT] = true;
      else setField(copy, this.clip(name), secret ? MASK : this.copy(value, ancestors));
    }
    return copy;
  }

  private text(text: string, ancestors: object[]): string {
    // Tools often return JSON as text, with its fields inside.
    const opening = text.charAt(0);
    if ((opening === "{" || opening === "[") && text.length <= LIMITS.result) {
      const [budget, masked] = [this.budget, this.masked];
      const copy = this.copy(parseOrNothing(text), ancestors);
      if (this.masked > masked) return JSON.stringify(copy);
      this.budget = budget;
    }
    return this.clip(text, this.isSecret);
  }

  private clip(text: string, isSecret?: (name: string) => boolean): string {
    const room = Math.max(this.budget, 64);
    const whole = this.scrub(text);
    const seen = whole.length > room + OVERHANG ? whole.slice(0, room + OVERHANG) : whole;
    const clean = isSecret ? maskEmbedded(seen, isSecret) : seen;
    this.budget -= whole.length;
    return clean.length > room || seen.length < whole.length ? clean.slice(0, room) + CUT : clean;
  }

  private remember(secret: unknown, depth: number): void {
    this.masked++;
    if (typeof secret === "object" && secret !== null) {
      if (depth > 2 || !(Array.isArray(secret) || isPlainObject(secret))) return;
      for (const part of Object.values(secret).slice(0, MAX_SECRETS)) this.remember(part, depth + 1);
    } else if ((typeof secret === "string" && secret) || (typeof secret === "number" && secret > 99)) {
      this.secrets ??= new Set();
      if (this.secrets.size < MAX_SECRETS) this.secrets.add(String(secret));
    }
  }
}

function isPairs(items: unknown[]): items is [string, unknown][] {
  return items.every((item) => Array.isArray(item) && item.length === 2 && typeof item[0] === "string");
}

function parseOrNothing(text: string): unknown {
  if (!/[\]}]\s*$/.test(text.slice(-16))) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
