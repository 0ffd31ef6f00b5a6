import type { OperationRecord } from "../formats/record.js";
import { closed } from "../decide/transitions.js";
import { publicRequest } from "../report/build.js";
import type { EventOf, TraceEvent } from "../formats/events.js";
import { Claim, type Snapshot } from "../records/lease.js";
import type { Conclusion, Described } from "./ending.js";
import type { Intent } from "../call/write-call.js";
import type { Journal } from "./journal.js";
import type { RowRef } from "../records/rows.js";

/** A claim that the store has granted. */
export interface Held {
  row: RowRef;
  /** On this process's clock, before the claim was sent. */
  at: number;
}

/** Keeps the store, the trace and `onEvent` up to date with one attempt. */
export class Recorder {
  /** The record as this attempt leaves it, once it has ended. */
  closedAs: OperationRecord | undefined;
  private readonly intent: Intent;
  private readonly began: EventOf<"call">;
  private readonly record: OperationRecord;
  private readonly journal: Journal;
  private readonly held: Held | undefined;
  private readonly claim: Claim | undefined;
  private ending: { described: Described; conclusion: Conclusion; event: EventOf<"end"> } | undefined;
  private tracedEnd: EventOf<"end"> | undefined;

  constructor(
    intent: Intent,
    began: EventOf<"call">,
    record: OperationRecord,
    journal: Journal,
    held?: Held,
  ) {
    this.intent = intent;
    this.began = began;
    this.record = record;
    this.journal = journal;
    this.held = held;
    this.claim =
      held && new Claim(intent.call.client, held.row, record.leaseMs, held.at, () => this.snapshot(true));
  }

  get inDoubt(): boolean {
    return this.claim?.inDoubt ?? false;
  }

  keepAlive(): void {
    this.claim?.keepAlive();
  }

  /** False if the claim is gone. Rejects with `StoreError`. */
  save(): Promise<boolean> {
    return this.claim?.save() ?? Promise.resolve(false);
  }

  /** Never rejects: what the store misses is tried again later, and what the record cannot take is still traced. */
  store(): Promise<void> {
    const { client } = this.intent.call;
    const traceRest = (saved: boolean): void => {
      if (!saved) this.traceRequests();
    };
    const retry = (): void =>
      this.held && client.repairLater(this.held.row.id, () => this.save().then(traceRest));
    // Work that is done waits for a silent store once at most, and observing waits for none that is known to be away.
    if (this.held && client.down && !this.intent.tool.enforce) return Promise.resolve(retry());
    const saving = this.claim?.busy?.then(() => this.save()) ?? this.save();
    return client.briefly(saving.then(traceRest, retry));
  }

  close(described: Described, conclusion: Conclusion): Promise<void> {
    const { status, declared, lost } = conclusion;
    const before = this.ending?.event;
    const event: EventOf<"end"> =
      before?.status === status && this.ending?.described === described
        ? before
        : {
            type: "end",
            at: Date.now(),
            attempt: this.began.attempt,
            status,
            record: undefined,
            result: described.traced.result,
            error: described.traced.error,
            returned: described.how === "returned" || undefined,
            declared,
            lost: lost || status === "unknown" || undefined,
          };
    this.ending = { described, conclusion, event };
    this.claim?.letLapse();
    if (!this.intent.call.runtime.emit) return this.store();
    return this.store().then(() => {
      this.announceRequests();
      if (event === before) return;
      const requests = this.journal.sends
        .filter((send) => !send.child)
        .map((send) => publicRequest(send.toTrace()));
      this.intent.call.announce(this.began, event, requests);
    });
  }

  /** Traces what has changed, and leaves the record alone. */
  traceRequests(): void {
    const { entries, stored } = this.snapshot(false);
    this.intent.call.client.trace(entries);
    stored();
    if (this.ending) this.announceRequests();
  }

  async witness(status: "success" | "failed"): Promise<void> {
    const { intent, record, began } = this;
    this.traceRequests();
    intent.call.client.trace(
      intent.entries(record, [{ type: "witness", at: Date.now(), attempt: began.attempt, status }]),
    );
    await intent.call.client.flush();
  }

  private snapshot(owning: boolean): Snapshot {
    const { intent, journal, ending } = this;
    const requests =
      ending?.conclusion.status === "success"
        ? []
        : journal.entries(ending?.described.classified === "failed");
    const record = ending
      ? closed(this.record, requests, ending.conclusion, intent.call.client.connection.now())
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
      entries: intent.entries(this.record, events),
      stored: () => {
        changed.forEach((send, index) => (send.traced = revisions[index] ?? 0));
        this.tracedEnd = ending?.event;
      },
    };
  }

  /** Each request is announced once, with its last word. */
  private announceRequests(): void {
    const { runtime, place, tool } = this.intent.call;
    if (!runtime.emit) return;
    for (const send of this.journal.sends) {
      if (send.child || send.announced || (send.stage !== "over" && send.stage !== "refused")) continue;
      send.announced = true;
      const [key, attemptId] = [this.record.key, this.began.attempt];
      runtime.emit({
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
