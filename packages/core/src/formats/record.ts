import { z } from "zod";
import { once } from "../base/values.js";
import { doubts } from "./doubt.js";
import { count, flag, text } from "./fields.js";

// A stored format: fields may be added, and none may change its meaning.

export const runInfo = once(() =>
  z.object({
    id: z.string(),
    thread: text(),
    tenant: text(),
  }),
);

export const effects = once(() => z.enum(["opaque", "http", "idempotent"]));
export const recordStatus = once(() => z.enum(["running", "paused", "success", "failed", "unknown"]));

/** What is known of one write request, over all of its sends in all attempts. */
const journalEntry = once(() =>
  z.object({
    id: z.string(),
    method: z.string(),
    origin: z.string(),
    path: z.string(),
    /** A nested write. */
    child: flag(),
    state: z.enum(["accepted", "rejected", "unknown"]),
    key: text(),
    /** The tool chose the key, so it could not be derived again. */
    pinned: flag(),
    /** Until when a declared provider recognises the key. */
    honouredUntil: count(),
    rejections: z.number(),
    /** It stands for many accepted requests. `more` is the row that holds the items before these. */
    packed: z
      .object({ method: z.string(), honouredUntil: count(), items: z.string(), more: text() })
      .optional(),
    /** A PUT to a service whose PUT adds. */
    adds: flag(),
    /** A digest of the headers that name its action or its account; `""` if it has none. */
    variant: text(),
  }),
);

/** `proof` stands for the guessable values, which the digests leave out. */
const argsDigest = once(() =>
  z.object({ digest: z.string(), fields: z.record(z.string(), z.string()), proof: text() }).optional(),
);

const operationRecord = once(() =>
  z.object({
    type: z.literal("operation"),
    tool: z.string(),
    key: z.string(),
    generation: z.number(),
    /** How often the effect was wanted anew. Generations within one renewal share one intention. */
    renewals: z.number(),
    /** The run whose trace holds every attempt, from whichever run. */
    home: runInfo(),
    /** `"reopened"`: its success was undone by hand. */
    status: z.enum([...recordStatus().options, "reopened"]),
    /** The attempt that may update it; empty once `reconcile` or `resolve` has settled it. */
    owner: z.string(),
    attempts: z.number(),
    leaseMs: z.number(),
    retentionMs: z.number(),
    argsDigest: argsDigest(),
    /** Stands for the guessable values that its key leaves out. Only a secret can test it. */
    proof: text(),
    /** The same for its requests, by their digests. */
    proofs: z.record(z.string(), z.string()).optional(),
    /** Its generations that failed, and may have left a `commitOnce` row. */
    earlier: z.array(z.object({ key: z.string(), argsDigest: argsDigest() })).optional(),
    /** The first call's, redacted and abridged. Dropped on success. */
    args: z.unknown().optional(),
    /** The model's call that made it, or its place in its parent. */
    call: text(),
    parent: z.object({ id: z.string(), renewals: z.number() }).optional(),
    /** The key under which it was first settled as failed, if it has run since. Its steps keep their places under that. */
    settledKey: text(),
    requests: z.array(journalEntry()),
    /** The owner journals each request before it leaves, and has no other effect. */
    journalled: z.boolean(),
    doubts: doubts(),
    endedAt: count(),
    result: text(),
    /** No caller has learned of the success yet. */
    lost: flag(),
    /** What `memo` has given, by label, each encoded like a result. */
    memos: z.array(z.tuple([z.string(), z.string()])).optional(),
    /** For how long a provider keeps its key, where that is longer than `retentionMs`. */
    keyKeptMs: count(),
    /** From the second on. */
    occurrence: count(),
    /** When it was last claimed, on the store's clock, with a fraction that orders the claims of one millisecond. */
    order: count(),
    /** Short digests, by path, of what tells calls apart and is no part of their identity. */
    hidden: z.record(z.string(), z.string()).optional(),
    /** Until when a row that `commitOnce` wrote, in any attempt that may have taken effect, is still there. */
    rowsUntil: count(),
  }),
);

/** An operation on a circle's list, with the delivery that must return for its caller to have had it. */
const listing = once(() => z.object({ id: z.string(), delivery: text(), place: text() }));

/** Leads a call to an operation other than by its key. call/links.ts names the kinds. */
const link = once(() =>
  z.object({
    type: z.literal("link"),
    to: z.string(),
    renewals: z.number(),
    /** The delivery that must return for the outcome to have reached the user. */
    delivery: text(),
    /** For a step: its parent's link in the thread, and that parent's record. */
    within: z.object({ link: z.string(), to: z.string() }).optional(),
    /** A proof of each call that differs from the others only in a guessable value, by its number. */
    variants: z.array(z.string()).optional(),
    /** Of the success that it leads to; in a thread, of the last time that a turn made or replayed it. */
    order: count(),
    /** The handle of that turn's run. */
    turn: text(),
    /** The latest operations that differ only in their texts, each with hints of its words. */
    alike: z.array(z.object({ id: z.string(), stems: z.string() })).optional(),
    listings: z.array(listing()).optional(),
  }),
);

/** Says that a delivery returned, or that an upgrade is done, unless it is to go on from `next`. */
const receipt = once(() => z.object({ type: z.literal("receipt"), next: text() }));

/** A command's result, for the same call if it comes again. */
const answer = once(() => z.object({ type: z.literal("answer"), result: z.string() }));

/** Items that a pack has moved out of the record `to`. */
const pack = once(() =>
  z.object({ type: z.literal("pack"), to: z.string(), items: z.string(), more: text() }),
);

export const storedValue = once(() =>
  z.compile(z.discriminatedUnion("type", [operationRecord(), link(), receipt(), answer(), pack()])),
);

export type JournalEntry = z.infer<ReturnType<typeof journalEntry>>;
export type OperationRecord = z.infer<ReturnType<typeof operationRecord>>;
export type RecordStatus = z.infer<ReturnType<typeof recordStatus>>;
export type Link = z.infer<ReturnType<typeof link>>;
export type Listing = z.infer<ReturnType<typeof listing>>;
export type StoredValue = z.infer<ReturnType<typeof storedValue>>;

/** A record, and when it was last put. */
export interface Dated {
  record: OperationRecord;
  updatedAt: number;
}

export interface RecordRow extends Dated {
  id: string;
  version: string;
  tenant: string;
}
