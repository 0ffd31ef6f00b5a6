import type { Put, Row } from "../driver.js";
import { DueQueue, type Queued } from "./due-queue.js";

/** What a row costs beside its value: its ids, its objects and its places in the indexes. */
const ROW_BYTES = 320;

export interface HeldRow extends Queued {
  row: Row;
}

/** One namespace's rows. Only settled ones are queued and weighed, so an open row is never evicted. */
export class Rows {
  readonly queue = new DueQueue<HeldRow>();
  readonly #all = new Map<string, HeldRow>();
  readonly #open = new Set<HeldRow>();
  readonly #usage: { bytes: number };

  constructor(usage: { bytes: number }) {
    this.#usage = usage;
  }

  get(id: string): Row | undefined {
    return this.#all.get(id)?.row;
  }

  put({ id, version, value, tenant, keepMs }: Put, now: number): void {
    let held = this.#all.get(id);
    const row = { id, version, value, tenant: held?.row.tenant ?? tenant, updatedAt: now };
    if (held) this.#release(held);
    else this.#all.set(id, (held = { row, dueAt: 0, turn: 0, slot: -1 }));
    held.row = row;
    if (keepMs === undefined) {
      this.#open.add(held);
    } else {
      this.queue.set(held, now + keepMs);
      this.#usage.bytes += ROW_BYTES + value.length;
    }
  }

  open(after: string | undefined, limit: number): Row[] {
    return Array.from(this.#open, ({ row }) => row)
      .filter(({ id }) => after === undefined || id > after)
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .slice(0, limit);
  }

  expire(id: string, now: number): void {
    const held = this.#all.get(id);
    if (held && !this.#open.has(held) && held.dueAt <= now) this.delete(held);
  }

  purge(tenant: string): void {
    for (const held of this.#all.values()) if (held.row.tenant === tenant) this.delete(held);
  }

  delete(held: HeldRow): void {
    this.#release(held);
    this.#all.delete(held.row.id);
  }

  #release(held: HeldRow): void {
    if (this.#open.delete(held)) return;
    this.queue.delete(held);
    this.#usage.bytes -= ROW_BYTES + held.row.value.length;
  }
}
