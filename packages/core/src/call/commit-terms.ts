import { errorIn } from "../decide/error-result.js";
import type { OperationRecord } from "../formats/record.js";
import type { WriteCall } from "./write-call.js";

/** A hidden property of the current operation. Another installed copy may read it, so its value only ever grows. */
export const COMMIT_TERMS: unique symbol = Symbol.for("onceward.commitTerms");

/** What `commitOnce` has done in one attempt. */
export interface Commits {
  /** Some work is done, in this attempt or an earlier one, unless its transaction was rolled back. */
  done: boolean;
  /** Some work has left no row, so nothing keeps it from being done twice. */
  bypassed: boolean;
}

/** What `commitOnce` needs to know of the attempt around it. */
export interface CommitTerms {
  enforce: boolean;
  retentionMs: number;
  /** No later than the body began, on this process's clock. */
  startedAt: number;
  /** For it to fill in. */
  commits: Commits;
  /** An earlier attempt may have committed, so long ago that its row may be gone. */
  isTooLate(): boolean;
  isError(result: unknown): boolean;
}

export function commitTerms(
  { tool, call }: WriteCall,
  { doubt, rowsUntil = Infinity }: OperationRecord,
  { startedAt, commits }: Pick<CommitTerms, "startedAt" | "commits">,
): CommitTerms {
  return {
    enforce: tool.enforce,
    retentionMs: tool.retentionMs,
    startedAt,
    commits,
    isTooLate: () => doubt === true && call.store.now() >= rowsUntil,
    // The tool's `isError` is written for the tool's own results, so here it may only clear one.
    isError: (result) => errorIn(result, call.invocation.args) !== undefined && call.read(result).isError,
  };
}
