import { z } from "zod";
import { once } from "../base/once.js";
import { count, flag, text } from "./fields.js";
import { linkStanding, recordStanding } from "./standing.js";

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
    /** It stands for many accepted requests. A release that drops this sees one that it may not resend. */
    packed: z.object({ method: z.string(), honouredUntil: count(), items: z.string() }).optional(),
    /** A PUT to a service whose PUT adds. */
    adds: flag(),
    /** A digest of the headers that name its action or its account; `""` if it has none. */
    variant: text(),
  }),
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
    status: recordStatus(),
    /** The attempt that may update it; empty once `reconcile` or `resolve` has settled it. */
    owner: z.string(),
    attempts: z.number(),
    leaseMs: z.number(),
    retentionMs: z.number(),
    argsDigest: z.object({ digest: z.string(), fields: z.record(z.string(), z.string()) }).optional(),
    /** The first call's, redacted and abridged. Dropped on success. */
    args: z.unknown().optional(),
    /** The model's call that made it, or its place in its parent. */
    call: text(),
    parent: z.object({ id: z.string(), renewals: z.number() }).optional(),
    requests: z.array(journalEntry()),
    /** The owner journals each request before it leaves, and has no other effect. */
    journalled: z.boolean(),
    /** An attempt may have had an effect that `requests` does not show. */
    doubt: flag(),
    /** Why its failure may have come after an effect: a `BlindSpot`, or one of a later release. */
    blindSpot: text(),
    endedAt: count(),
    result: text(),
    /** No caller has learned of the success yet. */
    lost: flag(),
    /** What `memo` has given, by label, each encoded like a result. */
    memos: z.array(z.tuple([z.string(), z.string()])).optional(),
    /** Its success was undone by hand. It is stored as failed, which every release runs again under a new key. */
    reopened: flag(),
    /** For how long a provider keeps its key, where that is longer than `retentionMs`. */
    keyKeptMs: count(),
    ...recordStanding(),
    /** Until when a row that `commitOnce` wrote, in any attempt that may have taken effect, is still there. */
    rowsUntil: count(),
  }),
);

/** Leads a call to an operation other than by its key: from a thread, a model's call, or a joined run. */
const link = once(() =>
  z.object({
    type: z.literal("link"),
    to: z.string(),
    renewals: z.number(),
    /** The delivery that must return for the outcome to have reached the user. */
    delivery: text(),
    /** For a step: its parent's link in the thread, and that parent's record. */
    within: z.object({ link: z.string(), to: z.string() }).optional(),
    ...linkStanding(),
  }),
);

/** Says that a delivery returned. */
const receipt = once(() => z.object({ type: z.literal("receipt") }));

export const storedValue = once(() =>
  z.compile(z.discriminatedUnion("type", [operationRecord(), link(), receipt()])),
);

export type JournalEntry = z.infer<ReturnType<typeof journalEntry>>;
export type OperationRecord = z.infer<ReturnType<typeof operationRecord>>;
export type RecordStatus = OperationRecord["status"];
export type Link = z.infer<ReturnType<typeof link>>;
export type StoredValue = z.infer<ReturnType<typeof storedValue>>;

/** A record, and when it was last put. */
export interface Dated {
  record: OperationRecord;
  updatedAt: number;
}

/** A lapsed lease says that the owner is gone, not that its write failed. */
export function statusAt({ record, updatedAt }: Dated, now: number): RecordStatus {
  if (record.status === "running") return now > updatedAt + record.leaseMs ? "unknown" : "running";
  return record.status === "paused" && pausedInDoubt(record) ? "unknown" : record.status;
}

function pausedInDoubt(record: OperationRecord): boolean {
  return record.doubt === true || record.requests.some((entry) => !entry.child && entry.state !== "rejected");
}

/** When the last attempt ended, or its lease did. */
export function endOf({ record, updatedAt }: Dated): number {
  return record.endedAt ?? updatedAt + record.leaseMs;
}

/** How long a record is kept; `undefined` while its outcome is open. */
export function lifeOf(record: OperationRecord): number | undefined {
  if (record.status === "running" || record.status === "unknown") return undefined;
  return record.status === "paused" && pausedInDoubt(record) ? undefined : record.retentionMs;
}

/** Past its retention a record counts as gone, whether or not it has been deleted yet. */
export function isExpired({ record, updatedAt }: Dated, now: number): boolean {
  return now >= updatedAt + (lifeOf(record) ?? Infinity);
}

/** The record without anything that its calls gave or got. */
export function emptied(record: OperationRecord): OperationRecord {
  const none = {
    args: undefined,
    argsDigest: undefined,
    result: undefined,
    memos: undefined,
    lost: undefined,
  };
  return { ...record, ...none, requests: [] };
}
