import { COMMIT_TERMS, type Commits, type CommitTerms, commitTerms } from "../call/commit-terms.js";
import { asRead, type CurrentOperation } from "../call/context.js";
import { attemptOver } from "../call/messages.js";
import type { WriteCall } from "../call/write-call.js";
import type { OperationRecord } from "../formats/record.js";
import type { RunInfo } from "../formats/report.js";
import type { Watcher } from "../http/watcher.js";
import { labelKey } from "../identity/key.js";
import { type MemoOwner, Memos } from "./memo.js";

/** What `currentOperation()` needs of the attempt whose body runs. A callback's lookup has none. */
export interface OperationOwner {
  readonly reads: Watcher;
  /** Stores the record. False if the claim is gone. */
  save(): Promise<boolean>;
  /** `keyFor` has given this key. */
  issue(key: string): void;
  readonly startedAt: number;
  readonly commits: Commits;
}

/** What `currentOperation()` gives. Its functions are its own, so that it can be destructured. */
export class Operation implements CurrentOperation {
  readonly key: string;
  readonly tool: string;
  readonly attempt: number;
  readonly run: RunInfo;
  readonly #write: WriteCall;
  readonly #record: OperationRecord;
  readonly #owner: OperationOwner | undefined;
  #memos: Memos | undefined;

  constructor(write: WriteCall, record: OperationRecord, owner?: OperationOwner) {
    this.key = record.key;
    this.tool = record.tool;
    this.attempt = record.attempts;
    this.run = { ...write.run };
    this.#write = write;
    this.#record = record;
    this.#owner = owner;
  }

  readonly keyFor = (label: string): string => {
    const key = labelKey(this.#record.key, String(label));
    this.#owner?.issue(key);
    return key;
  };

  readonly memo = <T>(label: string, fn: () => T): Promise<Awaited<T>> => {
    const [record, owner] = [this.#record, this.#owner];
    this.#memos ??= new Memos(record, owner && memoOwner(owner, record, this.#write.tool.enforce));
    return this.#memos.get(String(label), fn) as Promise<Awaited<T>>;
  };

  get [COMMIT_TERMS](): CommitTerms | undefined {
    return this.#owner && commitTerms(this.#write, this.#record, this.#owner);
  }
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
