import { z } from "zod";
import { ConfigError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { isProvider } from "../providers/provider.js";
import type { RunInfo } from "../formats/report.js";
import { isStore } from "../stores/store.js";

/** Timers overflow past this. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
const CENTURY_MS = 100 * 365 * 86_400_000;

export const callback = z.custom((value) => typeof value === "function", "expected a function");
const wait = z.number().min(0).max(MAX_TIMER_MS);
const mode = z.enum(["enforce", "observe"]);
const id = z.string().min(1).max(LIMITS.id);

export const toolName = z.string().min(1).max(LIMITS.name);

export const writeOptions = z
  .strictObject({
    identity: callback,
    ignoreArgs: z.array(
      z.string().regex(/^[^.]+(\.[^.]+)*$/, 'expected a dotted path, such as "meta.sentAt"'),
    ),
    scope: z.enum(["run", "thread", "global"]),
    effects: z.enum(["opaque", "http", "idempotent"]),
    providers: z.array(
      z.custom(isProvider, "expected a provider, such as stripe() or provider({ baseUrl })"),
    ),
    ignoreRequests: z.array(z.url({ protocol: /^https?$/, error: "expected the start of an http(s) URL" })),
    classify: callback,
    reconcile: callback,
    settleMs: wait,
    stillApplies: callback,
    retry: z.strictObject({ retries: z.int().min(0), delayMs: wait.optional() }),
    retentionMs: z.number().positive().max(CENTURY_MS),
    storeResult: z.boolean(),
    mode,
  })
  .partial();

export const guardOptions = z
  .strictObject({
    store: z.custom(
      (value) => isStore(value) || (typeof value === "string" && value !== ""),
      'expected a store from "onceward/stores", a path or a URL',
    ),
    mode,
    namespace: toolName.regex(/^[^\p{Cc}\p{Cs}]+$/u, "expected printable text"),
    defaults: writeOptions,
    leaseMs: wait.positive(),
    waitMs: wait,
    intercept: z.boolean(),
    redact: z.union([z.literal("all"), z.array(z.string().min(1))], 'expected field names, or "all"'),
    onEvent: callback,
  })
  .partial();

const time = z
  .union([z.date(), z.number(), z.string()], "expected a date, an ISO time or epoch milliseconds")
  .transform((value) => new Date(value).getTime())
  .refine(Number.isFinite, "expected a date, an ISO time or epoch milliseconds");

export const runsQuery = z
  .strictObject({
    since: time,
    until: time,
    safety: z.enum(["safe", "uncertain", "unsafe"]),
    thread: id,
    tenant: id,
    limit: z.int().positive(),
    cursor: z.string(),
  })
  .partial();

export const reportOptions = z.strictObject({
  invariants: z.array(z.looseObject({ name: z.string().min(1), check: callback })).optional(),
});

export const resolution = z.strictObject({
  status: z.enum(["success", "failed"]),
  result: z.unknown().optional(),
  note: z.string().max(LIMITS.traced).optional(),
});

export const purgeTarget = z.strictObject({ tenant: id });

const runRef = z.strictObject({ id, thread: id.optional(), tenant: id.optional() });

export function checkRun(ref: unknown): RunInfo {
  const given = typeof ref === "object" && ref !== null ? ref : { id: ref };
  const { id, thread, tenant } = check(runRef, given, "run");
  return { id, ...(thread !== undefined && { thread }), ...(tenant !== undefined && { tenant }) };
}

export function checkFunction(value: unknown, what: string): void {
  check(callback, value, what);
}

/** Parses a user's options. The error names each wrong one. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  what: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    if (issue.code !== "unrecognized_keys") {
      const reason = issue.message.replace(/^Invalid (?:input|option): /, "");
      return issue.path.length > 0 ? `${issue.path.join(".")}: ${reason}` : reason;
    }
    const names = issue.keys.map((name) => `"${[...issue.path, name].join(".")}"`).join(", ");
    return `unknown option ${names}${knownNames(schema, issue.path)}`;
  });
  throw new ConfigError(`Invalid ${what}: ${faults.join("; ")}.`);
}

function knownNames(root: z.ZodType, path: PropertyKey[]): string {
  let schema: unknown = root;
  for (const step of path) {
    schema = schema instanceof z.ZodObject ? Reflect.get(schema.shape, step) : undefined;
    if (schema instanceof z.ZodOptional) schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? ` (the options are ${Object.keys(schema.shape).join(", ")})` : "";
}
