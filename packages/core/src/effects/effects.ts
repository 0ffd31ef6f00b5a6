import type { ParentWrite } from "../call/context.js";
import { CENTURY_MS } from "../call/options.js";
import type { WriteCall } from "../call/write-call.js";
import type { Doubt } from "../formats/doubt.js";
import { publicRequest, type TraceEvent } from "../formats/events.js";
import type { JournalEntry } from "../formats/record.js";
import type { RequestReport } from "../formats/report.js";
import { isWriteRequest } from "../http/reads/recognise.js";
import { type RequestFault, type Target, type Watcher, watchStrays } from "../http/watcher.js";
import type { Lease } from "../records/lease.js";
import type { Effect, Ending, Noticed } from "../rules/judge.js";
import { openScope, seenIn, type TrafficScope } from "../sockets/traffic.js";
import {
  closeLookout,
  holderOf,
  isIssued,
  issueKey,
  type Lookout,
  openLookout,
  retireKey,
} from "./attribution.js";
import { Journal } from "./journal.js";
import type { Progress } from "./progress.js";
import type { WriteSend } from "./send.js";
import type { Signals } from "./signals.js";

/** How long an abandoned body, which may never end, is still expected to send requests in other contexts. */
const ABANDONED_MS = 60_000;
/** How long after an attempt its stray requests are still traced. A poller that it started must not fill the trace. */
const AFTERMATH_MS = 60_000;

/** All that one attempt is seen to do, from its claim to its last late request. */
export class Effects implements Progress {
  readonly signals: Signals = {};
  readonly traffic: TrafficScope;
  hasEnded = false;
  hasSucceeded = false;
  isAbandoned = false;
  isSpent = false;
  refusal: { error: unknown } | undefined;
  lookout: Lookout | undefined;
  /** Known once it has ended: a request of its may have left in another async context. */
  elsewhere: Doubt | undefined;
  /** These three are for the attempt to set. */
  onChange: Progress["onChange"] = () => {};
  onRefusal: (error: unknown) => void = () => {};
  faultFor: ((target: Target) => RequestFault | undefined) | undefined;
  /** Made on first use, since most attempts send nothing. */
  private made: Journal | undefined;
  private readonly commits: Noticed[] = [];
  /** The keys that lead a request here from any context. Absent once it is closed. */
  private keys: string[] | undefined = [];
  private labels: Set<string> | undefined;
  private readonly stopWatching: (() => void) | undefined;
  private endedAt = Infinity;

  /** `outside` is to see the requests that have no attempt around them, while one of them may be this one's. */
  constructor(
    readonly call: WriteCall,
    readonly lease: Lease,
    outside: Watcher,
  ) {
    const { effects, providers } = call.tool;
    const { key } = lease.record;
    this.traffic = openScope((target) => this.isWrite(target));
    this.lead(key);
    if (effects === "http" || providers?.length) this.stopWatching = watchStrays(outside);
    if (effects !== "idempotent" || providers?.length) this.lookout = openLookout(call.tool, key);
  }

  get journal(): Journal {
    // The key of an attempt that has ended elsewhere stands for that attempt's write.
    const standsAlone = (key: string): boolean =>
      this.issued(key) || (isIssued(key) && key !== this.lease.record.key && !this.isOuterKey(key));
    return (this.made ??= new Journal(this.call, this.lease, this, standsAlone));
  }

  /** It ended so long ago that nothing is traced to it any more. */
  get isForgotten(): boolean {
    const fenced = this.call.tool.journalled && !this.hasSucceeded;
    return this.isSpent && !fenced && Date.now() - this.endedAt > AFTERMATH_MS;
  }

  /** For how long a provider keeps a key of its operation's, where that is longer than its record is kept. */
  get keyKeptMs(): number | undefined {
    const { keyKeptMs, retentionMs } = this.lease.record;
    const byHost = Math.min(this.made?.keyKeptMs ?? 0, CENTURY_MS);
    return byHost > Math.max(retentionMs, keyKeptMs ?? 0) ? byHost : keyKeptMs;
  }

  /** Whether the request may be a retry of one whose outcome is unknown. */
  awaits(target: Target): boolean {
    return this.made?.awaits(target) === true;
  }

  isWrite(target: Target): boolean {
    return isWriteRequest(target, this.call.tool);
  }

  /** `keyFor` has given this key. */
  issue(key: string): void {
    (this.labels ??= new Set()).add(key);
    this.lead(key);
  }

