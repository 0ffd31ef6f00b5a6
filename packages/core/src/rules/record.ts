import { type Doubt, doubtOf } from "../formats/doubt.js";
import type { Dated, JournalEntry, OperationRecord, RecordStatus } from "../formats/record.js";
import { canResend } from "./requests.js";

// The life of a record: what it means at a given time, and each change that it goes through.

/** A lapsed lease says that the owner is gone, not that its write failed. A reopened write has yet to be made. */
export function statusAt({ record, updatedAt }: Dated, now: number): RecordStatus {
  if (record.status === "running") return now > updatedAt + record.leaseMs ? "unknown" : "running";
  if (record.status === "reopened") return "failed";
  return record.status === "paused" && pausedInDoubt(record) ? "unknown" : record.status;
}

function pausedInDoubt(record: OperationRecord): boolean {
  return isUnseen(record) || record.requests.some((entry) => !entry.child && entry.state !== "rejected");
}

/** An attempt may have had an effect that `requests` does not show. */
export function isUnseen(holder: { doubts?: Doubt[] | undefined }): boolean {
  return holder.doubts !== undefined && doubtOf(holder, "unseen") !== undefined;
}

/** When the last attempt ended, or its lease did. */
export function endOf({ record, updatedAt }: Dated): number {
  return record.endedAt ?? updatedAt + record.leaseMs;
}

