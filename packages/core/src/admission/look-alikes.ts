import type { WriteCall } from "../call/write-call.js";
import { statusAt } from "../formats/record.js";
import { outlineArgs } from "../identity/identify.js";
import { looksAlike, mayRetry, type Outline } from "../identity/likeness.js";
import { putOf, type RecordRow } from "../records/rows.js";
import type { Put } from "../stores/driver.js";
import type { RecordLookup } from "./record-lookup.js";

/** How many operations one list holds. */
const KEPT = 16;
/** After this many lost races for the list, a call stays off it, so that a large batch does not queue for one row. */
const MAX_RACES = 8;

interface Listed {
  row: RecordRow;
  stems: string;
}

/**
 * The operations of a thread, or of a run without one, that differ from a model's call only in their texts.
 * One link lists them. It is put with each claim, so it outlives a crash, and costs a first call no step of its own.
 */
export class LookAlikes {
  private readonly write: WriteCall;
  private readonly lookup: RecordLookup;
  private readonly outline: Outline;
  private readonly id: string;
  private listed: Listed[] = [];
  private races = 0;

  constructor(write: WriteCall, lookup: RecordLookup) {
    const { call, tool, run } = write;
    this.write = write;
    this.lookup = lookup;
    this.outline = outlineArgs(call.invocation.exactArgs ?? call.invocation.args, tool.ignoreArgs);
    const reach = run.thread === undefined ? ["run", run.id] : ["thread", run.thread];
    this.id = write.rowId("alike", tool.name, reach, this.outline.skeleton);
    lookup.assumeAbsent(this.id);
  }

  /** Takes the list from the lookup, which may then have records to read. */
  read(): void {
    this.listed = (this.lookup.link(this.id)?.alike ?? []).flatMap(({ id, stems }) => {
      const row = id === this.lookup.id ? undefined : this.lookup.record(id);
      return row && (this.isOpen(row) || this.isConfirmable(row)) ? { row, stems } : [];
    });
  }

  /** Those that this call may be a repeat of, oldest first. */
  get suspects(): RecordRow[] {
    return this.listed
      .filter(({ row, stems }) => (this.isOpen(row) ? mayRetry : looksAlike)(this.outline, stems))
      .map(({ row }) => row);
  }

  /** Adds the operation that is being claimed. */
  puts(id: string): Put[] {
    if (this.races++ > MAX_RACES) return [];
    // What is open goes last, so that it is the last to be dropped.
    const others = this.listed
      .toSorted((a, b) => Number(this.isOpen(a.row)) - Number(this.isOpen(b.row)))
      .map(({ row, stems }) => ({ id: row.id, stems }));
    const alike = [...others, { id, stems: this.outline.stems }].slice(-KEPT);
    const link = { type: "link", to: id, renewals: 0, alike } as const;
    return [putOf(this.lookup.ref(this.id), link, this.write.tool.retentionMs)];
  }

  /** It may have happened, and no caller knows that it has. */
  private isOpen(row: RecordRow): boolean {
    const status = statusAt(row, this.lookup.now);
    return status === "unknown" || status === "running" || row.record.lost === true;
  }

  private isConfirmable({ record }: RecordRow): boolean {
    const { repeats, run } = this.write;
    return repeats === "confirm" && record.status === "success" && record.home.id === run.id;
  }
}
