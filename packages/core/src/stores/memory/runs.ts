import type { Append, RunHead, RunQuery } from "../driver.js";
import { LOST } from "../step.js";
import { DueQueue, type Queued } from "./due-queue.js";
import { Events } from "./events.js";
import { EvictedRuns } from "./evicted.js";

/** What a run and an event cost beside their text. */
const RUN_BYTES = 400;
const EVENT_BYTES = 40;

export interface HeldRun extends Queued {
  head: RunHead;
  thread: string;
  events: Events;
  bytes: number;
  revision: number;
}

/** One namespace's runs and their traces. */
export class Runs {
  readonly queue = new DueQueue<HeldRun>();
  readonly #all = new Map<string, HeldRun>();
  readonly #evicted = new EvictedRuns();
  readonly #usage: { bytes: number };
  /** Newest first. Sorted when asked for, and dropped when a run comes or goes. */
  #listing: HeldRun[] | undefined;

  #revisions = 0;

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
    return this.#all.get(id)?.events.list() ?? [];
  }

  revisions(ids: string[]): string[] {
    return ids.map((id) => String(this.#all.get(id)?.revision ?? ""));
  }

  list({ since = -Infinity, until = Infinity, tenant, thread, after, limit }: RunQuery): RunHead[] {
    this.#listing ??= [...this.#all.values()].sort((a, b) => (isOlder(a.head, b.head) ? 1 : -1));
    const found: RunHead[] = [];
    for (let index = after ? firstOlder(this.#listing, after) : 0; found.length < limit; index++) {
      const run = this.#listing[index];
      if (!run || run.head.startedAt < since) break;
      const { head } = run;
      if (head.startedAt > until) continue;
      if ((tenant ?? head.tenant) === head.tenant && (thread ?? run.thread) === run.thread) found.push(head);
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
    const events = run.bytes < this.#usage.bytes ? [] : run.events.list();
    if (events.length <= 2) {
      this.#evicted.add(run.head.id, run.dueAt, now);
      this.#delete(run);
      return;
    }
    const kept = events.slice((events.length >> 1) + 1);
    this.#weigh(run, RUN_BYTES - run.bytes);
    run.events = new Events();
    this.#push(run, [LOST, ...kept]);
  }

  #create({ run: id, tenant, at }: Append): HeldRun {
    const head = { id, tenant, startedAt: at };
    const run: HeldRun = {
      head,
      thread: "",
      events: new Events(),
      bytes: 0,
      revision: 0,
      dueAt: -Infinity,
      turn: 0,
      slot: -1,
    };
    this.#all.set(id, run);
    this.#listing = undefined;
    this.#weigh(run, RUN_BYTES);
    if (this.#evicted.has(id)) this.#push(run, [LOST]);
    return run;
  }

  #push(run: HeldRun, events: string[]): void {
    run.revision = ++this.#revisions;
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

type Place = NonNullable<RunQuery["after"]>;

function firstOlder(listing: HeldRun[], place: Place): number {
  let [from, to] = [0, listing.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    const run = listing[middle];
    if (run && isOlder(run.head, place)) to = middle;
    else from = middle + 1;
  }
  return from;
}

function isOlder(a: RunHead, b: Place): boolean {
  return a.startedAt < b.startedAt || (a.startedAt === b.startedAt && a.id < b.id);
}
