import { ambient } from "../base/ambient.js";
import { foldTrace, type Trace } from "../formats/trace.js";
import { runHandle } from "../identity/key.js";
import type { Append, Driver, Row } from "../stores/driver.js";
import { parseRow, putOf, readRecords, recordIn, remainsOf } from "./rows.js";
import type { StoreSession } from "./session.js";

const BATCH = 200;
/** Soon enough that a short-lived worker does its share. */
const SHORTEST_MS = 100;
/** The least time for which something due is put off. */
const RESPITE_MS = 1000;
const LONGEST_MS = 60_000;
const DAY_MS = 86_400_000;

/** Deletes what is past its retention, a bounded batch at a time. It never keeps a process alive. */
export class Sweeper {
  /** The shortest retention of any tool. No trace needs looking at sooner. */
  shortestMs: number;
  isStarted = false;
  private readonly defaultMs: number;
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> | undefined;

  constructor(
    private readonly store: StoreSession,
    defaultMs: number,
  ) {
    this.shortestMs = this.defaultMs = defaultMs;
  }

  expect(retentionMs: number): void {
    if (retentionMs >= this.shortestMs) return;
    this.shortestMs = retentionMs;
    if (this.timer && !this.sweeping) this.schedule(SHORTEST_MS);
  }

  start(): void {
    this.isStarted = true;
    this.schedule(SHORTEST_MS);
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.sweeping;
  }

  private schedule(ms: number): void {
    clearTimeout(this.timer);
    const tick = async (): Promise<void> => {
      const more = await this.sweep().catch(() => false);
      this.sweeping = undefined;
      if (this.timer) this.schedule(more ? 0 : LONGEST_MS);
    };
    // Outside any run, which the timer would otherwise keep in memory for good.
    const delay = Math.min(ms, Math.max(this.shortestMs, SHORTEST_MS));
    this.timer = ambient.run({}, () => setTimeout(() => void (this.sweeping = tick()), delay).unref());
  }

  /** True if more is due. */
  private async sweep(): Promise<boolean> {
    const { driver, namespace } = this.store.connection;
    if (!driver) return false;
    const { rows, runs, now } = await driver.due(namespace, BATCH);
    if (rows.length === 0 && runs.length === 0) return false;
    const links = await this.keepLinks(driver, rows, now);
    // Once put, these are no longer due, so `expire` leaves them.
    const remains = rows.flatMap((row) => remainsOf(row, readable(row), now) ?? []);
    await Promise.all(remains.map((put) => driver.step(namespace, { puts: [put], reads: [], appends: [] })));
    const appends: Append[] = [];
    const spent: string[] = [];
    const due = new Set(runs.map(({ id }) => id));
    for (const run of runs) {
      const keepMs = this.nextLook(now - run.startedAt);
      const respite = { run: run.id, tenant: run.tenant, thread: "", at: now, events: [] };
      if (await this.isNeeded(driver, run.id, due, now))
        appends.push({ ...respite, keepMs, conditional: false });
      else spent.push(run.id);
    }
    if (appends.length > 0) await driver.step(namespace, { puts: [], reads: [], appends });
    await driver.expire(namespace, {
      rows: rows.map(({ id }) => id).filter((id) => !links.has(id)),
      runs: spent,
    });
    return rows.length === BATCH || runs.length === BATCH;
  }

  /** A link or a pack lives as long as its operation. Returns the ids of those that stay. */
  private async keepLinks(driver: Driver, rows: Row[], now: number): Promise<Set<string>> {
    const { namespace } = this.store.connection;
    const links = rows.flatMap((row) => {
      const value = readable(row);
      return value?.type === "link" || value?.type === "pack" ? [{ row, link: value }] : [];
    });
    const ids = links.map(({ link }) => link.to);
    const targets = await readRecords(driver, namespace, ids);
    const puts = links.flatMap(({ row, link }) => {
      const target = recordIn(targets.get(link.to)?.row, now);
      return target ? putOf(row, link, Math.max(target.record.retentionMs, RESPITE_MS)) : [];
    });
    await Promise.all(puts.map((put) => driver.step(namespace, { puts: [put], reads: [], appends: [] })));
    return new Set(puts.map(({ id }) => id));
  }

  /** The reports of the runs that met its operations rest on a trace, so it also stays as long as theirs do. */
  private async isNeeded(driver: Driver, run: string, due: Set<string>, now: number): Promise<boolean> {
    const resting = new Set([run]);
    for (const id of resting) {
      const { events: lines } = await driver.trace(this.store.connection.namespace, id);
      if (lines.length === 0) continue;
      const trace = foldTrace(lines);
      const visitors = [...trace.attempts.values()].flatMap(({ call }) => call.run ?? []).reverse();
      // One with visitors may itself have been put off, and two such must not keep each other for ever.
      if ((visitors.length === 0 && !due.has(id)) || (await this.isInUse(driver, trace, now))) return true;
      for (const visitor of visitors) resting.add(runHandle({ ...trace.run, id: visitor }).run);
    }
    return false;
  }

  /** A trace lives as long as its operations. One without any, or still open, gets the guard's own retention. */
  private async isInUse(driver: Driver, trace: Trace, now: number): Promise<boolean> {
    const { namespace } = this.store.connection;
    const operations = [...trace.attempts.values()].flatMap(({ call }) => call.operation ?? []);
    const open = trace.deliveries.some(({ close }) => !close);
    if ((open || operations.length === 0) && now < trace.lastAt + this.defaultMs) return true;
    const ids = operations.map(({ key, record }) => record ?? key);
    const records = await readRecords(driver, namespace, ids);
    return operations.some(
      ({ key, record }) => recordIn(records.get(record ?? key)?.row, now)?.record.key === key,
    );
  }

  private nextLook(ageMs: number): number {
    return Math.ceil(Math.min(Math.max(ageMs / 4, RESPITE_MS), DAY_MS));
  }
}

function readable(row: Row): ReturnType<typeof parseRow>["value"] | undefined {
  try {
    return parseRow(row).value;
  } catch {
    return undefined;
  }
}
