import { z } from "zod";
import { callback, runId } from "../base/check.js";
import { LIMITS } from "../base/limits.js";
import { MAX_TIMER_MS } from "../base/timing.js";
import { once } from "../base/values.js";
import { isProvider } from "../providers/provider.js";
import { isStore } from "../stores/store.js";

export const CENTURY_MS = 100 * 365 * 86_400_000;
const NOT_IGNORABLE = "expected the start of an http(s) URL, or a function";

const wait = once(() => z.number().min(0).max(MAX_TIMER_MS));
const secret = once(() => z.string().regex(/\S/, "expected a long random text"));
const mode = once(() => z.enum(["enforce", "observe"]));

export const toolName = z.string().min(1).max(LIMITS.name);

export const writeOptions = once(() =>
  z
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
      ignoreRequests: z.preprocess(
        (given) => (typeof given === "function" ? [given] : given),
        z.array(
          z.union([callback, z.url({ protocol: /^https?$/, error: NOT_IGNORABLE })], NOT_IGNORABLE),
          "expected a function, or a list of URL prefixes and functions",
        ),
      ),
      isError: callback,
      classify: callback,
      reconcile: z.union([callback, z.literal("model")], 'expected a function, or "model"'),
      settleMs: wait(),
      stillApplies: callback,
      repeats: z.enum(["replay", "confirm", "new"]),
      retry: z.strictObject({ retries: z.int().min(0), delayMs: wait().optional() }),
      retentionMs: z.number().positive().max(CENTURY_MS),
      storeResult: z.boolean(),
      mode: mode(),
    })
    .partial(),
);

export const guardOptions = once(() =>
  z
    .strictObject({
      store: z.custom(
        (value) => isStore(value) || (typeof value === "string" && value !== ""),
        'expected a store from "onceward/stores", a path or a URL',
      ),
      mode: mode(),
      namespace: toolName.regex(/^[^\p{Cc}\p{Cs}]+$/u, "expected printable text"),
      defaults: writeOptions(),
      leaseMs: wait().positive(),
      waitMs: wait(),
      intercept: z.boolean(),
      redact: z.union([z.literal("all"), z.array(z.string().min(1))], 'expected field names, or "all"'),
      secret: z.union(
        [secret(), z.array(secret()).min(1, "expected a long random text")],
        "expected a long random text, or a list of them",
      ),
      onEvent: callback,
    })
    .partial(),
);

export const purgeTarget = once(() => z.strictObject({ tenant: runId }));
