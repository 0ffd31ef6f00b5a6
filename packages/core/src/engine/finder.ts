import { type Link, standing } from "../decide/record.js";
import type { Put } from "../stores/driver.js";
import type { Entry } from "../trace/target.js";
import { receiptId } from "./delivery.js";
import type { Intent } from "./intent.js";
import { type ParsedRow, parseRow, putOf, recordIn, type RecordRow, type RowRef } from "./rows.js";

/** Where a success is kept once `stillApplies` has made way for a new one. */
export function archiveId(id: string, renewals: number): string {
  return `${id}.${renewals}`;
}

export interface Finding {
  row: RecordRow | undefined;
  /** This very call has met the operation before. */
  sameCall: boolean;
  /** The thread's latest operation is this one, and its outcome has not reached the user. */
  awaited: boolean;
}

/**
 * Finds the record that a call is about. It takes every row that it has not seen to be absent, so a first
 * call costs one step: if the guess is wrong the puts fail, and the step brings back what is there.
 */
export class Finder {
  /** The store's time at the last step. */
  now = 0;
  private readonly intent: Intent;
  private readonly rows = new Map<string, ParsedRow | undefined>();
  private missing: string[] = [];

  constructor(intent: Intent) {
    this.intent = intent;
    for (const id of [intent.slot, intent.callLink, intent.threadLink]) if (id) this.rows.set(id, undefined);
  }

  /** `undefined` if a link leads to a row that has yet to be read: `refresh`, and ask again. */
  find(): Finding | undefined {
    const { slot, callRef, callLink, threadLink } = this.intent;
    this.missing = [];
    const [call, binding, thread] = [this.link(callLink), this.link(slot), this.link(threadLink)];
    const byCall = call && this.follow(call);
    const own = byCall ?? (binding ? this.record(binding.to) : this.record(slot));
    const latest = thread && (!own || own.id === thread.to) ? this.record(thread.to) : undefined;
    const awaited = thread !== undefined && latest !== undefined && this.isAwaited(thread, latest);
    if (this.missing.length > 0) return undefined;
    const row = own ?? (awaited ? latest : undefined);
    return {
      row,
      awaited,
      sameCall: byCall !== undefined || (callRef !== undefined && row?.record.call === callRef),
    };
  }

  ref(id: string): RowRef {
    return { id, version: this.rows.get(id)?.version, tenant: this.intent.call.place.target.tenant };
  }

  /** The links that lead this call, its run and its thread to the operation, where they do not yet. */
  links(id: string, renewals: number, found: Finding, claiming: boolean): Put[] {
    const { slot, callLink, threadLink, tool, call } = this.intent;
    const puts: Put[] = [];
    const lead = (from: string, delivery?: string): void => {
      puts.push(putOf(this.ref(from), { type: "link", to: id, renewals, delivery }, tool.retentionMs));
    };
    const live = found.row !== undefined && found.row.id === id;
    if (callLink && !(live && id.startsWith(this.link(callLink)?.to ?? "\n"))) lead(callLink);
    if (id !== slot && !id.includes(".") && !this.record(slot) && this.link(slot)?.to !== id) lead(slot);
    if (threadLink) {
      const thread = this.link(threadLink);
      const fresh =
        claiming && (!live || !thread || thread.to === id || found.row?.record.renewals !== renewals);
      const delivery = fresh || found.awaited ? call.delivery.awaitReceipt(tool.retentionMs) : undefined;
      if (fresh || (found.awaited && thread?.delivery !== delivery)) lead(threadLink, delivery);
    }
    return puts;
  }

  /** True if the puts were applied. Either way the rows are fresh afterwards, but for those just put. */
  async step(puts: Put[], entries: Entry[] = []): Promise<boolean> {
    const ids = new Set([...this.rows.keys(), ...this.missing]);
    const reads =
      puts.length === ids.size && this.now === 0
        ? []
        : [...ids].filter((id) => !puts.some((put) => put.id === id));
    const result = await this.intent.call.client.step({ puts, reads, entries });
    this.now = result.now;
    if (puts.length > 0 && result.applied) return true;
    for (const id of ids) this.rows.set(id, undefined);
    for (const put of puts) this.rows.set(put.id, undefined);
    for (const row of result.rows) this.rows.set(row.id, parseRow(row));
    return false;
  }

  async refresh(): Promise<void> {
    await this.step([]);
  }

  private row(id: string): ParsedRow | undefined {
    if (!this.rows.has(id)) this.missing.push(id);
    return this.rows.get(id);
  }

  private record(id: string): RecordRow | undefined {
    return recordIn(this.row(id), this.now);
  }

  private link(id: string | undefined): Link | undefined {
    const value = id === undefined ? undefined : this.rows.get(id)?.value;
    return value?.type === "link" ? value : undefined;
  }

  private follow(link: Link): RecordRow | undefined {
    const head = this.record(link.to);
    const superseded = head !== undefined && head.record.renewals > link.renewals;
    return (superseded && this.record(archiveId(link.to, link.renewals))) || head;
  }

  private isAwaited(link: Link, row: RecordRow): boolean {
    // Asked first, so that the record and the receipt are read in one step.
    const mine = link.delivery === this.intent.call.delivery.id;
    const unreturned = link.delivery !== undefined && (mine || !this.row(receiptId(link.delivery)));
    const status = standing(row, this.now);
    if (status === "success") return unreturned || row.record.lost === true;
    return status !== "failed" || unreturned || row.record.owner === "";
  }
}
