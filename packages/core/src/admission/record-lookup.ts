import { type Delivery, receiptId } from "../call/delivery.js";
import type { WriteCall } from "../call/write-call.js";
import { type Link, type OperationRecord, statusAt } from "../formats/record.js";
import type { Entry } from "../formats/run-handle.js";
import { type ParsedRow, parseRow, putOf, recordIn, type RecordRow, type RowRef } from "../records/rows.js";
import type { StoreSession } from "../records/session.js";
import type { Put } from "../stores/driver.js";

/** Where a success is kept once `stillApplies` has made way for a new one. */
export function archiveId(id: string, renewals: number): string {
  return `${id}.${renewals}`;
}

/** A record of an earlier release has only the time of its last change. */
export function orderOf({ record, updatedAt }: RecordRow): number {
  return record.order ?? updatedAt;
}

export interface LookupResult {
  row: RecordRow | undefined;
  /** This very call has met the operation before. */
  sameCall: boolean;
  /** The call's own link leads to it already. */
  linked: boolean;
  /** It is another run's, and this run has yet to be bound to it. */
  joining: boolean;
  /** It is the thread's latest, and its outcome has not reached the user. */
  awaited: boolean;
  /** Without a `row`: why the thread's latest, which failed, may have had an effect all the same. */
  blindSpot: string | undefined;
}

/** A record that is there. */
export type ExistingRecord = LookupResult & { row: RecordRow };

/**
 * Finds the record that a call is about. It takes its rows to be absent until it has seen them, so a first
 * call costs one step: if the guess is wrong the puts fail, and the step brings back what is there.
 */
export class RecordLookup {
  /** The store's time at the last step. Before the first, which may already claim, it is an estimate. */
  now: number;
  occurrence = 1;
  /** Of the occurrence's record in this run. */
  id: string;
  private threadLink: string | undefined;
  /** The call is known not to mean the thread's latest operation. */
  private leftThread = false;
  private readonly write: WriteCall;
  private readonly store: StoreSession;
  private readonly delivery: Delivery;
  private readonly tenant: string;
  private readonly rows = new Map<string, ParsedRow | undefined>();
  private missing: string[] = [];

  constructor(write: WriteCall) {
    const { store, delivery, place } = write.call;
    this.write = write;
    this.store = store;
    this.now = store.now();
    this.delivery = delivery;
    this.tenant = place.target.tenant;
    this.id = write.firstKey;
    this.assumeAbsent(write.callLink);
    this.turnTo(1);
  }

  /** A row has been asked for that has yet to be read: `refresh`, and ask again. */
  get isIncomplete(): boolean {
    return this.missing.length > 0;
  }

  /** For a row that the claim will put, so that a wrong guess is found out. */
  assumeAbsent(id: string | undefined): void {
    if (id !== undefined && !this.rows.has(id)) this.rows.set(id, undefined);
  }

  turnTo(occurrence: number): void {
    this.occurrence = occurrence;
    this.id = this.write.keyOf(0, occurrence);
    this.threadLink = this.write.threadLink(occurrence);
    this.assumeAbsent(this.id);
    this.assumeAbsent(this.threadLink);
  }

  leaveThread(): undefined {
    this.leftThread = true;
  }

  /** `undefined` if a link leads to a row that has yet to be read: `refresh`, and ask again. */
  find(): LookupResult | undefined {
    const { id, threadLink } = this;
    const { callRef, callLink } = this.write;
    this.missing = [];
    const [call, thread] = [this.link(callLink), this.link(threadLink)];
    const byCall = call && this.follow(call);
    const byRun = this.record(this.link(id)?.to ?? id);
    const known = byCall ?? byRun;
    const latest = thread && (!known || known.id === thread.to) ? this.record(thread.to) : undefined;
    const isAwaited = thread !== undefined && latest !== undefined && this.isAwaited(thread, latest);
    const later = thread && !known && !isAwaited ? this.openLaterOccurrence() : undefined;
    if (this.isIncomplete) return undefined;

    const awaited = isAwaited || later !== undefined;
    const row = known ?? (awaited && !this.leftThread ? (later ?? latest) : undefined);
    const linked = byCall !== undefined;
    const sameCall = linked || (callRef !== undefined && row?.record.call === callRef);
    const blindSpot = row ? undefined : latest?.record.blindSpot;
    return { row, sameCall, linked, joining: row !== undefined && !byRun, awaited, blindSpot };
  }

