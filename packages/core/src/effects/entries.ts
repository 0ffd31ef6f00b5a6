import type { JournalEntry, OperationRecord } from "../formats/record.js";
import { foldSends, mayStandFor, type SendFacts, withSend } from "../rules/requests.js";
import {
  isPackable,
  markOf,
  type Pack,
  packedIdOf,
  packedKey,
  type PackedRequest,
  Packs,
  unpack,
} from "./packs.js";
import type { WriteSend } from "./send.js";

/** Accepted requests are packed this many at a time, so an ordinary tool's never are. */
const PACK_SIZE = 64;

/** An operation's requests by id: what earlier attempts left, and this attempt's sends of each. */
export class Entries {
  private readonly earlier = new Map<string, JournalEntry>();
  private readonly earlierPacked = new Map<string, PackedRequest>();
  private readonly sends = new Map<string, WriteSend[]>();
  /** What a running attempt stores. An entry overrides a pack. */
  private readonly packs: Packs;
  private readonly loose = new Map<string, JournalEntry>();
  private readonly packable = new Map<string, JournalEntry>();
  private readonly changed = new Set<string>();
  /** The earlier requests that this attempt has yet to repeat. */
  private readonly awaited: Map<string, JournalEntry>;
  private readonly awaitedPacked: Map<string, PackedRequest>;

  constructor(
    readonly record: OperationRecord,
    spill: (pack: Pack) => Promise<void>,
  ) {
    this.packs = new Packs(record.requests, spill);
    for (const entry of record.requests) {
      if (!entry.packed) this.earlier.set(entry.id, entry);
      for (const request of unpack(entry)) this.earlierPacked.set(request.id, request);
    }
    for (const id of this.earlier.keys()) this.changed.add(id);
    this.awaited = new Map(this.earlier);
    this.awaitedPacked = new Map(this.earlierPacked);
  }

  add(send: WriteSend): void {
    const others = this.sends.get(send.id);
    if (others) others.push(send);
    else this.sends.set(send.id, [send]);
    this.awaited.delete(send.id);
    this.awaitedPacked.delete(packedIdOf(send.id));
    this.touch(send);
  }

  touch({ id }: WriteSend): void {
    this.changed.add(id);
  }

  sendsOf(id: string): WriteSend[] {
    return this.sends.get(id)?.filter(({ stage }) => stage !== "refused") ?? [];
  }

  /** What is known of one request by now. */
  get(id: string): JournalEntry | undefined {
    const sends = this.sendsOf(id);
    return sends.reduce(withSend, this.earlier.get(id) ?? this.unpacked(id, sends[0]?.path));
  }

  /** Whether the send is new, and may be a changed copy of an earlier attempt's request that is yet to be repeated. */
  mayReplaceEarlier(send: WriteSend, mask: (path: string) => string): boolean {
    if (this.earlier.has(send.id) || this.earlierPacked.has(packedIdOf(send.id))) return false;
    for (const entry of this.awaited.values()) {
      // The path may have been stored with less of it masked.
      if (mayStandFor(send, { ...entry, path: mask(entry.path) }, entry.state)) return true;
    }
    if (this.awaitedPacked.size === 0) return false;
    const marked = { method: send.method, origin: send.origin, path: markOf(send.path) };
    return [...this.awaitedPacked.values()].some((request) => mayStandFor(marked, request, request.state));
  }

  /** For the record of an attempt that runs. Only what has changed since the last time is worked out. */
  running(): JournalEntry[] {
    const { packs, loose, packable } = this;
    for (const id of this.changed) {
      const entry = this.sendsOf(id).length > 0 ? this.get(id) : this.earlier.get(id);
      loose.delete(id);
      packable.delete(id);
      if (entry) (isPackable(entry, this.record.key) ? packable : loose).set(id, this.lasting(entry));
    }
    this.changed.clear();
    if (packable.size >= PACK_SIZE) {
      packs.add(packable.values());
      packable.clear();
    }
    return [...packs.all, ...packable.values(), ...loose.values()];
  }

  /** For the record of an attempt that has ended with these sends. */
  ended(sends: readonly SendFacts[]): JournalEntry[] {
    const unpacked = sends.flatMap(({ id, path }) =>
      this.earlier.has(id) ? [] : (this.unpacked(id, path) ?? []),
    );
    return foldSends([...this.record.requests, ...unpacked], sends).map((entry) => this.lasting(entry));
  }

  /** A key that only this attempt can send protects no later one. */
  private lasting(entry: JournalEntry): JournalEntry {
    return this.sends.get(entry.id)?.some(({ fleeting }) => fleeting)
      ? { ...entry, honouredUntil: undefined }
      : entry;
  }

  private unpacked(id: string, path = ""): JournalEntry | undefined {
    const request = this.earlierPacked.get(packedIdOf(id));
    if (!request) return undefined;
    const entry = { ...request, id, path };
    return {
      ...entry,
      key: entry.honouredUntil === undefined ? undefined : packedKey(entry, this.record.key),
    };
  }
}
