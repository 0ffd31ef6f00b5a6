import { randomUUID } from "node:crypto";
import type { WriteCall } from "../call/write-call.js";
import type { JournalEntry } from "../formats/record.js";
import type { Lease } from "../records/lease.js";
import { parseRow, putOf } from "../records/rows.js";
import type { StoreSession } from "../records/session.js";
import type { Pack } from "./packs.js";

// A pack that has grown long moves its items to a row of their own, which names the row before it. So the record
// stays the same size however many requests there are. This is a stored format.

/** The pack lets go of its items only once the store has them. If it never does, they stay in the record. */
export async function spill(
  { store, place }: WriteCall,
  { began, record }: Lease,
  { packed }: Pack,
): Promise<void> {
  const { items, more } = packed;
  const row = { id: randomUUID(), version: undefined, tenant: place.target.tenant };
  const value = { type: "pack", to: began.operation?.record ?? record.key, items, more } as const;
  const { applied } = await store.step({ puts: [putOf(row, value, record.retentionMs)] });
  if (applied) Object.assign(packed, { items: packed.items.slice(items.length), more: row.id });
}

/** The requests with all of their packs' items; `undefined` if a row of those is gone. */
export async function withSpilled(
  store: StoreSession,
  requests: readonly JournalEntry[],
): Promise<JournalEntry[] | undefined> {
  const whole = structuredClone(requests) as JournalEntry[];
  for (const { packed } of whole) {
    while (packed?.more !== undefined) {
      const [row] = (await store.step({ reads: [packed.more] })).rows.map(parseRow);
      if (row?.value.type !== "pack") return undefined;
      packed.items = row.value.items + packed.items;
      packed.more = row.value.more;
    }
  }
  return whole;
}
