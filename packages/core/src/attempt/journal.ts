import { digestOf } from "../base/hash.js";
import { pause } from "../base/timing.js";
import type { ChildWrite, ParentWrite } from "../call/context.js";
import { attemptOver, resendRefused, unstableRequest } from "../call/messages.js";
import type { WriteTool } from "../call/tool.js";
import type { WriteCall } from "../call/write-call.js";
import { isIdempotent, type SendFacts } from "../decide/requests.js";
import type { EventOf } from "../formats/events.js";
import type { JournalEntry, OperationRecord } from "../formats/record.js";
import { describeFor } from "../http/content.js";
import { isWriteRequest } from "../http/reads/recognise.js";
import {
  type Content,
  type RequestFault,
  type Send,
  type Target,
  type Watcher,
  watchStrays,
} from "../http/watcher.js";
import { addsByPut, type Provider } from "../providers/provider.js";
import type { StoreSession } from "../records/session.js";
import type { Masker } from "../redact/redact.js";
import { NetworkSignals } from "./network-signals.js";
import { Entries } from "./requests/entries.js";
import { Keying } from "./requests/keying.js";
import { awaitedProvider, Lookout, noteOrigin, providerFor, type Sighting } from "./requests/lookout.js";
import { type Host, issuedKeys, outside, Passage } from "./requests/passage.js";
import { type Destination, type SendOwner, WriteSend } from "./requests/send.js";

export type { WriteSend };

/** Under `Promise.all`, the repeat of an earlier request may be a moment behind a new one. */
const SIBLING_GRACE_MS = 25;
/** How long an abandoned body, which may never end, is still expected to send requests in other contexts. */
const ABANDONED_MS = 60_000;
const MAX_PATH = 1000;

/** What a journal needs of its attempt. */
export interface JournalOwner {
  readonly id: string;
  readonly hasEnded: boolean;
  readonly hasSucceeded: boolean;
  /** Its body is over. */
  readonly isSpent: boolean;
  readonly isForgotten: boolean;
  /** Someone else may own the operation by now. */
  readonly inDoubt: boolean;
  /** Set once a request has been refused; no other leaves after that. */
  readonly refusal: { error: unknown } | undefined;
  issued(key: string): boolean;
  /** Stores the journal. False if the claim is gone. */
  save(): Promise<boolean>;
  refuse(error: unknown): void;
  sendChanged(send: WriteSend, urgent: boolean): void;
  faultFor(target: Target): RequestFault | undefined;
}

/** An attempt's write requests: which may leave, and what became of each. */
export class Journal implements Watcher, SendOwner, Host {
  readonly sends: WriteSend[] = [];
  readonly signals = new NetworkSignals();
  redirected: WriteSend[] | undefined;
  /** Known once it is closed: a request of this attempt's may have left in another async context. */
  elsewhere: EventOf<"end">["elsewhere"];
  private readonly owner: JournalOwner;
  /** As claimed. */
  private readonly record: OperationRecord;
  private readonly write: WriteCall;
  private readonly tool: WriteTool;
  private readonly store: StoreSession;
  private readonly masker: Masker;
  private readonly hooked: boolean;
  /** The keys that lead a request here from any context. Absent unless it is open. */
  private keys: Set<string> | undefined;
  private lookout: Lookout | undefined;
  private stopWatching: (() => void) | undefined;
  private parts: { entries: Entries; keying: Keying; endpoints: Map<string, number> } | undefined;
  private begun = 0;

  constructor(owner: JournalOwner, record: OperationRecord, write: WriteCall) {
    this.owner = owner;
    this.record = record;
    this.write = write;
    this.tool = write.tool;
    this.store = write.call.store;
    this.masker = write.call.masker;
    this.hooked = write.call.hook !== undefined;
  }

  get attemptId(): string {
    return this.owner.id;
  }

  get operation(): string {
    return this.record.key;
  }

  get ended(): boolean {
    return this.owner.hasEnded;
  }

  /** For a declared read inside the write. */
  get reads(): Watcher {
    return { begin: (target) => (this.owner.isSpent ? outside.begin(target) : this.signals) };
  }

  /** Before the body begins. */
  open(): void {
    this.keys = new Set();
    this.issue(this.operation);
    const { effects, providers } = this.tool;
    if (effects === "http" || providers?.length) this.stopWatching = watchStrays(outside);
    if (effects !== "idempotent" || providers?.length) this.lookout = new Lookout(this.tool, this.operation);
  }

