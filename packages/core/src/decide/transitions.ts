import type { Decision } from "./decide.js";
import { type Dated, endOf, type JournalEntry, type OperationRecord, standing } from "./record.js";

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
  if (!found || !before || step !== "same") {
    const generation = before ? before.generation + 1 : 0;
    return {
      type: "operation",
      key: keyOf(generation),
      generation,
      renewals: (before?.renewals ?? 0) + (step === "renewed" ? 1 : 0),
      status: "running",
      attempts: 1,
      requests: [],
      ...claimant,
      // An attempt that was settled as failed may yet land, so its successor shares its trace.
      home: before && step === "next" && !before.owner ? before.home : claimant.home,
    };
  }
  const open = standing(found, now) === "unknown";
  return {
    ...before,
    ...claimant,
    home: before.home,
    status: "running",
    attempts: before.attempts + 1,
    doubt: (open && (before.doubt || !before.journalled)) || undefined,
    endedAt: undefined,
    ...(open && { args: before.args, argsDigest: before.argsDigest ?? claimant.argsDigest }),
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
