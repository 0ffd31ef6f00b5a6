import { digestOf } from "../base/hash.js";
import { pause } from "../base/timing.js";
import type { ChildWrite } from "../call/context.js";
import { attemptOver, resendRefused, unstableRequest } from "../call/messages.js";
import type { WriteTool } from "../call/tool.js";
import type { WriteCall } from "../call/write-call.js";
import {
  foldSends,
  isIdempotentMethod,
  mayStandFor,
  outcomeOf,
  passesOn,
  type RequestOutcome,
  type SendFacts,
  withSend,
} from "../decide/requests.js";
import type { EventOf } from "../formats/events.js";
import type { JournalEntry, OperationRecord } from "../formats/record.js";
import { isWriteRequest } from "../http/ignored.js";
import type { Answer, Content, RequestFault, Send, Target, Watcher } from "../http/watcher.js";
import { requestKey } from "../identity/key.js";
import { matchProvider, type Provider } from "../providers/provider.js";
import type { StoreSession } from "../records/session.js";
import type { Masker } from "../redact/redact.js";
import { maskPath } from "../redact/secrets.js";
import { NetworkSignals } from "./network-signals.js";

/** Under `Promise.all`, the repeat of an earlier request may be a moment behind a new one. */
const SIBLING_GRACE_MS = 25;
/** A key is trusted a little less long than its provider keeps it, since a request takes time to arrive. */
const TRANSIT_MS = 5000;
const MAX_PATH = 1000;

/** What a journal needs of its attempt. */
export interface JournalOwner {
  readonly id: string;
  readonly hasEnded: boolean;
  readonly hasSucceeded: boolean;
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

/** An attempt's write requests: which may leave, with which key, and what became of each. */
export class Journal implements Watcher {
  readonly sends: WriteSend[] = [];
  readonly signals = new NetworkSignals();
  /** Sends that were told to go elsewhere, and have not yet. */
  redirected: WriteSend[] | undefined;
  private readonly owner: JournalOwner;
  /** As claimed. */
  private readonly record: OperationRecord;
  private readonly tool: WriteTool;
  private readonly store: StoreSession;
  private readonly masker: Masker;
  private readonly hooked: boolean;
  private byId: Map<string, WriteSend[]> | undefined;

  constructor(owner: JournalOwner, record: OperationRecord, { tool, call }: WriteCall) {
    this.owner = owner;
    this.record = record;
    this.tool = tool;
    this.store = call.store;
    this.masker = call.masker;
    this.hooked = call.hook !== undefined;
  }

  get attemptId(): string {
    return this.owner.id;
  }

  get ended(): boolean {
    return this.owner.hasEnded;
  }

  /** For a declared read inside the write. */
  get reads(): Watcher {
    return { begin: () => this.signals };
  }

  begin(target: Target): Send {
    const { tool, masker } = this;
    const { method, url } = target;
    if (!isWriteRequest(method, url, tool.ignoreRequests ?? []) || this.owner.isForgotten)
      return this.signals;
    const path = maskPath(masker.scrub(url.pathname)).slice(0, MAX_PATH);
    const send = this.add({ method, origin: url.origin, path });
    this.follow(method);
    send.target = target;
    send.provider = matchProvider(tool.providers ?? [], url);
    send.inspect = this.hooked;
    send.hold = !target.untouchable && tool.enforce && (this.mustAsk() || send.provider !== undefined);
    if (!send.hold) send.stage = "out";
    return send;
  }

  /** To its parent, a nested write is a request whose key is honoured for as long as its record is kept. */
  async beginChild({ tool, identityDigest, guardedMs }: ChildWrite): Promise<WriteSend> {
    const send = this.add({ method: "WRITE", origin: `write:${tool}`, path: "", child: true });
    send.id = send.digest = digestOf(tool, identityDigest);
    if (guardedMs !== undefined) {
      send.key = send.id;
      this.honour(send, guardedMs);
    }
    if (this.tool.enforce) await this.release(send, () => {});
    else this.enter(send);
    return send;
  }

  async admit(send: WriteSend, content: Content): Promise<string | undefined> {
    const labelled = this.name(send, content);
    await this.release(send, () => this.chooseKey(send, content, labelled));
    return send.key === content.key ? undefined : send.key;
  }

