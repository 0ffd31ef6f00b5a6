import { z } from "zod";
import { check, runId } from "../base/check.js";
import { digestOf, newId } from "../base/ids.js";
import { LIMITS } from "../base/limits.js";
import { once } from "../base/values.js";
import type { RunHandle } from "../formats/events.js";
import type { ErrorReport, RunInfo } from "../formats/report.js";
import { runHandle } from "../identity/key.js";
import { putOf } from "../records/rows.js";
import type { StoreSession } from "../records/session.js";
import { MASK, type Redactor } from "../redact/redact.js";
import type { Caller } from "../rules/known.js";
import type { OuterDelivery } from "./context.js";
import type { FoundRun } from "./invocation.js";

/** A run, as its calls see it. */
export interface TracedRun {
  run: RunInfo;
  target: RunHandle;
}

/** One call that a server answers for a host. It is a part of its conversation's delivery, with a receipt of its own. */
export interface Visit {
  /**
   * The same object for one connection's calls in a run. It spans a `"delivery"` of that run; all of the `"run"`, where
   * a new connection is no redelivery; or `"runs"` of one call each, where the host names none.
   */
  conversation: { id: string; spans: "delivery" | "run" | "runs" };
  /** Absent if its writes are compared with no other run's. */
  caller: Caller | undefined;
  /** Aborts once it is known that the host will not read the answer. */
  unheard: AbortSignal;
}

export interface DeliveryOptions {
  visit?: Visit | undefined;
  /** False for a run that a call found by itself, whose end nobody sees. */
  tracked: boolean;
  /** The least time for which its trace is kept. */
  keepMs: number;
  /** The delivery around this one, which may be another guard's. */
  outer?: OuterDelivery | undefined;
}

/** The most masked values that a delivery remembers. */
const MAX_SECRETS = 1000;

const runRef = once(() => z.strictObject({ id: runId, thread: runId.optional(), tenant: runId.optional() }));

export function checkRun(ref: unknown): RunInfo {
  // Most runs are named by a plain id, which needs no parser.
  if (typeof ref === "string" && ref !== "" && ref.length <= LIMITS.id) return { id: ref };
  const given = typeof ref === "object" && ref !== null ? ref : { id: ref };
  const { id, thread, tenant } = check(runRef(), given, "run");
  return { id, ...(thread !== undefined && { thread }), ...(tenant !== undefined && { tenant }) };
}

export function receiptId(delivery: string): string {
  return digestOf("receipt", delivery);
}

/** One pass through a run. */
export class Delivery implements OuterDelivery {
  readonly outer: OuterDelivery | undefined;
  readonly id: string | undefined;
  /** Names the row which says that its outcomes have reached the user. */
  readonly receipt: string | undefined;
  readonly visit: (Visit & { arrivedAt: number }) | undefined;
  readonly startedAt = Date.now();
  readonly keepMs: number;
  readonly own: TracedRun;
  /** `"returned"` also if it is untracked: its outcomes are taken to reach the user. */
  state: "open" | "returned" | "threw";
  private threaded: TracedRun | undefined;
  private receiptMs = 0;
  private secrets: Set<string> | undefined;

  constructor(
    readonly store: StoreSession,
    readonly found: FoundRun,
    { tracked, keepMs, outer, visit }: DeliveryOptions,
  ) {
    const { withinThread: _, ...run } = found;
    this.outer = outer;
    this.keepMs = keepMs;
    this.receipt = tracked ? newId() : undefined;
    this.id = visit && visit.conversation.spans !== "runs" ? visit.conversation.id : this.receipt;
    this.visit = visit && { ...visit, arrivedAt: store.nextOrder() };
    this.state = tracked ? "open" : "returned";
    this.own = this.announce(run, this.id);
  }

  /** The run, with `thread` filled in if it has none. */
  inThread(thread: string): TracedRun {
    if (this.own.run.thread !== undefined) return this.own;
    if (this.threaded?.run.thread !== thread)
      this.threaded = this.announce({ ...this.own.run, thread }, undefined);
    return this.threaded;
  }

  /** For a thread's link: the delivery whose receipt will show that the outcome reached the user. */
  awaitReceipt(keepMs: number): string | undefined {
    if (this.state === "returned") return undefined;
    this.receiptMs = Math.max(this.receiptMs, keepMs);
    return this.receipt;
  }

  /** Remembers what a call has masked, since the error that ends the delivery may quote it. */
  noteSecrets(secrets: ReadonlySet<string>): void {
    if (this.state !== "open") return;
    this.secrets ??= new Set();
    for (const secret of secrets) if (this.secrets.size <= MAX_SECRETS) this.secrets.add(secret);
  }

  /** An error of the delivery's own, for the trace. */
  describe(error: unknown, redactor: Redactor): ErrorReport {
    const report = redactor.masker(this.secrets).error(error);
    return (this.secrets?.size ?? 0) > MAX_SECRETS ? { ...report, message: MASK } : report;
  }

  /** Resolves once the trace is stored, or the store has proved to be down. */
  async end(execution: "succeeded" | "failed", error?: ErrorReport): Promise<void> {
    const { store, id, receipt, keepMs } = this;
    if (id === undefined || receipt === undefined) return;
    const { target } = this.own;
    this.state = execution === "succeeded" ? "returned" : "threw";
    const order = (this.threaded ?? this.own).run.thread === undefined ? undefined : store.nextOrder();
    const event = { type: "close", at: Date.now(), delivery: id, execution, error, order } as const;
    store.trace([{ target, keepMs, event }]);
    if (this.state === "returned" && this.receiptMs > 0) {
      const row = { id: receiptId(receipt), version: undefined, tenant: target.tenant };
      const put = async (): Promise<void> => {
        await store.step({ puts: [putOf(row, { type: "receipt" }, this.receiptMs)] });
      };
      await store.briefly(put().catch(() => store.repairLater(row.id, put)));
    }
    await store.flush();
  }

  private announce(run: RunInfo, delivery: string | undefined): TracedRun {
    const target = runHandle(run);
    this.store.trace([
      { target, keepMs: this.keepMs, event: { type: "open", at: Date.now(), run, delivery } },
    ]);
    return { run, target };
  }
}
