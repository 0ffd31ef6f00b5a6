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
  /** The work runs without its row, as in observe mode, so nothing keeps it from being done twice. */
  noteBypass(): void;
}

export function commitTerms(
  { tool, call }: WriteCall,
  { doubt, rowsUntil = Infinity }: OperationRecord,
  noteBypass: () => void,
): CommitTerms {
  const { enforce, retentionMs } = tool;
  const isTooLate = (): boolean => doubt === true && call.store.now() >= rowsUntil;
  return { enforce, retentionMs, isTooLate, noteBypass };
}
