import { COMMIT_TERMS, commitTerms } from "../call/commit-terms.js";
import { asRead, type CurrentOperation } from "../call/context.js";
import { attemptOver } from "../call/messages.js";
import type { WriteCall } from "../call/write-call.js";
import type { OperationRecord } from "../formats/record.js";
import type { Watcher } from "../http/watcher.js";
import { labelKey } from "../identity/key.js";
import { type MemoOwner, Memos } from "./memo.js";

/** What `currentOperation()` needs of the attempt whose body runs. A callback's lookup has none. */
export interface OperationOwner {
  readonly reads: Watcher;
  /** Stores the record. False if the claim is gone. */
  save(): Promise<boolean>;
  noteBypass(): void;
}

export function operationOf(
  write: WriteCall,
  record: OperationRecord,
  issue?: (key: string) => void,
  owner?: OperationOwner,
): CurrentOperation {
  let memos: Memos | undefined;
  const operation = {
    key: record.key,
    keyFor(label: string): string {
      const key = labelKey(record.key, String(label));
      issue?.(key);
      return key;
    },
    memo<T>(label: string, fn: () => T): Promise<Awaited<T>> {
      memos ??= new Memos(record, owner && memoOwner(owner, record, write.tool.enforce));
      return memos.get(String(label), fn) as Promise<Awaited<T>>;
    },
    tool: record.tool,
    attempt: record.attempts,
    run: { ...write.run },
  };
  return Object.defineProperty(operation, COMMIT_TERMS, {
    value: () => commitTerms(write, record, () => owner?.noteBypass()),
  });
}

function memoOwner(owner: OperationOwner, record: OperationRecord, enforce: boolean): MemoOwner {
  return {
    reading: (fn) => asRead(owner.reads, fn),
    async persist() {
      if (!enforce) await owner.save().catch(() => {});
      else if (!(await owner.save())) throw attemptOver(record);
    },
  };
}