  /** `currentOperation()` has given this key. */
  issue(key: string): void {
    issuedKeys.add(key, this);
    if (this.keys) this.keys.add(key);
    else issuedKeys.retire(key, this);
  }

  /** Whenever the attempt has ended. An abandoned body runs on. */
  close(abandoned: boolean): void {
    const { keys, lookout, owner } = this;
    if (!keys) return;
    if (abandoned) return void setTimeout(() => this.close(false), ABANDONED_MS).unref();
    this.keys = this.lookout = undefined;
    for (const key of keys) issuedKeys.retire(key, this);
    this.stopWatching?.();
    const failure = this.signals.transient ? "explained" : "unexplained";
    this.elsewhere = lookout?.close(this.own(), owner.hasSucceeded ? "success" : failure);
  }

  begin(target: Target): Send {
    if (this.owner.isForgotten) return outside.begin(target);
    if (!this.isWrite(target)) return this.signals;
    return new Passage(target, { host: this, send: this.addRequest(target) });
  }

  /** To its parent, a nested write is a request whose key is honoured for as long as its record is kept. */
  async beginChild({ tool, identityDigest, guardedMs }: ChildWrite): Promise<WriteSend> {
    const { keying } = this.kept;
    const send = this.add({ method: "WRITE", origin: `write:${tool}`, path: "", child: true });
    send.id = send.digest = digestOf(tool, identityDigest);
    if (guardedMs !== undefined) {
      send.key = send.id;
      keying.honour(send, guardedMs);
    }
    if (this.tool.enforce) await this.release(send, () => keying.noteRepeat(send));
    else this.enter(send);
    return send;
  }

  isWrite(target: Target): boolean {
    return isWriteRequest(target, this.tool);
  }

  holds(key: string): boolean {
    return !this.owner.isSpent && (key === this.operation || this.owner.issued(key) || this.isOuterKey(key));
  }

  contextOf(send: WriteSend): Sighting["context"] {
    if (this.owner.isSpent) return "spent";
    if ((this.kept.endpoints.get(endpointOf(send)) ?? 0) > 1) return "crowded";
    return this.sends.length > 1 ? "several" : "sole";
  }

  withdraw(send: WriteSend): void {
    this.count(send, -1);
    send.withdrawn = send.announced = true;
    // An attempt that has traced it, or been judged with it, corrects that.
    if (send.traced > 0 || this.ended) send.end("rejected");
    else this.sends.splice(this.sends.lastIndexOf(send), 1);
  }

  adopt(target: Target, content: Content, describedFor: Provider | undefined): [Send, Content] {
    if (!this.isWrite(target)) return [this.signals, content];
    const send = this.addRequest(target);
    return [send, send.provider === describedFor ? content : describeFor(send.provider, target, content)];
  }

  async admit(send: WriteSend, content: Content): Promise<string | undefined> {
    const { keying } = this.kept;
    let key: string | undefined;
    keying.name(send, content);
    await this.release(send, () => (key = keying.choose(send, content)));
    return key;
  }

  describe(send: WriteSend, content: Content): void {
    const { keying } = this.kept;
    keying.name(send, content);
    keying.keep(send, content);
    this.enter(send);
  }

  faultFor(target: Target): RequestFault | undefined {
    return this.owner.faultFor(target);
  }

  changed(send: WriteSend, urgent: boolean): void {
    this.kept.entries.touch(send);
    this.owner.sendChanged(send, urgent);
  }

  /** The sends that count towards this attempt's outcome. */
  own(): WriteSend[] {
    return this.sends.filter((send) => send.stage !== "refused" && !send.withdrawn);
  }

  /** For the record: earlier attempts' requests with this one's. `voided`: the tool says that its own did nothing. */
  entries(voided: boolean): JournalEntry[] {
    if (!this.parts) return this.record.requests;
    if (!this.ended) return this.parts.entries.running();
    const left: SendFacts[] = this.own().filter((send) => send.stage !== "waiting");
    const rejected = (send: SendFacts): SendFacts => Object.assign({}, send, { outcome: "rejected" });
    return this.parts.entries.ended(voided ? left.map(rejected) : left);
  }

  /** Made on first use, since most attempts send nothing. */
  private get kept(): NonNullable<Journal["parts"]> {
    if (this.parts) return this.parts;
    const entries = new Entries(this.record);
    const keying = new Keying({
      key: this.operation,
      args: this.write.call.invocation.args,
      entries,
      sends: this.sends,
      // The key of an attempt that has ended elsewhere stands for that attempt's write.
      isLabel: (key) =>
        this.owner.issued(key) || (issuedKeys.has(key) && key !== this.operation && !this.isOuterKey(key)),
      now: () => this.store.now(),
    });
    return (this.parts = { entries, keying, endpoints: new Map() });
  }

