import { z } from "zod";
import { once } from "../base/once.js";
import { count, flag, text } from "./fields.js";
import { effects, recordStatus, runInfo } from "./record.js";
import { standing } from "./standing.js";

// A stored format: fields and types may be added, and none may change its meaning.
// An append may be repeated after a store's answer is lost, so reading an event twice changes nothing.

const error = once(() => z.object({ name: z.string(), message: z.string(), code: text() }).optional());

/** A delivery began; or, without one, a call found this run by itself. */
const open = once(() =>
  z.object({ type: z.literal("open"), at: z.number(), run: runInfo(), delivery: text() }),
);

const close = once(() =>
  z.object({
    type: z.literal("close"),
    at: z.number(),
    delivery: z.string(),
    execution: z.enum(["succeeded", "failed"]),
    error: error(),
  }),
);

/** Which operation an event belongs to. */
const operation = once(() =>
  z.object({
    key: z.string(),
    /** Its record's id, if that is not its key. */
    record: text(),
    renewals: count(),
    /** If another run's trace holds all of its attempts: that run's handle. */
    home: text(),
  }),
);

const call = once(() =>
  z.object({
    type: z.literal("call"),
    at: z.number(),
    attempt: z.string(),
    tool: z.string(),
    kind: z.enum(["read", "write"]),
    args: z.unknown().optional(),
    /** Its `args` are left out, and are those of the operation's first attempt. */
    alike: flag(),
    callId: text(),
    delivery: text(),
    /** The calling run's id, if it is not the operation's home. */
    run: text(),
    operation: operation().optional(),
    identity: z.unknown().optional(),
    identityDigest: text(),
    effects: effects().optional(),
    providers: flag(),
    /** The tool has these options. */
    reconcile: flag(),
    retry: flag(),
    executed: flag(),
    observed: flag(),
    /** It ran beside the record's owner, so the record does not tell whether it still runs. */
    unclaimed: flag(),
    safeRepeat: flag(),
    vouched: flag(),
    standing: standing().optional(),
    conflict: z.array(z.string()).optional(),
    lacked: z.object({ what: z.enum(["identity", "form", "run"]), detail: z.string() }).optional(),
  }),
);

/** A later event with the same `index` replaces an earlier one. */
const request = once(() =>
  z.object({
    type: z.literal("request"),
    at: z.number(),
    attempt: z.string(),
    index: z.number(),
    request: z.object({
      id: z.string(),
      method: z.string(),
      origin: z.string(),
      path: z.string(),
      key: text(),
      status: count(),
      outcome: z.enum(["accepted", "rejected", "unknown", "refused"]),
      digest: z.string(),
      requestId: text(),
      matched: flag(),
      honoured: flag(),
      replayed: flag(),
      triedAnotherKey: flag(),
      unstable: flag(),
      child: flag(),
      late: flag(),
      stray: flag(),
      withdrawn: flag(),
      adds: flag(),
      merged: flag(),
      lostOwnKey: flag(),
      unseen: flag(),
      recordId: text(),
    }),
  }),
);

/** A late outcome replaces the first. */
const end = once(() =>
  z.object({
    type: z.literal("end"),
    at: z.number(),
    attempt: z.string(),
    status: z.enum(["paused", "success", "failed", "unknown", "replayed", "refused"]),
    /** What the operation's record became, if this attempt updated it. */
    record: recordStatus().optional(),
    result: z.unknown().optional(),
    error: error(),
    returned: flag(),
    /** A request that may have been this attempt's left in another async context. `lost`: it got no answer. */
    elsewhere: z.object({ origin: z.string(), lost: flag() }).optional(),
    declared: flag(),
    /** What the attempt may have done out of the guard's sight: a `BlindSpot`, or one of a later release. */
    blindSpot: text(),
    /** `commitOnce` left no row for its work, so this attempt was not idempotent. */
    bypassed: flag(),
    lost: flag(),
  }),
);

/** What a fault injector knows of an attempt. */
const witness = once(() =>
  z.object({
    type: z.literal("witness"),
    at: z.number(),
    attempt: z.string(),
    status: z.enum(["success", "failed"]),
  }),
);

const settle = once(() =>
  z.object({
    type: z.literal("settle"),
    at: z.number(),
    key: z.string(),
    status: z.enum(["success", "failed"]),
    by: z.enum(["reconcile", "resolve"]),
    note: text(),
    /** Who reopened it. It is then no settlement, though a release without `reopen` may read it as one. */
    reopenedBy: text(),
  }),
);

const lost = once(() => z.object({ type: z.literal("lost"), at: count(), count: z.number() }));

export const traceEvent = once(() =>
  z.compile(
    z.discriminatedUnion("type", [open(), close(), call(), request(), end(), witness(), settle(), lost()]),
  ),
);

export type TraceEvent = z.infer<ReturnType<typeof traceEvent>>;
export type EventOf<Type extends TraceEvent["type"]> = Extract<TraceEvent, { type: Type }>;
