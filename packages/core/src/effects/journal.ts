import { digestOf } from "../base/ids.js";
import { pause } from "../base/timing.js";
import type { ChildWrite, StepEnd } from "../call/context.js";
import { attemptOver, resendRefused, unstableRequest } from "../call/messages.js";
import type { WriteCall } from "../call/write-call.js";
import type { JournalEntry } from "../formats/record.js";
import type { Answer, Content, Target } from "../http/watcher.js";
import { seemsSearch } from "../http/reads/searches.js";
import { addsByPut } from "../providers/hosts.js";
import type { Lease } from "../records/lease.js";
import { isIdempotent, passesOn, type RequestOutcome, type SendFacts } from "../rules/requests.js";
import { awaitedProvider, noteOrigin, providerFor, type Sighting } from "./attribution.js";
import { Entries } from "./entries.js";
import { Keying } from "./keying.js";
import type { Progress } from "./progress.js";
import { type Destination, WriteSend } from "./send.js";
import { noteAnswer, noteFailure } from "./signals.js";
import { spill } from "./spill.js";
import { Unsettled } from "./unsettled.js";

/** Under `Promise.all`, the repeat of an earlier request may be a moment behind a new one. */
const SIBLING_GRACE_MS = 25;
const MAX_PATH = 1000;

/** An attempt's write requests and nested writes: which may leave, and what became of each. */
export class Journal {
  readonly sends: WriteSend[] = [];
  /** The longest that a provider keeps a key that was sent. */
  keyKeptMs = 0;
  /** Holds every send that has changed since it was last traced. */
  private readonly revised = new Set<WriteSend>();
  private readonly unsettled = new Unsettled();
  private readonly kept: Entries;
  private readonly keying: Keying;
  /** How many of its sends went to each. */
  private readonly endpoints = new Map<string, number>();
  /** Sends that were told to go elsewhere, and have not yet. */
  private readonly redirected: WriteSend[] = [];
  private begun = 0;

  constructor(
    private readonly call: WriteCall,
    private readonly lease: Lease,
    private readonly progress: Progress,
    standsAlone: (key: string) => boolean,
  ) {
    this.kept = new Entries(lease.record, (pack) => spill(call, lease, pack));
    this.keying = new Keying(call, this.kept, this.unsettled, standsAlone);
  }

  addRequest(target: Target): WriteSend {
    const { tool } = this.call;
    const { method, url } = target;
    const send = this.add(this.placeOf(target));
    this.count(send, 1);
    // A request that comes after a 307 or 308 to the same method is taken for its next hop.
    const hop = this.redirected.findIndex((earlier) => earlier.method === method);
    if (hop >= 0) for (const earlier of this.redirected.splice(hop, 1)) this.end(earlier, "rejected");
    send.target = target;
    send.stray = this.progress.isSpent;
    // A stray may carry a live attempt's key, in the place that its provider has for one.
    send.provider = providerFor(tool, target) ?? (send.stray ? awaitedProvider(target) : undefined);
    send.adds = (method === "PUT" && addsByPut(tool.providers, url)) || undefined;
    const getsKey = send.provider !== undefined && !send.provider.signed;
    send.hold =
      tool.enforce && ((!target.untouchable && (this.mustAsk() || getsKey)) || this.unsettled.awaits(send));
    if (!send.hold && !target.bodyToCome) send.stage = "out";
    return send;
  }

  awaits(target: Target): boolean {
    return this.unsettled.awaits(this.placeOf(target));
  }

  /** To its parent, a nested write is a request whose key is honoured for as long as its record is kept. */
  async addChild({ tool, identityDigest, guardedMs }: ChildWrite): Promise<StepEnd> {
    const { keying } = this;
    const send = this.add({ method: "WRITE", origin: `write:${tool}`, path: "", child: true });
    send.id = send.digest = digestOf(tool, identityDigest);
    if (guardedMs !== undefined) {
      send.key = send.id;
      keying.honour(send, guardedMs);
    }
    if (this.call.tool.enforce) await this.release(send, () => keying.noteRepeat(send));
    else this.enter(send);
    return { end: (outcome, replayed) => this.end(send, outcome, replayed) };
  }

  /** Lets a held request leave, and gives the key to put on it. */
  async admit(send: WriteSend, content: Content): Promise<string | undefined> {
    let key: string | undefined;
    this.keying.name(send, content);
    await this.release(send, () => (key = this.keying.choose(send, content)));
    return key;
  }

  /** For a request that was not held. */
  describe(send: WriteSend, content: Content): void {
    this.keying.name(send, content);
    this.keying.keep(send, content);
    this.enter(send);
  }