  /** Whether `keyFor` gave this key, here or in a write further out. */
  issued(key: string): boolean {
    return this.labels?.has(key) === true || this.call.parent?.issued(key) === true;
  }

  /** Whether the key is its own or an enclosing write's, while its body runs. */
  holds(key: string): boolean {
    return !this.isSpent && (key === this.lease.record.key || this.issued(key) || this.isOuterKey(key));
  }

  noteCommit(outcome: Noticed["outcome"], isCallers = false): void {
    this.commits.push({ via: "commit", owner: isCallers ? "maybe" : "own", outcome });
  }

  refuse(error: unknown): void {
    if (this.refusal) return;
    this.refusal = { error };
    this.onRefusal(error);
  }

  /** Its traffic other than HTTP, up to now. */
  sockets(): Noticed[] {
    const { any, cut, streamed } = seenIn(this.traffic);
    const seen: Noticed[] = [];
    if (any) seen.push({ via: "socket", owner: "maybe", outcome: "accepted" });
    if (cut) seen.push({ via: "socket", owner: cut === "own" ? "own" : "maybe", outcome: "unknown" });
    if (this.traffic.killedChild) seen.push({ via: "child", owner: "own", outcome: "unknown" });
    if (streamed) seen.push({ via: "stream", owner: "own", outcome: "unknown" });
    return seen;
  }

  /** All else. It is asked for again when a request ends late. */
  seen(): Effect[] {
    const seen: Effect[] = [...(this.made?.own() ?? []), ...this.commits];
    if (this.signals.sawAnswer) seen.push({ via: "lookup", owner: "own", outcome: "accepted" });
    if (this.signals.sawDrop) seen.push({ via: "lookup", owner: "own", outcome: "unknown" });
    return seen;
  }

  /** Called with each judgement of the attempt. */
  end(how: Ending["how"], succeeded: boolean): void {
    if (!this.isSpent) this.endedAt = Date.now();
    this.hasEnded = true;
    this.hasSucceeded = succeeded;
    this.isAbandoned = how === "abandoned";
    this.isSpent = how !== "abandoned" && (how !== "refused" || !this.refusal);
    if (!this.isAbandoned) this.close();
    else if (this.keys) setTimeout(() => this.close(), ABANDONED_MS).unref();
  }

  /** The requests for its record. */
  entries(voided: boolean): JournalEntry[] {
    return this.made?.entries(voided) ?? this.lease.record.requests;
  }

  /** The events that the trace lacks, and what to call once it has them. */
  untraced(): { events: TraceEvent[]; stored: () => void } {
    const { attempt } = this.lease.began;
    const changed = this.made?.untraced().filter((send) => this.hasEnded || !send.waiting) ?? [];
    const revisions = changed.map((send) => send.revision);
    return {
      events: changed.map((send) => ({
        type: "request",
        at: Date.now(),
        attempt,
        index: send.index,
        request: send.toTrace(),
      })),
      stored: () => changed.forEach((send, index) => (send.traced = revisions[index] ?? 0)),
    };
  }

  /** Its write requests, as a report shows them. */
  reports(): RequestReport[] {
    return this.sends
      .filter((send) => !send.child && !send.withdrawn)
      .map((send) => publicRequest(send.toTrace()));
  }

  /** Tells `onEvent` of each request once, with its last word. */
  announce(): void {
    const { guard, run, name: tool } = this.call;
    const { key, owner: attemptId } = this.lease.record;
    for (const send of guard.emit ? this.sends : []) {
      if (send.child || send.announced || (send.stage !== "over" && send.stage !== "refused")) continue;
      send.announced = true;
      guard.emit?.({ type: "request", run, tool, key, attemptId, request: publicRequest(send.toTrace()) });
    }
  }

  private get sends(): readonly WriteSend[] {
    return this.made?.sends ?? [];
  }

  private lead(key: string): void {
    issueKey(key, this);
    if (this.keys) this.keys.push(key);
    else retireKey(key, this);
  }

  private close(): void {
    const { keys, lookout } = this;
    if (!keys) return;
    this.keys = this.lookout = undefined;
    for (const key of keys) retireKey(key, this);
    this.stopWatching?.();
    const unexplained = !this.hasSucceeded && !this.signals.transient;
    this.elsewhere = lookout && closeLookout(lookout, this.made?.own() ?? [], unexplained);
  }

  private isOuterKey(key: string): boolean {
    const holder = holderOf(key);
    for (let outer: ParentWrite | undefined = this.call.parent; outer; outer = outer.parent) {
      if (holder instanceof Effects && holder.lease.record === outer.record) return true;
    }
    return false;
  }
}
