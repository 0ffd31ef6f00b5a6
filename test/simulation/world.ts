import { defineStore, memoryDriver } from "#core";
import { createGuard, StoreError } from "onceward";
import { provider } from "onceward/providers";
import { vi } from "vitest";
import { type Ending, ENDINGS, networkFault, sendOnSocket } from "./endings.js";

const EVERY_ENDING = Object.keys(ENDINGS) as Ending[];
const UNCLASSIFIED = EVERY_ENDING.filter((ending) => ending !== "called failed");

/** Each kind of tool, and the endings of which the guard can know the truth. */
export const KINDS = {
  keyed: EVERY_ENDING,
  // To call a half-done attempt failed would be a lie.
  "two steps": UNCLASSIFIED,
  reconciled: EVERY_ENDING,
  unkeyed: EVERY_ENDING,
  socket: EVERY_ENDING,
  // Nothing ties the cut to the attempt, so its own word would stand.
  pooled: UNCLASSIFIED,
  // Nothing is seen, so only the error itself tells.
  opaque: ["thrown", "returned"],
} satisfies Record<string, Ending[]>;
export type Kind = keyof typeof KINDS;

export interface Setting {
  kind: Kind;
  ending: Ending;
  /** Every fault is the service's, and plainly has no effect. */
  gentle: boolean;
}

const ORIGIN = "http://service.invalid";
const LEASE_MS = 1000;
const SETTLE_MS = 500;
const RATE_LIMIT = Object.assign(new Error("Too many requests"), { code: "SIMULATED" });

interface Worker {
  guard: ReturnType<typeof createGuard>;
  call(item: number): Promise<void>;
  busy: number;
  dead: boolean;
  /** How long it has been in calls. */
  busyMs: number;
}

/** Something that has been asked for and has yet to happen. The first way is the one without a fault. */
interface Pending {
  worker?: Worker;
  ways: (() => void)[];
  /** A way in which the service turns the request away. */
  harmless?: number;
  /** A request whose sender has stopped waiting. */
  stray?: boolean;
}

/**
 * The real engine on the real memory driver, with every store step, request and answer held until a schedule
 * lets it happen. Time is vitest's fake clock, and `fetch` never reaches a socket.
 */
export class World {
  /** What the service did. */
  ledger: { id: number; item: number; step: string }[] = [];
  acknowledged: { id: number; item: number }[] = [];
  /** Errors that were neither the guard's own nor injected. */
  surprises: unknown[] = [];
  /** Some call has lasted longer than a lease. */
  lapsed = false;
  private turnedAway = 0;
  private driver = memoryDriver();
  private pending = new Set<Pending>();
  private keys = new Map<string, unknown>();
  private workers: Worker[];
  private senders: Worker[] = [];
  private kind: Kind;
  private ending: Ending;
  private gentle: boolean;

  constructor({ kind, ending, gentle }: Setting) {
    this.kind = kind;
    this.ending = ending;
    this.gentle = gentle;
    this.workers = [this.hire(), this.hire()];
  }

  /** Makes one move. Most are ordinary progress, so that the faults meet calls at every stage. */
  move(dice: number, pick: number) {
    const worker = this.workers[pick % 2];
    const pending = [...this.pending];
    const one = pending[pick % pending.length];
    if (!one && dice % 2) return this.pass(300);
    if (!one || dice < 10) return void worker.call((pick >> 1) % 3 ? 0 : 1);
    if (dice < 72) return this.take(one, 0);
    if (this.gentle) return this.take(one, one.harmless ?? 0);
    if (dice < 86) return this.take(one, this.isSpared(one.worker) ? 0 : 1 + (pick >> 3));
    if (dice < 91) return this.kill(pick % 2);
    return this.pass(dice < 96 ? 20 : LEASE_MS + SETTLE_MS + 1);
  }

  /** One fault-free move towards rest. False once nothing is left to happen. */
  calm() {
    const [one] = this.pending;
    if (one) this.take(one, 0);
    else if (this.workers.some(({ busy }) => busy > 0)) this.pass(LEASE_MS / 4);
    else return false;
    return true;
  }

  flush() {
    return Promise.all(this.workers.map(({ guard }) => guard.close()));
  }

  async report() {
    const guard = createGuard({
      intercept: false,
      store: defineStore({ label: "direct", open: async () => this.driver }),
    });
    return guard
      .report("job")
      .catch((error) => (error.code === "RUN_NOT_FOUND" ? undefined : Promise.reject(error)));
  }

  private take(one: Pending, way: number) {
    this.pending.delete(one);
    one.ways[way % one.ways.length]();
  }

  /** `reconcile` rests on a request landing within `settleMs`, so strays land before time moves. */
  private pass(ms: number) {
    for (const one of this.pending) if (one.stray) this.take(one, 0);
    for (const worker of this.workers) if (worker.busy > 0) worker.busyMs += ms;
    this.lapsed ||= this.workers.some(({ busyMs }) => busyMs > LEASE_MS);
    vi.advanceTimersByTime(ms);
  }