  /** Whether the guard itself may send it again. An "http" tool is run again instead. */
  mayResend({ hold, honouredUntil, fleeting }: WriteSend): boolean {
    return hold && honouredUntil !== undefined && !fleeting && !this.progress.hasEnded && !this.mustAsk();
  }

  /** After a pause, gives the send that repeats this one under its key. */
  async resend(first: WriteSend, signal: AbortSignal | undefined): Promise<WriteSend | undefined> {
    const mayLeave = (): boolean => !signal?.aborted && this.mayResend(first);
    const waitMs = mayLeave() ? first.backoffMs(this.call.store.now()) : undefined;
    if (waitMs === undefined) return undefined;
    first.pausing = true;
    await pause(waitMs, signal);
    first.pausing = false;
    if (!mayLeave()) return undefined;
    const send = this.add(first);
    send.copyOf(first);
    this.enter(send);
    return send;
  }

  answer(send: WriteSend, given: Answer): void {
    const answer = send.read(given);
    noteAnswer(this.progress.signals, answer);
    if (send.stage === "refused") return;
    if (passesOn(answer.status)) this.redirected.push(send);
    this.end(send, send.take(answer), answer.replayed);
  }

  fail(send: WriteSend, error: unknown, sent: boolean): void {
    if (send.stage === "refused") return;
    // An answer stands unless it was an acceptance whose body broke off during the attempt.
    if (send.stage === "over" && (send.outcome !== "accepted" || this.progress.hasEnded)) return;
    noteFailure(this.progress.signals, error, sent);
    this.end(send, sent || send.stage === "over" ? "unknown" : "rejected");
  }

  /** The service gave this answer, and a fault keeps it from the tool. */
  withhold(send: WriteSend, answer: Answer): void {
    send.withheld = answer;
    this.changed(send, true);
  }

  /** It turned out to be a read, or another attempt's. */
  withdraw(send: WriteSend): void {
    this.count(send, -1);
    send.withdrawn = send.announced = true;
    this.unsettled.remove(send);
    // An attempt that has traced it, or been judged with it, corrects that.
    if (send.traced > 0 || this.progress.hasEnded) this.end(send, "rejected");
    else this.forget(send);
  }

  contextOf(send: WriteSend): Sighting["context"] {
    if (this.progress.isSpent) return "spent";
    if ((this.endpoints.get(endpointOf(send)) ?? 0) > 1) return "crowded";
    return this.sends.length > 1 ? "several" : "sole";
  }

  /** The sends that count towards this attempt's outcome. */
  own(): WriteSend[] {
    return this.sends.filter((send) => send.stage !== "refused" && !send.withdrawn);
  }

  /** The sends whose latest change the trace lacks, in the order in which they began. */
  untraced(): WriteSend[] {
    for (const send of this.revised) if (send.traced >= send.revision) this.revised.delete(send);
    return [...this.revised].sort((a, b) => a.index - b.index);
  }

  /** For the record: earlier attempts' requests with this one's. `voided`: the tool says that its own did nothing. */
  entries(voided: boolean): JournalEntry[] {
    if (!this.progress.hasEnded) return this.kept.running();
    const left = this.own().filter((send) => !send.waiting);
    // A key that nobody asked for must not bring back the answer that the tool has undone or disowned.
    const rejected = (send: WriteSend): SendFacts => {
      const isStored = send.provider?.byHost && (send.outcome === "accepted" || send.replayed);
      return Object.assign({}, send, { outcome: "rejected" as const, erred: send.erred ?? isStored });
    };
    // Nor must it bring a stored 5xx back to a tool that is safe to run again.
    const isSpent = ({ provider, replayed, outcome }: WriteSend): boolean =>
      this.call.tool.effects === "idempotent" &&
      outcome === "unknown" &&
      Boolean(provider?.byHost && replayed);
    return this.kept.ended(left.map((send) => (voided || isSpent(send) ? rejected(send) : send)));
  }

  private add(place: Destination): WriteSend {
    const send = new WriteSend(this.lease.record.owner, this.begun++, place, this.progress.hasEnded);
    this.sends.push(send);
    this.revised.add(send);
    return send;
  }

  private revise(send: WriteSend): void {
    send.revision++;
    this.revised.add(send);
  }

  private forget(send: WriteSend): void {
    this.sends.splice(this.sends.lastIndexOf(send), 1);
    send.traced = Infinity;
  }

