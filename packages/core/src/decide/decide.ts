import { type Dated, type OperationRecord, statusAt } from "../formats/record.js";
import { canResend } from "./requests.js";

export interface CallFacts {
  effects: "opaque" | "http" | "idempotent";
  argsDigest: string | undefined;
  /** Whether an earlier success is still the one that is meant; `"ask"` until `stillApplies` has said. */
  applies: boolean | "ask";
}

export type Decision =
  | {
      action: "run";
      /** `"next"`: the same intention under a new key. `"renewed"`: a new intention. */
      generation: "same" | "next" | "renewed";
      /** An earlier attempt may have taken effect, and repeating it is safe. */
      safeRepeat?: true;
    }
  | { action: "ask" | "conflict" | "replay" | "wait" | "reconcile" };

/** What to do with a call, given the operation's record and the store's clock. */
export function decide(found: Dated | undefined, call: CallFacts, now: number): Decision {
  if (!found) return { action: "run", generation: "same" };
  const { record } = found;
  const status = statusAt(found, now);
  const differs = differ(record.argsDigest?.digest, call.argsDigest);

  if (record.reopened) return { action: "run", generation: "renewed" };
  // A provider may hold the old key to other arguments, or to a request that was judged to have failed.
  if (status === "failed") return { action: "run", generation: differs || !record.owner ? "next" : "same" };
  if (status === "paused") return { action: "run", generation: "same" };
  if (status === "success" && call.applies === "ask") return { action: "ask" };
  if (status === "success" && !call.applies) return { action: "run", generation: "renewed" };
  if (differs) return { action: "conflict" };
  if (status === "success") return { action: "replay" };
  if (status === "running") return { action: "wait" };
  if (isSafeToRepeat(record, call, now)) return { action: "run", generation: "same", safeRepeat: true };
  return { action: "reconcile" };
}

/** A call without a digest has all of its arguments in its identity, so it cannot differ. */
function differ(first: string | undefined, second: string | undefined): boolean {
  return first !== undefined && second !== undefined && first !== second;
}

export function isSafeToRepeat(
  record: OperationRecord,
  call: Pick<CallFacts, "effects">,
  now: number,
): boolean {
  if (call.effects !== "http") return call.effects === "idempotent";
  return record.journalled && !record.doubt && record.requests.every((entry) => canResend(entry, now));
}