  describe(send: WriteSend, content: Content): void {
    this.name(send, content);
    send.key = content.key;
    if (send.provider && send.key !== undefined) {
      send.pinned = true;
      this.honour(send, send.provider.retentionMs);
    }
    this.enter(send);
  }

  faultFor(target: Target): RequestFault | undefined {
    return this.owner.faultFor(target);
  }

  changed(send: WriteSend, urgent: boolean): void {
    this.owner.sendChanged(send, urgent);
  }

  /** The sends that count towards this attempt's outcome. */
  own(): WriteSend[] {
    return this.sends.filter((send) => send.stage !== "refused");
  }

  /** For the record: earlier attempts' requests with this one's. `voided`: the tool says that its own did nothing. */
  entries(voided: boolean): JournalEntry[] {
    const left: SendFacts[] = this.sends.filter((send) => send.stage === "out" || send.stage === "over");
    const sends = voided
      ? left.map((send): SendFacts => Object.assign({}, send, { outcome: "rejected" }))
      : left;
    return sends.length === 0 ? this.record.requests : foldSends(this.record.requests, sends);
  }

  private add(place: Destination): WriteSend {
    const send = new WriteSend(this, this.sends.length, place, this.ended);
    this.sends.push(send);
    return send;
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

  /** Gives the send the id that it shares with other sends of its request. True if its key is from `keyFor`. */
  private name(send: WriteSend, { digest, partial, key }: Content): boolean {
    const labelled = key !== undefined && this.owner.issued(key.replace(/^"(.*)"$/, "$1"));
    // Two long bodies may begin alike. Only one that follows a failure is taken for a resend.
    const alike = partial
      ? this.sends.filter(
          (other) => other.digest === digest && (other.stage !== "over" || other.outcome === "accepted"),
        )
      : [];
    send.digest = digest;
    send.id = labelled ? digestOf(digest, key) : alike.length > 0 ? digestOf(digest, alike.length) : digest;
    return labelled;
  }

  private chooseKey(send: WriteSend, { key, replaceable, unkeyable }: Content, labelled: boolean): void {
    send.key = key;
    if (!send.provider || unkeyable) return;
    const earlier = this.entry(send.id);
    const own = replaceable ? undefined : key;
    const kept = earlier && (earlier.state !== "rejected" || earlier.pinned) ? earlier.key : undefined;
    if (!labelled) {
      send.key = kept ?? own ?? requestKey(this.record.key, send.id, earlier?.rejections ?? 0);
      send.pinned = kept === undefined ? own !== undefined || undefined : earlier?.pinned;
      send.triedAnotherKey = (own !== undefined && own !== send.key) || undefined;
    }
    this.honour(send, send.provider.retentionMs);
  }

  /** Retention counts from the first send that may have taken effect. */
  private honour(send: WriteSend, retentionMs: number): void {
    const now = this.store.now();
    const earlier = this.entry(send.id);
    if (!earlier || earlier.state === "rejected") {
      send.honouredUntil = Math.min(
        now + retentionMs - Math.min(TRANSIT_MS, retentionMs / 20),
        Number.MAX_SAFE_INTEGER,
      );
    } else if (earlier.key === send.key && now < (earlier.honouredUntil ?? 0)) {
      send.honouredUntil = earlier.honouredUntil;
      send.resent = true;
    }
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
      const repeat = (this.entry(send.id)?.state ?? "rejected") !== "rejected";
      if (strict && repeat && send.honouredUntil === undefined && !isIdempotentMethod(send.method)) {
        throw resendRefused(record);
      }
      this.enter(send);
      const saving = this.mustAsk() ? owner.save() : this.saveKey(send);
      if (saving && !(await saving)) throw attemptOver(record);
    } catch (error) {
      send.stage = "refused";
      send.revision++;
      owner.refuse(error);
      owner.sendChanged(send, false);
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
    this.byId ??= new Map();
    const earlier = this.byId.get(send.id);
    if (earlier) earlier.push(send);
    else this.byId.set(send.id, [send]);
  }

  private entry(id: string): JournalEntry | undefined {
    let entry = this.record.requests.find((earlier) => earlier.id === id);
    for (const send of this.byId?.get(id) ?? []) if (send.stage !== "refused") entry = withSend(entry, send);
    return entry;
  }

  private isUnstable(send: WriteSend): boolean {
    const earlier = this.record.requests;
    if (earlier.length === 0 || earlier.some(({ id }) => id === send.id)) return false;
    return earlier.some((entry) => !this.byId?.has(entry.id) && mayStandFor(send, entry, entry.state));
  }
}

type Destination = Pick<SendFacts, "method" | "origin" | "path" | "child">;

/** One send of a write request, or one call of a nested write, from its start to its outcome. */
export class WriteSend implements Send, SendFacts {
  readonly write = true;
  readonly index: number;
  readonly method: string;
  readonly origin: string;
  readonly path: string;
  readonly child: boolean | undefined;
  /** It began after its attempt had ended. */
  readonly afterEnd: boolean;
  id: string;
  digest = "";
  hold = false;
  inspect = false;
  target: Target | undefined;
  provider: Provider | undefined;
  key: string | undefined;
  pinned: boolean | undefined;
  honouredUntil: number | undefined;
  /** An earlier send under this key may have taken effect. */
  resent = false;
  triedAnotherKey: boolean | undefined;
  unstable: boolean | undefined;
  /** `"waiting"` to be let out; `"out"` with no outcome yet. */
  stage: "waiting" | "out" | "over" | "refused" = "waiting";
  outcome: RequestOutcome = "unknown";
  status: number | undefined;
  replayed: boolean | undefined;
  late: boolean | undefined;
  /** Rises with each change, so that only changes are traced. */
  revision = 1;
  traced = 0;
  announced = false;
  private readonly journal: Journal;
  private answered: Answer | undefined;
  private withheld: Answer | undefined;