  private placeOf({ method, url }: Target): Destination {
    return { method, origin: url.origin, path: this.call.masker.path(url.pathname).slice(0, MAX_PATH) };
  }

  private count(send: WriteSend, change: number): void {
    this.endpoints.set(endpointOf(send), (this.endpoints.get(endpointOf(send)) ?? 0) + change);
  }

  private mustAsk(): boolean {
    const { hasSucceeded, hasEnded, isAbandoned, refusal } = this.progress;
    // Someone else may own the operation by now.
    const inDoubt = hasEnded ? isAbandoned : this.lease.inDoubt;
    return !hasSucceeded && (this.call.tool.journalled || inDoubt || refusal !== undefined);
  }

  /** Lets a held send leave, or refuses it and with it the whole call. */
  private async release(send: WriteSend, prepare: () => void): Promise<void> {
    const { progress, lease } = this;
    const { record } = lease;
    const strict = this.call.tool.journalled && !progress.hasSucceeded;
    let blind = false;
    try {
      if (strict && send.afterEnd) throw progress.refusal?.error ?? attemptOver(record);
      if (strict && this.isUnstable(send)) {
        await pause(SIBLING_GRACE_MS);
        if (this.isUnstable(send)) {
          send.unstable = true;
          throw unstableRequest(record);
        }
      }
      if (progress.refusal) throw progress.refusal.error;
      // Its caller gave up while it waited.
      if (!send.waiting) return;
      prepare();
      if (send.honouredUntil === undefined && !isIdempotent(send)) {
        blind = !strict && this.isBlind(send);
        if (blind || (strict && send.repeat)) throw resendRefused(record, this.kept.get(send.id) ?? send);
      }
      this.enter(send);
      const saving = this.mustAsk() ? lease.save() : this.saveKey(send);
      if (saving && !(await saving)) throw attemptOver(record);
    } catch (error) {
      send.stage = "refused";
      this.revise(send);
      this.unsettled.remove(send);
      // Other requests in this context may be the tool's cleaning up, or a shared queue's work for other callers.
      if (blind && !progress.isAbandoned) progress.onRefusal(error);
      else progress.refuse(error);
      this.changed(send);
      throw error;
    }
  }

  /** For a request with no honoured key. One that the tool keys itself is let through, and the report doubts it. */
  private isBlind({ follows: first, key, target }: WriteSend): boolean {
    if (!first || this.call.tool.effects === "idempotent" || (target && seemsSearch(target))) return false;
    // What left after the body's end may be anyone's, unless it is all that the body sent.
    if (first.stray && this.sends.some(({ digest }) => digest !== first.digest)) return false;
    return key === undefined || key !== first.key || first.honouredUntil !== undefined;
  }

  /** After a crash, a resend must know that its key is in use. An opaque tool is never repeated then. */
  private saveKey({ provider, key, pinned }: WriteSend): Promise<boolean> | undefined {
    const { tool, store } = this.call;
    if (!provider || key === undefined || this.progress.hasEnded || tool.effects === "opaque")
      return undefined;
    if (pinned) return this.lease.save();
    // A key of ours can be derived again, so a store that is down need not stop the request.
    return store.down ? undefined : this.lease.save().catch(() => true);
  }

  private enter(send: WriteSend): void {
    const { tool } = this.call;
    if (send.waiting) send.stage = "out";
    this.revise(send);
    this.kept.add(send);
    if (send.stage === "out") this.watch(send);
    if (send.honouredUntil !== undefined)
      this.keyKeptMs = Math.max(this.keyKeptMs, send.provider?.retentionMs ?? 0);
    if (this.progress.lookout && !send.child) noteOrigin(tool, send.origin);
  }

  private watch(send: WriteSend): void {
    if (this.call.tool.enforce && !send.child) this.unsettled.add(send);
  }

  private end(send: WriteSend, outcome: RequestOutcome, replayed?: boolean): void {
    send.stage = "over";
    send.outcome = outcome;
    send.replayed = replayed || undefined;
    send.late = this.progress.hasEnded || undefined;
    if (outcome === "unknown") this.watch(send);
    else this.unsettled.remove(send);
    this.changed(send);
  }

  private changed(send: WriteSend, urgent = false): void {
    if (send.stage !== "refused") this.revise(send);
    this.kept.touch(send);
    this.progress.onChange(send, urgent);
  }

  private isUnstable(send: WriteSend): boolean {
    return this.kept.mayReplaceEarlier(send, (path) => this.call.masker.path(path));
  }
}

function endpointOf({ method, origin, path }: Destination): string {
  return `${method} ${origin}${path}`;
}
