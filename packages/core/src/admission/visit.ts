import type { OperationRecord } from "../formats/record.js";
import type { EventOf } from "../formats/events.js";
import { Finder, type Found } from "./record-lookup.js";
import { newId } from "../base/ids.js";
import type { Intent, Placed } from "../call/write-call.js";
import { recordPut, type RecordRow } from "../records/rows.js";

/** A record that is there. */
export type Met = Found & { row: RecordRow };

/** What one attempt knows of its operation before its body runs, and its ways to store and trace that. */
export class Visit {
  readonly id = newId();
  readonly startedAt = Date.now();
  readonly intent: Intent;
  readonly finder: Finder;
  /** The record as last seen. */
  row: RecordRow | undefined;
  /** The arguments that differ from the record's. */
  conflict: string[] | undefined;

  constructor(intent: Intent) {
    this.intent = intent;
    this.finder = new Finder(intent);
  }

  get recordId(): string {
    return this.row?.id ?? this.intent.slot;
  }

  began(record: Placed): EventOf<"call"> {
    const began = this.intent.began(this.id, this.startedAt, this.recordId, record);
    began.conflict = this.conflict;
    return began;
  }

  /** Traces an attempt whose body did not run. */
  finish(ending: Pick<EventOf<"end">, "status" | "result" | "error" | "record">, vouched = false): void {
    const { intent } = this;
    const record = this.row?.record ?? { key: intent.slot, renewals: 0, home: intent.call.place.run };
    const began = this.began(record);
    began.vouched = vouched || undefined;
    const { status, result, error } = ending;
    const end: EventOf<"end"> = {
      type: "end",
      at: Date.now(),
      attempt: this.id,
      status,
      record: ending.record,
      result,
      error,
    };
    const familiar = ending.status === "replayed" && began.run === undefined;
    // Where all arguments are the identity, a replay's are those of the attempt that it replays.
    if (familiar && !intent.argsDigest && !intent.tool.ignoreArgs && !intent.call.invocation.exactArgs) {
      began.args = undefined;
      began.alike = true;
    }
    intent.call.client.trace(intent.entries(record, [began, end]), !familiar);
    intent.call.announce(began, end);
  }

  /** Stores the record, if given, and whatever links are missing. False if someone else came first. */
  put(met: Met, record?: OperationRecord, event?: EventOf<"settle">): Promise<boolean> | true {
    const puts = this.finder.links(met);
    if (record) puts.push(recordPut(met.row, record));
    return puts.length === 0 || this.finder.step(puts, event && this.intent.entries(met.row.record, [event]));
  }

  /** Puts, and leaves the rows fresh for the next decision. */
  async update(met: Met, record?: OperationRecord, event?: EventOf<"settle">): Promise<undefined> {
    if (await this.put(met, record, event)) await this.finder.refresh();
  }
}
