import type { Append, RunHead, RunQuery } from "../driver.js";
import { LOST } from "../step.js";
import { DueQueue, type Queued } from "./due-queue.js";
import { EvictedRuns } from "./evicted.js";

/** What a run and an event cost beside their text. */
const RUN_BYTES = 400;
const EVENT_BYTES = 40;

export interface HeldRun extends Queued {
  head: RunHead;
  thread: string;
  events: string[];
  bytes: number;
}

/** One namespace's runs and their traces. */
export class Runs {
  readonly queue = new DueQueue<HeldRun>();
  readonly #all = new Map<string, HeldRun>();
  readonly #evicted = new EvictedRuns();
  readonly #usage: { bytes: number };
  /** Newest first. Sorted when asked for, and dropped when a run comes or goes. */
  #listing: HeldRun[] | undefined;

  constructor(usage: { bytes: number }) {
    this.#usage = usage;
  }

  append(append: Append, now: number): void {
    const run = this.#all.get(append.run) ?? (append.events.length > 0 ? this.#create(append) : undefined);
    if (!run) return;
    run.thread ||= append.thread;
    this.#push(run, append.events);
    this.queue.set(run, Math.max(run.dueAt, now + append.keepMs));
  }

  trace(id: string): string[] {
    return this.#all.get(id)?.events.slice() ?? [];
  }

  list({ since = -Infinity, until = Infinity, tenant, thread, after, limit }: RunQuery): RunHead[] {
    this.#listing ??= [...this.#all.values()].sort((a, b) => (isOlder(a.head, b.head) ? 1 : -1));
    const found: RunHead[] = [];
    for (const { head, thread: itsThread } of this.#listing) {
      if (found.length >= limit || head.startedAt < since) break;
      if (head.startedAt > until || (after && !isOlder(head, after))) continue;
      if ((tenant ?? head.tenant) === head.tenant && (thread ?? itsThread) === itsThread) found.push(head);
    }
    return found;
  }

  expire(id: string, now: number): void {
    const run = this.#all.get(id);
    if (run && run.dueAt <= now) this.#delete(run);
  }

  purge(tenant: string): void {
    for (const run of this.#all.values()) if (run.head.tenant === tenant) this.#delete(run);
  }

  /** A run goes whole, unless it fills the store by itself: then it keeps the newer half of its events. */
  evict(run: HeldRun, now: number): void {
    if (run.bytes < this.#usage.bytes || run.events.length <= 2) {
      this.#evicted.add(run.head.id, run.dueAt, now);
      this.#delete(run);
      return;
    }
    const kept = run.events.slice((run.events.length >> 1) + 1);
    this.#weigh(run, RUN_BYTES - run.bytes);
    run.events = [];
    this.#push(run, [LOST, ...kept]);
  }

  #create({ run: id, tenant, at }: Append): HeldRun {
    const head = { id, tenant, startedAt: at };
    const run: HeldRun = { head, thread: "", events: [], bytes: 0, dueAt: -Infinity, turn: 0, slot: -1 };
    this.#all.set(id, run);
    this.#listing = undefined;
    this.#weigh(run, RUN_BYTES);
    if (this.#evicted.has(id)) this.#push(run, [LOST]);
    return run;
  }

  #push(run: HeldRun, events: string[]): void {
    for (const event of events) {
      run.events.push(event);
      this.#weigh(run, EVENT_BYTES + event.length);
    }
  }

  #delete(run: HeldRun): void {
    this.#all.delete(run.head.id);
    this.#listing = undefined;
    this.queue.delete(run);
    this.#weigh(run, -run.bytes);
  }

  #weigh(run: HeldRun, bytes: number): void {
    run.bytes += bytes;
    this.#usage.bytes += bytes;
  }
}

function isOlder(a: RunHead, b: { startedAt: number; id: string }): boolean {
  return a.startedAt < b.startedAt || (a.startedAt === b.startedAt && a.id < b.id);
}
