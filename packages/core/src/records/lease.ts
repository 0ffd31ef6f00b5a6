import type { OperationRecord } from "../formats/record.js";
import type { Row } from "../stores/driver.js";
import type { Entry } from "../formats/run-handle.js";
import type { StoreSession } from "./session.js";
import { parseRow, recordPut, type RowRef } from "./rows.js";

/** Two heartbeats in a row may be missed before a lease lapses. */
const BEATS_PER_LEASE = 3;

/** What the owner wants stored, as of the moment it is asked. */
export interface Snapshot {
  record: OperationRecord;
  entries: Entry[];
  /** Called if it was stored. */
  stored: () => void;
}

/** An attempt's hold on its record. Its updates are made one at a time, and each only if it is still the owner. */
export class Lease {
  private readonly store: StoreSession;
  private readonly row: RowRef;
  private readonly leaseMs: number;
  private readonly snapshot: () => Snapshot;
  private confirmedAt: number;
  private held = true;
  private heartbeat: NodeJS.Timeout | undefined;
  private saving: Promise<boolean> | undefined;
  private queued: Promise<boolean> | undefined;

  constructor(
    store: StoreSession,
    row: RowRef,
    leaseMs: number,
    claimedAt: number,
    snapshot: () => Snapshot,
  ) {
    this.store = store;
    this.row = row;
    this.leaseMs = leaseMs;
    this.confirmedAt = claimedAt;
    this.snapshot = snapshot;
  }

  /** The lease may have lapsed, so the store must be asked before anything more is sent. */
  get inDoubt(): boolean {
    return !this.held || Date.now() - this.confirmedAt > this.leaseMs * 0.9;
  }

  /** The write is in flight until `letLapse`, even if its call has returned, as a generator's does at once. */
  keepAlive(): void {
    this.store.writes.add();
    const beat = (): void => {
      if (!this.held) this.letLapse();
      else if (!this.saving) this.save().catch(() => {});
    };
    this.heartbeat = setInterval(beat, this.leaseMs / BEATS_PER_LEASE).unref();
  }

  letLapse(): void {
    if (!this.heartbeat) return;
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
    this.store.writes.remove();
  }

  /** False if the claim was taken over or settled. Rejects with `StoreError`. Callers who wait together share a step. */
  save(): Promise<boolean> {
    if (!this.saving) return (this.saving = this.put());
    const next = (): Promise<boolean> => {
      this.queued = undefined;
      return this.save();
    };
    return (this.queued ??= this.saving.then(next, next));
  }

  /** The update that is under way, if any. */
  get busy(): Promise<unknown> | undefined {
    return this.saving;
  }

  private async put(): Promise<boolean> {
    for (;;) {
      const { record, entries, stored } = this.snapshot();
      const put = recordPut(this.row, record);
      const sentAt = Date.now();
      try {
        const { applied, rows } = await this.store.step({ puts: [put], entries });
        if (applied) {
          this.row.version = put.version;
          this.confirmedAt = sentAt;
          stored();
        } else if (this.regain(record, rows[0])) continue;
        this.saving = undefined;
        return applied;
      } catch (error) {
        this.saving = undefined;
        throw error;
      }
    }
  }

  /** Either an earlier put landed unanswered, or a lapse was noted: that ends the running, but not the say. */
  private regain(record: OperationRecord, row: Row | undefined): boolean {
    const current = row && parseRow(row).value;
    const mine = current?.type === "operation" && current.owner === record.owner;
    if (!row || !mine || (record.status === "running" && current.status !== "running"))
      return (this.held = false);
    this.row.version = row.version;
    return true;
  }
}
