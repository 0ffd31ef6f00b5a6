import { digestOf } from "../base/hash.js";
import type { RunInfo } from "../formats/report.js";
import { type Target, targetOf } from "../formats/run-handle.js";
import type { StoreClient } from "../records/session.js";
import { newId } from "../base/ids.js";
import type { FoundRun } from "./invocation.js";
import { putOf } from "../records/rows.js";

/** A run, as its calls see it. */
export interface Place {
  run: RunInfo;
  target: Target;
}

export interface DeliveryOptions {
  /** False for a run that a call found by itself, whose end nobody sees. */
  tracked: boolean;
  /** The least time for which its trace is kept. */
  keepMs: number;
  /** The delivery around this one, which may be another guard's. */
  outer?: Delivery | undefined;
}

export function receiptId(delivery: string): string {
  return digestOf("receipt", delivery);
}

/** One pass through a run. */
export class Delivery {
  readonly client: StoreClient;
  readonly outer: Delivery | undefined;
  readonly id: string | undefined;
  readonly startedAt = Date.now();
  readonly keepMs: number;
  readonly found: FoundRun;
  readonly own: Place;
  /** `"returned"` also if it is untracked: its outcomes are taken to reach the user. */
  state: "open" | "returned" | "threw";
  private threaded: Place | undefined;
  private receiptMs = 0;

  constructor(client: StoreClient, found: FoundRun, { tracked, keepMs, outer }: DeliveryOptions) {
    const { withinThread: _, ...run } = found;
    this.client = client;
    this.outer = outer;
    this.keepMs = keepMs;
    this.found = found;
    this.id = tracked ? newId() : undefined;
    this.state = tracked ? "open" : "returned";
    this.own = this.announce(run, this.id);
  }

  /** The run, with `thread` filled in if it has none. */
  place(thread: string | undefined): Place {
    if (thread === undefined || this.own.run.thread !== undefined) return this.own;
    if (this.threaded?.run.thread !== thread)
      this.threaded = this.announce({ ...this.own.run, thread }, undefined);
    return this.threaded;
  }

  /** For a thread's link: the delivery whose receipt will show that the outcome reached the user. */
  awaitReceipt(keepMs: number): string | undefined {
    if (this.state === "returned") return undefined;
    this.receiptMs = Math.max(this.receiptMs, keepMs);
    return this.id;
  }

  /** Resolves once the trace is stored, or the store has proved to be down. */
  async end(execution: "succeeded" | "failed"): Promise<void> {
    const { client, id, keepMs } = this;
    if (id === undefined) return;
    const { target } = this.own;
    this.state = execution === "succeeded" ? "returned" : "threw";
    client.trace([{ target, keepMs, event: { type: "close", at: Date.now(), delivery: id, execution } }]);
    if (this.state === "returned" && this.receiptMs > 0) {
      const row = { id: receiptId(id), version: undefined, tenant: target.tenant };
      const put = async (): Promise<void> => {
        await client.step({ puts: [putOf(row, { type: "receipt" }, this.receiptMs)] });
      };
      await client.briefly(put().catch(() => client.repairLater(row.id, put)));
    }
    await client.flush();
  }

  private announce(run: RunInfo, delivery: string | undefined): Place {
    const target = targetOf(run);
    this.client.trace([
      { target, keepMs: this.keepMs, event: { type: "open", at: Date.now(), run, delivery } },
    ]);
    return { run, target };
  }
}
