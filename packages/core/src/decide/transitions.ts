import type { Decision } from "./decide.js";
import {
  type Dated,
  emptied,
  endOf,
  type JournalEntry,
  type OperationRecord,
  statusAt,
} from "../formats/record.js";

type Claimant = Pick<
  OperationRecord,
  | "tool"
  | "home"
  | "owner"
  | "leaseMs"
  | "retentionMs"
  | "argsDigest"
  | "args"
  | "call"
  | "parent"
  | "journalled"
  | "keyKeptMs"
>;

/** The record that an attempt claims, given the one that it found, or else one that is past its retention. */
export function claimed(
  found: Dated | undefined,
  step: Extract<Decision, { action: "run" }>["generation"],
  claimant: Claimant,
  keyOf: (generation: number) => string,
  now: number,
  expired?: OperationRecord,
): OperationRecord {
  const before = found?.record;
  const same = step === "same" ? before : undefined;
  const open = found && same && statusAt(found, now) === "unknown" ? same : undefined;
  // A provider that still holds the old key would answer a new write from memory, and do nothing.
  const last = before ?? (claimant.keyKeptMs === undefined ? undefined : expired);
  const generation = same?.generation ?? (last ? last.generation + 1 : 0);
  // An attempt that was settled as failed may yet land, so its successor shares its trace.
  const housed = same ?? (step === "next" && before?.owner === "" ? before : claimant);
  const sameIntention =
    same !== undefined || (step === "next" && before?.argsDigest?.digest === claimant.argsDigest?.digest);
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
    args: (open ?? claimant).args,
    call: claimant.call,
    parent: claimant.parent,
    requests: same?.requests ?? [],
    journalled: claimant.journalled,
    doubt: (open && (open.doubt || !open.journalled)) || undefined,
    blindSpot: undefined,
    endedAt: undefined,
    result: undefined,
    lost: undefined,
    memos: sameIntention ? before?.memos : undefined,
    keyKeptMs: claimant.keyKeptMs,
    rowsUntil: Math.min(earlierRows, now + claimant.retentionMs),
    occurrence: undefined,
    order: undefined,
    hidden: undefined,
    onlyRead: undefined,
  };
}

export interface Closing {
  status: "success" | "failed" | "unknown" | "paused" | "refused";
  unexplained?: boolean | undefined;
  blindSpot?: string | undefined;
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
  const { status, unexplained, result, lost } = closing;
  if (status === "success") return succeeded(record, result, lost);
  const doubt = record.doubt || unexplained || (status === "unknown" && !record.journalled) || undefined;
  const harmless = !doubt && requests.every((entry) => entry.state === "rejected");
  const next = status === "paused" || status === "unknown" ? status : harmless ? "failed" : "unknown";
  const blindSpot = next === "failed" ? closing.blindSpot : undefined;
  return { ...record, status: next, requests, doubt, blindSpot, endedAt: now };
}

/** A lapse is written down before anything is built on it, so that its owner sends nothing more. */
export function lapsed(found: Dated): OperationRecord {
  return { ...found.record, status: "unknown", endedAt: endOf(found) };
}

/** By `reconcile` or `resolve`. No attempt owns the record afterwards. */
export function settled(
  record: OperationRecord,
  outcome: { status: "success" | "failed"; result?: string | undefined; lost?: boolean },
): OperationRecord {
  if (outcome.status === "success") return { ...succeeded(record, outcome.result, outcome.lost), owner: "" };
  return { ...record, status: "failed", owner: "", requests: [], args: undefined, doubt: undefined };
}

/** By `reopen`. */
export function reopened(record: OperationRecord): OperationRecord {
  return { ...emptied(record), status: "failed", owner: "", reopened: true };
}

function succeeded(
  record: OperationRecord,
  result: string | undefined,
  lost: boolean | undefined,
): OperationRecord {
  return {
    ...record,
    status: "success",
    requests: [],
    args: undefined,
    doubt: undefined,
    rowsUntil: undefined,
    result,
    memos: result === undefined ? undefined : record.memos,
    lost: lost || undefined,
  };
}
