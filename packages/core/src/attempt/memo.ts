import { checkFunction } from "../base/check.js";
import { ConfigError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import type { OperationRecord } from "../formats/record.js";
import { decodeResult, encodeResult } from "../formats/result.js";

export interface MemoOwner {
  /** Runs `fn` where its requests are reads. */
  reading(fn: () => unknown): Promise<unknown>;
  /** Stores the record. Rejects if the attempt may not go on without that. */
  persist(): Promise<void>;
}

/** The values that `memo` keeps in an operation's record, for its later attempts. */
export class Memos {
  private readonly record: OperationRecord;
  private readonly owner: MemoOwner | undefined;
  /** Labels whose first value is not durable yet. Another call with one of them waits for it. */
  private readonly pending = new Map<string, Promise<unknown>>();

  /** Without `owner`, as in a lookup, kept values are given and no new one is kept. */
  constructor(record: OperationRecord, owner: MemoOwner | undefined) {
    this.record = record;
    this.owner = owner;
  }

  async get(label: string, fn: () => unknown): Promise<unknown> {
    checkFunction(fn, "second argument of memo");
    await this.pending.get(label);
    const kept = this.record.memos?.find(([name]) => name === label);
    if (kept) return (decodeResult(kept[1]) as unknown[])[0];
    if (!this.owner) return fn();
    const first =
      this.pending.get(label) ?? this.keep(label, fn, this.owner).finally(() => this.pending.delete(label));
    this.pending.set(label, first);
    return first;
  }

  private async keep(label: string, fn: () => unknown, owner: MemoOwner): Promise<unknown> {
    const { record } = this;
    const value = await owner.reading(async () => await fn());
    const text = encodeResult([value]);
    if (text === undefined) {
      throw new ConfigError(
        `The value of memo("${label}") in ${record.tool} cannot be kept: it must be data, of at most ${LIMITS.result} bytes.`,
        { tool: record.tool, key: record.key },
      );
    }
    record.memos = [...(record.memos ?? []), [label, text]];
    try {
      await owner.persist();
    } catch (error) {
      record.memos = record.memos.filter(([name]) => name !== label);
      throw error;
    }
    return value;
  }
}
