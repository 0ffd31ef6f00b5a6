import { detached } from "../base/ambient.js";
import { Recent } from "../base/recent.js";
import { within } from "../base/timing.js";
import type { Entry } from "../formats/run-handle.js";
import type { Append, Put, StepResult } from "../stores/driver.js";
import type { Connection } from "./connection.js";
import { InFlight } from "./in-flight.js";
import { Outbox } from "./outbox.js";

/** How long an event waits for a step to ride on. */
const FLUSH_MS = 20;
const MAX_RETRY_MS = 5000;
const EVENTS_PER_STEP = 256;
/** How long work that is already done waits for a store that was last seen down. */
const PATIENCE_MS = 1000;
const RECENT_IDS = 4096;

export interface Change {
  puts?: Put[];
  reads?: string[];
  /** Appended only if the puts are applied. */
  entries?: Entry[];
  /** The puts are a guess, so this may turn out to be a mere read. */
  tentative?: boolean;
}

/** The engine's one way to a store. Events that need no step of their own ride on the next one. */
export class StoreSession {
  readonly connection: Connection;
  readonly writes = new InFlight();
  /** The last step failed. */
  down = false;
  /** Records that were last seen to be successes. Only a hint, to read them rather than try a claim. */
  private readonly succeeded = new Recent<true>(RECENT_IDS);
  private readonly outbox = new Outbox();
  private readonly carrying = new Set<Promise<unknown>>();
  private readonly listeners = new Map<string, Set<() => void>>();
  private timer: NodeJS.Timeout | undefined;
  private retryMs = FLUSH_MS;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** The store's clock. */
  now(): number {
    return this.connection.now();
  }

  /** A time of this process's, as the store's clock had it. */
  iso(time: number): string {
    return new Date(time + this.connection.offset).toISOString();
  }

  noteSuccess(id: string): void {
    this.succeeded.set(id, true);
  }

  sawSuccess(id: string): boolean {
    return this.succeeded.get(id) === true;
  }

  /** Rejects with `StoreError`. */
  step(change: Change): Promise<StepResult> {
    if (this.outbox.size === 0 || (change.tentative && !this.outbox.ordered)) return this.send(change, []);
    return this.carry(this.send(change, this.outbox.take(EVENTS_PER_STEP)));
  }

  /** Events that are not `ordered` may be overtaken by a claim, so that a string of replays shares one commit. */
  trace(entries: Entry[], ordered = true): void {
    this.outbox.ordered ||= ordered;
    for (const entry of entries) this.outbox.add(entry);
    // A loop that never yields to timers must not fill the outbox.
    if (this.outbox.size >= EVENTS_PER_STEP && !this.down) this.step({}).catch(() => {});
    else this.schedule();
  }

  /** Keeps trying an update that the store missed. */
  repairLater(id: string, repair: () => Promise<unknown>): void {
    this.outbox.addRepair(id, repair);
    this.schedule();
  }

  /** Tries a row's repair now, if it has one. */
  repair(id: string): Promise<unknown> | undefined {
    const { repairs } = this.outbox;
    const repair = repairs.get(id);
    if (!repair) return undefined;
    repairs.delete(id);
    const again = (error: unknown): never => {
      if (!repairs.has(id)) this.repairLater(id, repair);
      throw error;
    };
    return this.carry(repair().catch(again));
  }

  /** Stores all that is waiting. If the store is down it keeps waiting, and this still resolves. */
  flush(): Promise<void> {
    return this.briefly(this.drain());
  }

  /** Waits for `work`, but not for long if the store was last seen down. */
  briefly(work: Promise<void>): Promise<void> {
    return this.down ? within(PATIENCE_MS, work) : work;
  }

  /** Calls `listener` when this process puts the row. Returns the way to stop. */
  listen(id: string, listener: () => void): () => void {
    const listeners = this.listeners.get(id) ?? new Set();
    this.listeners.set(id, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(id);
    };
  }

  async close(): Promise<void> {
    await this.drain();
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.connection.close();
  }

  private async send({ puts = [], reads = [], entries = [] }: Change, riders: Entry[]): Promise<StepResult> {
    const { connection } = this;
    try {
      const driver = connection.driver ?? (await connection.open());
      const appends: Append[] = [];
      for (const entry of riders) addEntry(appends, entry, false, connection.offset);
      for (const entry of entries) addEntry(appends, entry, true, connection.offset);
      const sent = Date.now();
      // A user's own pool may speak HTTP, and its requests are no part of any tool.
      const result = await detached(() => driver.step(connection.namespace, { puts, reads, appends }));
      connection.synchronise(sent, result);
      this.down = false;
      this.retryMs = FLUSH_MS;
      if (result.applied && this.listeners.size > 0) {
        for (const { id } of puts) this.listeners.get(id)?.forEach((listener) => listener());
      }
      return result;
    } catch (error) {
      this.down = true;
      this.outbox.putBack(riders);
      this.schedule();
      throw connection.failure(error);
    }
  }

  /** What has left the outbox and is not yet stored, for a flush to wait on. */
  private carry<T>(work: Promise<T>): Promise<T> {
    const done = (): void => void this.carrying.delete(work);
    this.carrying.add(work);
    work.then(done, done);
    return work;
  }

  private async drain(): Promise<void> {
    try {
      if (this.carrying.size > 0) await Promise.all(this.carrying);
      for (const id of Array.from(this.outbox.repairs.keys())) await this.repair(id);
      // What others add meanwhile is theirs to wait for.
      for (let left = this.outbox.size; left > 0 && this.outbox.size > 0; left -= EVENTS_PER_STEP) {
        await this.step({});
      }
      if (this.carrying.size > 0) await Promise.all(this.carrying);
    } catch {
      // It is all back in the outbox, and the timer is set.
    }
  }

  private schedule(): void {
    if (this.timer || (this.outbox.size === 0 && this.outbox.repairs.size === 0)) return;
    if (this.down) this.retryMs = Math.min(this.retryMs * 2, MAX_RETRY_MS);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.drain().then(() => this.schedule());
    }, this.retryMs);
    // A script waits for its events to be stored, but not for a store to come back.
    if (this.down) this.timer.unref();
  }
}

function addEntry(
  appends: Append[],
  { target, event, keepMs }: Entry,
  conditional: boolean,
  offset: number,
): void {
  const at = (event.at ?? Date.now()) + offset;
  const text = JSON.stringify(offset === 0 ? event : { ...event, at });
  const last = appends.at(-1);
  if (last?.run === target.run && last.thread === target.thread && last.conditional === conditional) {
    last.events.push(text);
    last.keepMs = Math.max(last.keepMs, keepMs);
  } else {
    appends.push({
      run: target.run,
      tenant: target.tenant,
      thread: target.thread,
      at,
      events: [text],
      keepMs,
      conditional,
    });
  }
}
