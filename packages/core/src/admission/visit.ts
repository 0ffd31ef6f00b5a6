import type { OperationRecord } from "../formats/record.js";
import type { EventOf } from "../formats/events.js";
import { RecordLookup, type LookupResult } from "./record-lookup.js";
import { newId } from "../base/ids.js";
import type { WriteCall, Placed } from "../call/write-call.js";
import { recordPut, type RecordRow } from "../records/rows.js";

/** A record that is there. */
export type ExistingRecord = LookupResult & { row: RecordRow };

/** What one attempt knows of its operation before its body runs, and its ways to store and trace that. */
export class Visit {
  readonly id = newId();
  readonly startedAt = Date.now();
  readonly write: WriteCall;
  readonly lookup: RecordLookup;
  /** The record as last seen. */
  row: RecordRow | undefined;
  /** The arguments that differ from the record's. */
  conflict: string[] | undefined;

  constructor(write: WriteCall) {
    this.write = write;
    this.lookup = new RecordLookup(write);
  }

  get recordId(): string {
    return this.row?.id ?? this.write.firstKey;
  }

  began(record: Placed): EventOf<"call"> {
    const began = this.write.began(this.id, this.startedAt, this.recordId, record);
    began.conflict = this.conflict;
    return began;
  }

  /** Traces an attempt whose body did not run. */
  finish(ending: Pick<EventOf<"end">, "status" | "result" | "error" | "record">, vouched = false): void {
    const { write } = this;
    const record = this.row?.record ?? { key: write.firstKey, renewals: 0, home: write.call.place.run };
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
    if (familiar && !write.argsDigest && !write.tool.ignoreArgs && !write.call.invocation.exactArgs) {
      began.args = undefined;
      began.alike = true;
    }
    write.call.store.trace(write.entries(record, [began, end]), !familiar);
    write.call.announce(began, end);
  }

  /** Stores the record, if given, and whatever links are missing. False if someone else came first. */
  put(
    existing: ExistingRecord,
    record?: OperationRecord,
    event?: EventOf<"settle">,
  ): Promise<boolean> | true {
    const puts = this.lookup.links(existing);
    if (record) puts.push(recordPut(existing.row, record));
    return (
      puts.length === 0 || this.lookup.step(puts, event && this.write.entries(existing.row.record, [event]))
    );
  }

  /** Puts, and leaves the rows fresh for the next decision. */
  async update(
    existing: ExistingRecord,
    record?: OperationRecord,
    event?: EventOf<"settle">,
  ): Promise<undefined> {
    if (await this.put(existing, record, event)) await this.lookup.refresh();
  }
}
