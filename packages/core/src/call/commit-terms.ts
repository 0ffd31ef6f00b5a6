import type { OperationRecord } from "../formats/record.js";
import type { WriteCall } from "./write-call.js";

/** A hidden property of the current operation. Another installed copy may read it, so its value only ever grows. */
export const COMMIT_TERMS: unique symbol = Symbol.for("onceward.commitTerms");

/** What `commitOnce` needs to know of the attempt around it. */
export interface CommitTerms {
  enforce: boolean;
  retentionMs: number;
  /** An earlier attempt may have committed, so long ago that its row may be gone. */
  isTooLate(): boolean;
}

export function commitTerms(
  { tool, call }: WriteCall,
  { doubt, rowsUntil = Infinity }: OperationRecord,
): CommitTerms {
  const { enforce, retentionMs } = tool;
  return { enforce, retentionMs, isTooLate: () => doubt === true && call.store.now() >= rowsUntil };
}
