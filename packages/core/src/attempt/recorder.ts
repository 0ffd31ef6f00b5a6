import type { ToolCall } from "../call/tool-call.js";
import type { WriteCall } from "../call/write-call.js";
import { closed } from "../decide/transitions.js";
import type { EventOf, TraceEvent } from "../formats/events.js";
import type { OperationRecord } from "../formats/record.js";
import { Lease, type Snapshot } from "../records/lease.js";
import type { RowRef } from "../records/rows.js";
import type { StoreSession } from "../records/session.js";
import { publicRequest } from "../report/request.js";
import { type Conclusion, type EndingFacts, reportsOf } from "./ending.js";
import type { Journal } from "./journal.js";

/** A claim that the store has granted. */
export interface GrantedLease {
  row: RowRef;
  /** On this process's clock, before the claim was sent. */
  at: number;
}

/** Keeps the store, the trace and `onEvent` up to date with one attempt. */
export class AttemptRecorder {
  /** The record as this attempt leaves it, once it has ended. */
  closedAs: OperationRecord | undefined;
  private readonly write: WriteCall;
  private readonly call: ToolCall;
  private readonly store: StoreSession;
  private readonly began: EventOf<"call">;
  private readonly record: OperationRecord;
  private readonly journal: Journal;
  private readonly granted: GrantedLease | undefined;
  private readonly lease: Lease | undefined;
  private ending: { facts: EndingFacts; conclusion: Conclusion; event: EventOf<"end"> } | undefined;
  private tracedEnd: EventOf<"end"> | undefined;

  constructor(
    write: WriteCall,
    began: EventOf<"call">,
    record: OperationRecord,
    journal: Journal,
    granted?: GrantedLease,
  ) {
    this.write = write;
    this.call = write.call;
    this.store = write.call.store;
    this.began = began;
    this.record = record;
    this.journal = journal;
    this.granted = granted;
    this.lease =
      granted &&
      new Lease(write.call.store, granted.row, record.leaseMs, granted.at, () => this.snapshot(true));
  }

  get inDoubt(): boolean {
    return this.lease?.inDoubt ?? false;
  }

  keepAlive(): void {
    this.lease?.keepAlive();
  }

  /** False if the claim is gone. Rejects with `StoreError`. */
  save(): Promise<boolean> {
    return this.lease?.save() ?? Promise.resolve(false);
  }

  /** Never rejects: what the store misses is tried again later, and what the record cannot take is still traced. */
  persist(): Promise<void> {
    const { store } = this;
    const traceRest = (saved: boolean): void => {
      if (!saved) this.traceRequests();
    };
    const retry = (): void =>
      this.granted && store.repairLater(this.granted.row.id, () => this.save().then(traceRest));
    // Work that is done waits for a silent store once at most, and observing waits for none that is known to be away.
    if (this.granted && store.down && !this.write.tool.enforce) return Promise.resolve(retry());
    const saving = this.lease?.busy?.then(() => this.save()) ?? this.save();
    return store.briefly(saving.then(traceRest, retry));
  }

  close(facts: EndingFacts, conclusion: Conclusion): Promise<void> {
    const { status, declared, blindSpot, bypassed, lost } = conclusion;
    const before = this.ending?.event;
    const event: EventOf<"end"> =
      before?.status === status && this.ending?.facts === facts
        ? before
        : {
            type: "end",
            at: Date.now(),
            attempt: this.began.attempt,
            status,
            record: undefined,
            result: facts.traced.result,
            error: facts.traced.error,
            returned: facts.how === "returned" || undefined,
            elsewhere: this.journal.elsewhere,
            declared,
            blindSpot,
            bypassed,
            lost: lost || status === "unknown" || undefined,
          };
    this.ending = { facts, conclusion, event };
    this.lease?.letLapse();
    if (!this.call.guard.emit) return this.persist();
    return this.persist().then(() => {
      this.announceRequests();
      if (event !== before) this.call.announce(this.began, event, reportsOf(this.journal));
    });
  }

  /** Traces what has changed, and leaves the record alone. */
  traceRequests(): void {
    const { entries, stored } = this.snapshot(false);
    this.store.trace(entries);
    stored();
    if (this.ending) this.announceRequests();
  }

  async traceTrueOutcome(status: "success" | "failed"): Promise<void> {
    const { write, record, began } = this;
    this.traceRequests();
    write.trace(record, [{ type: "witness", at: Date.now(), attempt: began.attempt, status }]);
    await this.store.flush();
  }

  private snapshot(owning: boolean): Snapshot {
    const { write, journal, ending } = this;
    const requests =
      ending?.conclusion.status === "success" ? [] : journal.entries(ending?.conclusion.voided === true);
    const record = ending
      ? closed(this.record, requests, ending.conclusion, this.store.now())
      : { ...this.record, requests };
    if (ending) this.closedAs = record;

    const changed = journal.sends.filter(
      (send) => send.revision > send.traced && (ending || send.stage !== "waiting"),
    );
    const revisions = changed.map((send) => send.revision);
    const events: TraceEvent[] = changed.map((send) => {
      return {
        type: "request",
        at: Date.now(),
        attempt: this.began.attempt,
        index: send.index,
        request: send.toTrace(),
      };
    });
    if (ending && owning) events.push({ ...ending.event, record: record.status });
    else if (ending && ending.event !== this.tracedEnd) events.push(ending.event);
    return {
      record,
      entries: write.entries(this.record, events),
      stored: () => {
        changed.forEach((send, index) => (send.traced = revisions[index] ?? 0));
        this.tracedEnd = ending?.event;
      },
    };
  }

  /** Each request is announced once, with its last word. */
  private announceRequests(): void {
    const { guard, place, tool } = this.call;
    if (!guard.emit) return;
    for (const send of this.journal.sends) {
      if (send.child || send.announced || (send.stage !== "over" && send.stage !== "refused")) continue;
      send.announced = true;
      const [key, attemptId] = [this.record.key, this.began.attempt];
      guard.emit({
        type: "request",
        run: place.run,
        tool,
        key,
        attemptId,
        request: publicRequest(send.toTrace()),
      });
    }
  }
}