  /** A request that lands after `settleMs` and whose answer is also lost is known to nobody. */
  private isSpared(worker?: Worker) {
    return this.kind === "reconciled" && (worker?.busyMs ?? 0) > LEASE_MS;
  }

  private kill(index: number) {
    const worker = this.workers[index];
    if (this.isSpared(worker)) return;
    worker.dead = true;
    // What it had already sent may still land.
    for (const one of this.pending)
      if (one.worker === worker) Object.assign(one, { stray: true, worker: undefined });
    this.workers[index] = this.hire();
  }

  /** Goes out to the store or the service, and comes back; either leg can fail. */
  private trip<T>(worker: Worker, effect: () => T, fault: (sent: boolean) => Error, isWrite = false) {
    return new Promise<Awaited<T>>((resolve, reject) => {
      if (worker.dead) return;
      const back = (ways: (() => void)[]) =>
        this.pending.add({ worker, ways: ways.map((way) => () => worker.dead || way()) });
      const arrive = () => {
        const value = effect();
        back([() => resolve(value as Awaited<T>), () => reject(fault(true))]);
      };
      const linger = () => {
        this.pending.add({ ways: [effect], stray: true });
        back([() => reject(fault(true))]);
      };
      this.pending.add({
        worker,
        ways: [arrive, () => back([() => reject(fault(false))]), ...(isWrite ? [linger] : [])],
        harmless: isWrite ? 1 : undefined,
      });
    });
  }

  private commit(item: number, step: string, key?: string | null) {
    if (key && this.keys.has(key)) return this.keys.get(key);
    const record = { id: this.ledger.length + 1, item, step };
    this.ledger.push(record);
    if (key) this.keys.set(key, record);
    return record;
  }

  /** Stands in for the global `fetch`, beneath the guard's. */
  fetch = async (url, { body, headers }) => {
    const { item } = JSON.parse(body);
    const honours = this.kind === "keyed" || this.kind === "two steps";
    const commit = () =>
      this.commit(item, url.slice(ORIGIN.length), honours ? headers["Idempotency-Key"] : undefined);
    // Of the requests that do nothing, every other one gets a 429, and the rest cannot connect.
    const fault = (sent: boolean) => (sent || this.turnedAway++ % 2 ? networkFault(sent) : RATE_LIMIT);
    // A real Response costs more than all the rest of a schedule.
    return this.trip(this.senders[Number(headers.worker)], commit, fault, true).then(
      (record) => ({ status: 201, json: () => record }),
      (error) =>
        error === RATE_LIMIT ? { status: 429, json: () => Promise.reject(error) } : Promise.reject(error),
    );
  };

  private hire(): Worker {
    const { driver, kind } = this;
    const step = (namespace, change) =>
      this.trip(
        worker,
        () => driver.step(namespace, change),
        () => new StoreError("down"),
      );
    const store = defineStore({ label: "simulated", open: async () => ({ ...driver, step }) });
    const guard = createGuard({ store, intercept: false, leaseMs: LEASE_MS, waitMs: 4 * LEASE_MS });
    const headers = { worker: String(this.senders.length) };
    const post = async (path: string, item: number) =>
      (await guard.fetch(ORIGIN + path, { method: "POST", headers, body: JSON.stringify({ item }) })).json();
    const keyed = { effects: "http" as const, providers: [provider({ baseUrl: ORIGIN })] };
    const reconcile = async (item: number) => {
      const result = await this.trip(
        worker,
        () => this.ledger.find((record) => record.item === item),
        networkFault,
      );
      return result ? { status: "success" as const, result } : { status: "failed" as const };
    };
    const insert = (item: number, fault) => this.trip(worker, () => this.commit(item, "/last"), fault, true);
    const last = (item: number) => post("/last", item);
    const tools: Record<Kind, [(item: number) => Promise<unknown>, object?]> = {
      keyed: [last, keyed],
      "two steps": [(item) => post("/first", item).then(() => last(item)), keyed],
      reconciled: [last, { effects: "http", reconcile, settleMs: SETTLE_MS }],
      unkeyed: [last, { effects: "http" }],
      socket: [(item) => insert(item, sendOnSocket(false))],
      pooled: [(item) => insert(item, sendOnSocket(true))],
      opaque: [(item) => insert(item, networkFault)],
    };
    const [body, policy] = tools[kind];
    const { handle, options } = { options: {}, ...ENDINGS[this.ending] };
    const write = guard.write("tool", (item: number) => body(item).catch(handle), { ...policy, ...options });
    const call = async (item: number) => {
      worker.busy++;
      await guard
        .run("job", async () => {
          // An error result has no id.
          const { id } = await write(item);
          if (id) this.acknowledged.push({ item, id });
        })
        .catch((error) => {
          if (!error.code && !error.cause?.code) this.surprises.push(error);
        });
      worker.busy--;
    };
    const worker: Worker = { guard, call, busy: 0, dead: false, busyMs: 0 };
    this.senders.push(worker);
    return worker;
  }
}
