import { createHash } from "node:crypto";

// 8 MiB a filter: with five million runs in it, two new runs in a thousand are taken for evicted ones.
const BITS = 2 ** 26;
const PROBES = 8;

interface Filter {
  bits: Uint8Array;
  /** When the last run in it would have expired anyway. */
  until: number;
}

/**
 * Remembers evicted runs in bounded space, as two generations of a Bloom filter.
 * It may name a run that was never evicted, which makes a report uncertain; it never misses one that was.
 * A bounded set of ids would miss the oldest, whose records are gone too: their writes would run again under `safe`.
 */
export class EvictedRuns {
  #older: Filter | undefined;
  #newer: Filter | undefined;

  add(name: string, dueAt: number, now: number): void {
    if (!this.#older || this.#older.until < now) [this.#older, this.#newer] = [this.#newer, undefined];
    const filter = (this.#newer ??= { bits: new Uint8Array(BITS / 8), until: dueAt });
    filter.until = Math.max(filter.until, dueAt);
    for (const bit of probes(name)) filter.bits[bit >> 3] = (filter.bits[bit >> 3] ?? 0) | (1 << (bit & 7));
  }

  has(name: string): boolean {
    if (!this.#newer) return false;
    const wanted = probes(name);
    return [this.#newer, this.#older].some(
      (filter) => filter && wanted.every((bit) => (filter.bits[bit >> 3] ?? 0) & (1 << (bit & 7))),
    );
  }
}

function probes(name: string): number[] {
  const digest = createHash("sha256").update(name).digest();
  return Array.from({ length: PROBES }, (_, probe) => digest.readUInt32LE(probe * 4) % BITS);
}
