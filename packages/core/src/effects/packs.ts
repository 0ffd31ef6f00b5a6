import { sha256 } from "../base/ids.js";
import type { JournalEntry } from "../formats/record.js";
import { requestKey } from "../identity/key.js";

// A running attempt stores its record before each request, so a long journal would cost the square of its length.
// Most of its entries are accepted requests whose keys can be derived again. Of those, a pack keeps only what a
// retry needs: the start of each one's id, and a mark of its path. This is a stored format.

const ID_LENGTH = 14;
const MARK_LENGTH = 8;
const ITEM_LENGTH = ID_LENGTH + MARK_LENGTH;

/** A pack with this many items spills them. */
const MAX_ITEMS = 256;

export type Pack = JournalEntry & { packed: NonNullable<JournalEntry["packed"]> };

/** One request of a pack. `path` is the mark of its path. */
export type PackedRequest = Omit<JournalEntry, "key">;

export function packedIdOf(id: string): string {
  return id.slice(0, ID_LENGTH);
}

export function markOf(path: string): string {
  return sha256(path).slice(0, MARK_LENGTH);
}

export function isPackable(entry: JournalEntry, operation: string): boolean {
  const { id, state, pinned, packed, rejections, key, honouredUntil } = entry;
  if (state !== "accepted" || pinned || packed || rejections > 0 || id.includes("#")) return false;
  return honouredUntil === undefined || key === packedKey(entry, operation);
}

/** A nested write's key is its id. */
export function packedKey({ id, child }: Pick<JournalEntry, "id" | "child">, operation: string): string {
  return child ? id : requestKey(operation, id, 0);
}

/** An operation's packs: those that earlier attempts left, and this attempt's one for each kind of request. */
export class Packs {
  /** A later one overrides an earlier one. */
  readonly all: Pack[];
  private readonly byKind = new Map<string, Pack>();
  private readonly spilling = new Set<Pack>();

  constructor(
    earlier: readonly JournalEntry[],
    private readonly spill: (pack: Pack) => Promise<void>,
  ) {
    this.all = earlier.flatMap((entry) => (entry.packed ? { ...entry, packed: { ...entry.packed } } : []));
  }

  /** A pack's keys count as honoured for as long as all of them are. */
  add(entries: Iterable<JournalEntry>): void {
    for (const entry of entries) {
      const { packed } = this.packFor(entry);
      packed.items += packedIdOf(entry.id) + markOf(entry.path);
      packed.honouredUntil &&= Math.min(packed.honouredUntil, entry.honouredUntil ?? 0);
    }
    for (const pack of this.all) {
      if (pack.packed.items.length < MAX_ITEMS * ITEM_LENGTH || this.spilling.has(pack)) continue;
      const ended = (): boolean => this.spilling.delete(pack);
      this.spilling.add(pack);
      this.spill(pack).then(ended, ended);
    }
  }

  private packFor({ method, origin, child, adds, variant, honouredUntil }: JournalEntry): Pack {
    const kind = JSON.stringify([method, origin, adds, variant, honouredUntil === undefined]);
    let pack = this.byKind.get(kind);
    if (pack) return pack;
    pack = {
      id: `pack ${this.all.length}`,
      method: "PACKED",
      origin,
      path: "",
      state: "accepted",
      rejections: 0,
      child,
      adds,
      variant,
      packed: { method, honouredUntil, items: "" },
    };
    this.byKind.set(kind, pack);
    this.all.push(pack);
    return pack;
  }
}

export function* unpack({ packed, ...common }: JournalEntry): Generator<PackedRequest> {
  if (!packed) return;
  const { method, honouredUntil, items } = packed;
  for (let at = 0; at < items.length; at += ITEM_LENGTH) {
    const [id, path] = [items.slice(at, at + ID_LENGTH), items.slice(at + ID_LENGTH, at + ITEM_LENGTH)];
    yield { ...common, id, path, method, honouredUntil };
  }
}