  /** The record under `id`, even one that is past its retention. */
  stored(id: string): OperationRecord | undefined {
    const value = this.rows.get(id)?.value;
    return value?.type === "operation" ? value : undefined;
  }

  ref(id: string): RowRef {
    return { id, version: this.rows.get(id)?.version, tenant: this.tenant };
  }

  /** The links that lead this call, its run and its thread to the operation, where they do not yet. */
  links(found: LookupResult, claim?: { id: string; renewals: number }): Put[] {
    const { id, threadLink } = this;
    const { callLink, laterLink, parent, tool } = this.write;
    const to = claim?.id ?? found.row?.id ?? id;
    const renewals = claim?.renewals ?? found.row?.record.renewals ?? 0;
    const puts: Put[] = [];
    const lead = (from: string, delivery?: string, within?: Link["within"]): void => {
      puts.push(putOf(this.ref(from), { type: "link", to, renewals, delivery, within }, tool.retentionMs));
    };
    if (callLink && !found.linked) lead(callLink);
    if (found.joining) lead(id);
    if (!threadLink) return puts;
    if (claim && laterLink && this.occurrence > 1) lead(laterLink);

    // An old run that tries its own operation again does not displace the thread's latest.
    const thread = this.link(threadLink);
    const displaces = found.row?.record.renewals !== renewals || !thread || thread.to === to || found.awaited;
    if (claim ? displaces : found.awaited) {
      const delivery = this.delivery.awaitReceipt(tool.retentionMs);
      const within = parent?.threadLink ? { link: parent.threadLink, to: parent.recordId } : undefined;
      if (claim || thread?.delivery !== delivery) lead(threadLink, delivery, within);
    }
    return puts;
  }

  /** True if the puts were applied. Otherwise, and if there are none, every row is fresh afterwards. */
  step(puts: Put[], entries: Entry[] = []): Promise<boolean> {
    const reads = this.missing.length > 0 ? [...new Set(this.missing)] : [];
    for (const id of this.rows.keys()) if (!puts.some((put) => put.id === id)) reads.push(id);
    this.missing = [];
    return this.store.step({ puts, reads, entries, tentative: true }).then((result) => {
      this.now = result.now;
      if (puts.length > 0 && result.applied) return true;
      for (const id of reads) this.rows.set(id, undefined);
      for (const { id } of puts) this.rows.set(id, undefined);
      for (const row of result.rows) this.rows.set(row.id, parseRow(row));
      return false;
    });
  }

  refresh(): Promise<undefined> {
    return this.step([]).then(() => undefined);
  }

  record(id: string): RecordRow | undefined {
    return recordIn(this.row(id), this.now);
  }

  link(id: string | undefined): Link | undefined {
    const value = id === undefined ? undefined : this.row(id)?.value;
    return value?.type === "link" ? value : undefined;
  }

  private row(id: string): ParsedRow | undefined {
    if (!this.rows.has(id)) this.missing.push(id);
    return this.rows.get(id);
  }

  private follow(link: Link): RecordRow | undefined {
    const head = this.record(link.to);
    const superseded = head !== undefined && head.record.renewals > link.renewals;
    return (superseded && this.record(archiveId(link.to, link.renewals))) || head;
  }

  /** "Try again" counts from one, though what it means may have been the last run's second or third call. */
  private openLaterOccurrence(): RecordRow | undefined {
    const link = this.link(this.write.laterLink);
    const row = link && this.record(link.to);
    if (!link || !row || row.record.home.id === this.write.run.id) return undefined;
    return (row.record.occurrence ?? 1) > this.occurrence && this.isAwaited(link, row) ? row : undefined;
  }

  private isAwaited(link: Link, row: RecordRow): boolean {
    const { delivery, within } = link;
    const unreturned =
      delivery !== undefined && (delivery === this.delivery.id || !this.row(receiptId(delivery)));
    const status = statusAt(row, this.now);
    if (status !== "success") return status !== "failed" || unreturned || row.record.owner === "";
    if (row.record.lost) return true;
    // A counted step stands for one place in one parent, and its own link leads that call to it.
    if (within && this.write.repeats === "new") return false;
    return unreturned && !(within && this.hasReachedUser(within));
  }

  /** A parent that is replayed does not call its steps, so its link speaks for them. */
  private hasReachedUser(parent: NonNullable<Link["within"]>): boolean {
    const link = this.link(parent.link);
    // Only a new operation takes a link over, and one is made only once the last is no longer awaited.
    if (link?.to !== parent.to) return link !== undefined;
    const row = this.record(link.to);
    return row !== undefined && !this.isAwaited(link, row);
  }
}