/** The oldest stored records have only the time of their last change. */
export function orderOf({ record, updatedAt }: Dated): number {
  return record.order ?? updatedAt;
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

/** `"next"`: the same intention under a new key. `"renewed"`: a new intention. */
export type Generation = "same" | "next" | "renewed";

/** What a record owes to those before it. The rest is its claimant's. */
type Inherited = "type" | "key" | "generation" | "renewals" | "status" | "attempts" | "requests";

const UNSEEN: Doubt[] = [{ reason: "unseen" }];

/** The record that an attempt claims, given the one that it found, or else one that is past its retention. */
export function claimed(
  found: Dated | undefined,
  step: Generation,
  claimant: Omit<OperationRecord, Inherited>,
  keyOf: (generation: number) => string,
  now: number,
  expired?: OperationRecord,
): OperationRecord {
  const before = found?.record;
  const same = step === "same" ? before : undefined;
  const open = found && same && statusAt(found, now) === "unknown" ? same : undefined;
  // A provider that still holds the old key would answer a new write from memory, and do nothing.
  const last = before ?? ((claimant.keyKeptMs ?? expired?.keyKeptMs) === undefined ? undefined : expired);
  const generation = same?.generation ?? (last ? last.generation + 1 : 0);
  const settledKey = step === "renewed" ? undefined : before && settledKeyOf(before);
  // An attempt that was settled as failed may yet land, so its successors share its trace.
  const housed = same ?? (before && settledKey ? before : claimant);
  const sameIntention =
    same !== undefined || (step === "next" && hasSameArguments(before?.argsDigest, claimant.argsDigest));
  const earlierRows = found && open ? (open.rowsUntil ?? endOf(found) + open.retentionMs) : Infinity;
  // Every field is named, even if absent: later copies that add none are several times as fast.
  return {
    type: "operation",
    tool: claimant.tool,
    key: same?.key ?? keyOf(generation),
    generation,
    renewals: (last?.renewals ?? 0) + (step === "renewed" || last !== before ? 1 : 0),
    home: housed.home,
    status: "running",
    owner: claimant.owner,
    attempts: (same?.attempts ?? 0) + 1,
    leaseMs: claimant.leaseMs,
    retentionMs: claimant.retentionMs,
    argsDigest: open?.argsDigest ?? claimant.argsDigest,
    proof: open?.proof ?? claimant.proof,
    proofs: same?.proofs,
    earlier: step !== "next" ? same?.earlier : before?.owner ? withFailure(before) : before?.earlier,
    args: (open ?? claimant).args,
    call: claimant.call,
    parent: claimant.parent,
    settledKey,
    requests: same?.requests ?? [],
    journalled: claimant.journalled,
    doubts: open && (isUnseen(open) || !open.journalled) ? UNSEEN : undefined,
    endedAt: undefined,
    result: undefined,
    lost: undefined,
    memos: sameIntention ? before?.memos : undefined,
    keyKeptMs: claimant.keyKeptMs ?? last?.keyKeptMs,
    rowsUntil: Math.min(earlierRows, now + claimant.retentionMs),
    occurrence: claimant.occurrence,
    order: claimant.order,
    hidden: claimant.hidden,
  };
}

function hasSameArguments(first: OperationRecord["argsDigest"], second: typeof first): boolean {
  return first?.digest === second?.digest && first?.proof === second?.proof;
}

function withFailure({ earlier = [], key, argsDigest }: OperationRecord): OperationRecord["earlier"] {
  return [...earlier, { key, argsDigest }];
}

export interface Closing {
  status: "success" | "failed" | "unknown" | "paused" | "refused";
  doubts?: Doubt[] | undefined;
  result?: string | undefined;
  /** The caller had stopped waiting. */
  lost?: boolean | undefined;
}

/** An operation becomes failed only if nothing in any of its attempts may have taken effect. */
export function closed(
  record: OperationRecord,
  requests: JournalEntry[],
  closing: Closing,
  now: number,
): OperationRecord {
  const { status } = closing;
  if (status === "success") return succeeded(record, closing);
  const unseen = isUnseen(record) || isUnseen(closing) || (status === "unknown" && !record.journalled);
  const harmless = !unseen && requests.every((entry) => entry.state === "rejected");
  const next = status === "paused" || status === "unknown" ? status : harmless ? "failed" : "unknown";
  const doubts = unseen ? UNSEEN : next === "failed" ? closing.doubts : undefined;
  return { ...record, status: next, requests, doubts, endedAt: now };
}

/** A lapse is written down before anything is built on it, so that its owner sends nothing more. */
export function lapsed(found: Dated): OperationRecord {
  return { ...found.record, status: "unknown", endedAt: endOf(found) };
}

/** For a record whose packs have lost the rows that they spilled to. Its requests no longer show all that was done. */
export function withoutSpilled(found: Dated): OperationRecord {
  const record = found.record.status === "running" ? lapsed(found) : found.record;
  const requests = record.requests.map((entry) =>
    entry.packed ? { ...entry, packed: { ...entry.packed, more: undefined } } : entry,
  );
  return { ...record, requests, doubts: UNSEEN };
}

/** By `reconcile` or `resolve`. No attempt owns the record afterwards. Without `redo`, its commits stand. */
export function settled(
  record: OperationRecord,
  outcome: {
    status: "success" | "failed";
    result?: string | undefined;
    lost?: boolean;
    redo?: boolean | undefined;
  },
): OperationRecord {
  if (outcome.status === "success") return { ...succeeded(record, outcome), owner: "" };
  const earlier = outcome.redo ? undefined : withFailure(record);
  return {
    ...record,
    status: "failed",
    owner: "",
    requests: [],
    args: undefined,
    doubts: undefined,
    earlier,
  };
}

/** A model's lookup may lag, so the rerun keeps the keys that a provider still honours, unless another is spent. */
export function withLiveKeys(failed: OperationRecord, before: OperationRecord, now: number): OperationRecord {
  const keyed = before.requests.filter(({ child, key, state }) => !child && key && state !== "rejected");
  if (keyed.length === 0 || !keyed.every((entry) => canResend(entry, now))) return failed;
  return { ...failed, requests: before.requests.filter((entry) => canResend(entry, now)) };
}

/** Set if it was ever settled as failed. It is then the same intention, in any turn, until it is made. */
export function settledKeyOf({ settledKey, status, owner, key }: OperationRecord): string | undefined {
  return settledKey ?? (status === "failed" && owner === "" ? key : undefined);
}

/** By `reopen`. */
export function reopened(record: OperationRecord): OperationRecord {
  return { ...emptied(record), status: "reopened", owner: "" };
}

/** The record without anything that its calls gave or got. */
export function emptied(record: OperationRecord): OperationRecord {
  const none = { args: undefined, argsDigest: undefined, result: undefined, memos: undefined };
  return { ...record, ...none, earlier: undefined, lost: undefined, doubts: undefined, requests: [] };
}

function succeeded(
  record: OperationRecord,
  { result, lost, doubts }: Omit<Closing, "status">,
): OperationRecord {
  return {
    ...record,
    status: "success",
    requests: [],
    args: undefined,
    doubts,
    rowsUntil: undefined,
    earlier: undefined,
    proofs: undefined,
    result,
    memos: result === undefined ? undefined : record.memos,
    lost: lost || undefined,
  };
}