  private isOuterKey(key: string): boolean {
    const holder = issuedKeys.holderOf(key);
    for (let outer: ParentWrite | undefined = this.write.parent; outer; outer = outer.parent) {
      if (holder instanceof Journal && Object.is(holder.owner, outer)) return true;
    }
    return false;
  }

  private addRequest(target: Target): WriteSend {
    const { tool } = this;
    const { method, url } = target;
    const path = this.masker.path(url.pathname).slice(0, MAX_PATH);
    const send = this.add({ method, origin: url.origin, path });
    this.count(send, 1);
    this.follow(method);
    send.target = target;
    send.stray = this.owner.isSpent;
    // A stray may carry a live attempt's key, in the place that its provider has for one.
    send.provider = providerFor(tool, target) ?? (send.stray ? awaitedProvider(target) : undefined);
    send.adds = (method === "PUT" && addsByPut(tool.providers, url)) || undefined;
    send.inspect = this.hooked;
    send.hold = !target.untouchable && tool.enforce && (this.mustAsk() || send.provider !== undefined);
    if (!send.hold && !target.bodyToCome) send.stage = "out";
    return send;
  }

  private add(place: Destination): WriteSend {
    const send = new WriteSend(this, this.begun++, place);
    this.sends.push(send);
    return send;
  }

  private count(send: WriteSend, change: number): void {
    const { endpoints } = this.kept;
    endpoints.set(endpointOf(send), (endpoints.get(endpointOf(send)) ?? 0) + change);
  }

  /** A request that comes after a 307 or 308 to the same method is taken for its next hop. */
  private follow(method: string): void {
    const index = this.redirected?.findIndex((send) => send.method === method) ?? -1;
    if (index >= 0) this.redirected?.splice(index, 1)[0]?.end("rejected");
  }

  private mustAsk(): boolean {
    const { hasSucceeded, inDoubt, refusal } = this.owner;
    return !hasSucceeded && (this.tool.journalled || inDoubt || refusal !== undefined);
  }

  /** Lets a held send leave, or refuses it and with it the whole call. */
  private async release(send: WriteSend, prepare: () => void): Promise<void> {
    const { owner, record, tool } = this;
    const strict = tool.journalled && !owner.hasSucceeded;
    try {
      if (strict && send.afterEnd) throw owner.refusal?.error ?? attemptOver(record);
      if (strict && this.isUnstable(send)) {
        await pause(SIBLING_GRACE_MS);
        if (this.isUnstable(send)) {
          send.unstable = true;
          throw unstableRequest(record);
        }
      }
      if (owner.refusal) throw owner.refusal.error;
      // Its caller gave up while it waited.
      if (send.stage !== "waiting") return;
      prepare();
      if (strict && send.repeat && send.honouredUntil === undefined && !isIdempotent(send)) {
        throw resendRefused(record);
      }
      this.enter(send);
      const saving = this.mustAsk() ? owner.save() : this.saveKey(send);
      if (saving && !(await saving)) throw attemptOver(record);
    } catch (error) {
      send.stage = "refused";
      send.revision++;
      owner.refuse(error);
      this.changed(send, false);
      throw error;
    }
  }

  /** After a crash, a resend must know that its key is in use. An opaque tool is never repeated then. */
  private saveKey({ provider, key, pinned }: WriteSend): Promise<boolean> | undefined {
    const { owner, tool, store } = this;
    if (!provider || key === undefined || owner.hasEnded || tool.effects === "opaque") return undefined;
    if (pinned) return owner.save();
    // A key of ours can be derived again, so a store that is down need not stop the request.
    return store.down ? undefined : owner.save().catch(() => true);
  }

  private enter(send: WriteSend): void {
    if (send.stage === "waiting") send.stage = "out";
    send.revision++;
    this.kept.entries.add(send);
    if (this.lookout && !send.child) noteOrigin(this.tool, send.origin);
  }

  private isUnstable(send: WriteSend): boolean {
    return this.kept.entries.mayReplaceEarlier(send, (path) => this.masker.path(path));
  }
}

function endpointOf({ method, origin, path }: Destination): string {
  return `${method} ${origin}${path}`;
}
