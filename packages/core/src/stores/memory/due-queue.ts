export interface Queued {
  dueAt: number;
  /** Breaks ties: the entry that was queued earlier comes first. */
  turn: number;
  /** The entry's place in the heap, or -1. */
  slot: number;
}

let turns = 0;

export function precedes(a: Queued, b: Queued): boolean {
  return a.dueAt < b.dueAt || (a.dueAt === b.dueAt && a.turn < b.turn);
}

/** A binary heap, soonest due first, whose entries know their place and so can move or leave cheaply. */
export class DueQueue<Entry extends Queued> {
  readonly #heap: Entry[] = [];

  get first(): Entry | undefined {
    return this.#heap[0];
  }

  set(entry: Entry, dueAt: number): void {
    entry.dueAt = dueAt;
    entry.turn = turns++;
    this.#settle(entry, entry.slot < 0 ? this.#heap.length : entry.slot);
  }

  delete(entry: Entry): void {
    if (entry.slot < 0) return;
    const last = this.#heap.pop();
    if (last && last !== entry) this.#settle(last, entry.slot);
    entry.slot = -1;
  }

  /** The first entries that are due at `now`. They stay queued. */
  due(now: number, limit: number): Entry[] {
    const found: Entry[] = [];
    for (let next = this.first; next && next.dueAt <= now && found.length < limit; next = this.first) {
      found.push(next);
      this.delete(next);
    }
    for (const entry of found) this.#settle(entry, this.#heap.length);
    return found;
  }

  #settle(entry: Entry, from: number): void {
    const heap = this.#heap;
    entry.slot = from;
    heap[from] = entry;
    for (;;) {
      const parent = entry.slot > 0 ? heap[(entry.slot - 1) >> 1] : undefined;
      const left = heap[2 * entry.slot + 1];
      const right = heap[2 * entry.slot + 2];
      const child = left && right && precedes(right, left) ? right : left;
      if (parent && precedes(entry, parent)) this.#swap(entry, parent);
      else if (child && precedes(child, entry)) this.#swap(entry, child);
      else return;
    }
  }

  #swap(a: Entry, b: Entry): void {
    const slot = a.slot;
    a.slot = b.slot;
    b.slot = slot;
    this.#heap[a.slot] = a;
    this.#heap[b.slot] = b;
  }
}