  constructor(journal: Journal, index: number, place: Destination, afterEnd: boolean) {
    this.journal = journal;
    this.index = index;
    this.method = place.method;
    this.origin = place.origin;
    this.path = place.path;
    this.child = place.child;
    this.afterEnd = afterEnd;
    // Until its body is known, it is like no other.
    this.id = `${journal.attemptId}#${index}`;
  }

  admit(content: Content): Promise<string | undefined> {
    return this.journal.admit(this, content);
  }

  describe(content: Content): void {
    this.journal.describe(this, content);
  }

  takeFault(): RequestFault | undefined {
    return this.target && this.journal.faultFor(this.target);
  }

  answer(given: Answer): void {
    // To a resend, these two mean "in progress" and "another payload", however the service words them.
    const aboutKey = this.resent && !given.replayed && (given.status === 409 || given.status === 422);
    const answer = aboutKey ? { ...given, undecided: true } : given;
    this.journal.signals.answer(answer);
    if (this.stage === "refused") return;
    this.answered = answer;
    this.status = answer.status;
    if (passesOn(answer.status)) (this.journal.redirected ??= []).push(this);
    this.end(outcomeOf(answer), answer.replayed);
  }

  fail(error: unknown, sent: boolean): void {
    if (this.stage === "refused") return;
    // An answer stands unless it was an acceptance whose body broke off during the attempt.
    if (this.stage === "over" && (this.outcome !== "accepted" || this.journal.ended)) return;
    this.journal.signals.fail(error, sent);
    this.end(sent || this.stage === "over" ? "unknown" : "rejected");
  }

  unseen(answer: Answer): void {
    this.withheld = answer;
    this.revision++;
    this.journal.changed(this, true);
  }

  end(outcome: RequestOutcome, replayed?: boolean): void {
    this.stage = "over";
    this.outcome = outcome;
    this.replayed = replayed || undefined;
    this.late = this.journal.ended || undefined;
    this.revision++;
    this.journal.changed(this, false);
  }

  /** The trace holds what the service answered, even where a fault kept that from the tool. */
  toTrace(): EventOf<"request">["request"] {
    const { id, method, origin, path, key, digest, child, triedAnotherKey, unstable, late, withheld } = this;
    const answer = withheld ?? this.answered;
    // Its client would have followed a redirect that it never saw.
    const outcome = !withheld ? this.outcome : passesOn(withheld.status) ? "rejected" : outcomeOf(withheld);
    return {
      id,
      method,
      origin,
      path,
      key,
      status: answer?.status,
      outcome: this.stage === "refused" ? "refused" : outcome,
      digest,
      requestId: answer?.requestId,
      matched: this.provider && true,
      honoured: this.honouredUntil === undefined ? undefined : true,
      replayed: this.replayed,
      triedAnotherKey,
      unstable,
      child,
      late,
      unseen: withheld && true,
      recordId: answer?.recordId,
    };
  }
}
