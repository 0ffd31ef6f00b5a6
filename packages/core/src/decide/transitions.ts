import type { Decision } from "./decide.js";
import { type Dated, endOf, type JournalEntry, type OperationRecord, statusAt } from "../formats/record.js";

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
>;

/** The record that an attempt claims, given the one that it found. */
export function claimed(
  found: Dated | undefined,
  step: Extract<Decision, { action: "run" }>["generation"],
  claimant: Claimant,
  keyOf: (generation: number) => string,
  now: number,
): OperationRecord {
  const before = found?.record;
  const same = step === "same" ? before : undefined;
  const open = found && same && statusAt(found, now) === "unknown" ? same : undefined;
  const generation = same?.generation ?? (before ? before.generation + 1 : 0);
  // An attempt that was settled as failed may yet land, so its successor shares its trace.
  const housed = same ?? (step === "next" && before?.owner === "" ? before : claimant);
  // Every field is named, even if absent: later copies that add none are several times as fast.
  return {
    type: "operation",
    tool: claimant.tool,
    key: same?.key ?? keyOf(generation),
    generation,
    renewals: (before?.renewals ?? 0) + (step === "renewed" ? 1 : 0),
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
    endedAt: undefined,
    result: undefined,
    lost: undefined,
  };
}

export interface Closing {
  status: "success" | "failed" | "unknown" | "paused" | "refused";
  unexplained?: boolean | undefined;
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
  return { ...record, status: next, requests, doubt, endedAt: now };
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
    result,
    lost: lost || undefined,
  };
}
