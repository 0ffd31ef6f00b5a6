import fc from "fast-check";
import { expect, test } from "vitest";
import type { Driver, Put, RunQuery, Step } from "../../packages/core/src/stores/driver.js";
import { sized } from "../support/slow.js";
import { describeStores, freshStore, STORE_KINDS } from "../support/stores.js";
import { HOUR, idsOf, open } from "./support/drivers.js";

/** The contract, written as plainly as it can be. Whatever is kept for 0 ms is due at once, and nothing else ever is. */
class Model {
  rows = new Map<string, Put>();
  runs = new Map<
    string,
    { id: string; tenant: string; thread: string; startedAt: number; due: boolean; events: string[] }
  >();

  step({ puts, reads, appends }: Step) {
    const applied = puts.every((put) => this.rows.get(put.id)?.version === put.expect);
    const ids = new Set([...reads, ...(applied ? [] : idsOf(puts))]);
    const rows = [...ids].flatMap((id) => this.rows.get(id) ?? []);
    if (applied) for (const put of puts) this.rows.set(put.id, put);
    for (const { run: id, tenant, thread, at, events, keepMs, conditional } of appends) {
      if ((conditional && !applied) || (events.length === 0 && !this.runs.has(id))) continue;
      const run = this.runs.get(id) ?? { id, tenant, thread, startedAt: at, due: true, events: [] };
      this.runs.set(id, {
        ...run,
        thread: run.thread || thread,
        due: run.due && keepMs === 0,
        events: [...run.events, ...events],
      });
    }
    return { applied, rows: plain(rows) };
  }

  list({ since = 0, until = Infinity, tenant, thread, after, limit }: RunQuery) {
    return [...this.runs.values()]
      .filter((run) => run.startedAt >= since && run.startedAt <= until)
      .filter((run) => (tenant ?? run.tenant) === run.tenant && (thread ?? run.thread) === run.thread)
      .filter((run) => !after || newestFirst(after, run) < 0)
      .sort(newestFirst)
      .slice(0, limit)
      .map(({ id, tenant: owner, startedAt }) => ({ id, tenant: owner, startedAt }));
  }
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
const newestFirst = (a: { startedAt: number; id: string }, b: typeof a) =>
  b.startedAt - a.startedAt || compare(b.id, a.id);
const plain = (rows: Pick<Put, "id" | "version" | "value" | "tenant">[]) =>
  rows
    .map(({ id, version, value, tenant }) => ({ id, version, value, tenant }))
    .sort((a, b) => compare(a.id, b.id));

// Ids that a locale, or a prefix match, would order in another way than their bytes.
const TENANTS: Record<string, string> = { a: "", B: "t", ab: "t", "-z": "t2", _1: "", "a-": "t2" };
const id = fc.constantFrom(...Object.keys(TENANTS));
const ids = fc.array(id, { maxLength: 3 });
const at = fc.constantFrom(9, 10, 11, 1_800_000_000_000);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const stepCommand = fc.record({
  puts: fc.uniqueArray(
    fc.record({
      id,
      expects: fc.constantFrom("current", "current", "current", "none", "stale"),
      keepMs: fc.constantFrom(undefined, 0, HOUR),
    }),
    { maxLength: 2, selector: (put) => put.id },
  ),
  reads: ids,
  appends: fc.array(
    fc.record({
      run: id,
      thread: fc.constantFrom("", "h", "h2"),
      at,
      events: fc.array(fc.nat().map(String), { maxLength: 2 }),
      keepMs: fc.constantFrom(0, 0, HOUR),
      conditional: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
});
const command = fc.record({
  step: stepCommand,
  expire: fc.option(fc.record({ rows: ids, runs: ids }), { freq: 2 }),
  purge: fc.constantFrom("t", "t2", ...Array<undefined>(12).fill(undefined)),
  query: fc.record({
    since: maybe(fc.constantFrom(9.5, 10)),
    until: maybe(fc.constantFrom(10, 11.5)),
    tenant: maybe(fc.constantFrom("", "t")),
    thread: maybe(fc.constantFrom("", "h")),
    after: maybe(fc.record({ startedAt: at, id })),
    limit: fc.integer({ min: 1, max: 4 }),
  }),
});
type Command = typeof command extends fc.Arbitrary<infer T> ? T : never;

async function change(driver: Driver, namespace: string, model: Model, next: Command, version: string) {
  const step = {
    puts: next.step.puts.map(({ id: row, expects, keepMs }) => {
      const expected = { current: model.rows.get(row)?.version, none: undefined, stale: "old" }[expects];
      return {
        id: row,
        expect: expected,
        version,
        value: `"${version}"`,
        tenant: TENANTS[row] ?? "",
        keepMs,
      };
    }),
    reads: next.step.reads,
    appends: next.step.appends.map((append) => ({ ...append, tenant: TENANTS[append.run] ?? "" })),
  };
  const { applied, rows } = await driver.step(namespace, step);
  expect({ applied, rows: plain(rows) }).toEqual(model.step(step));

  if (next.expire) {
    await driver.expire(namespace, next.expire);
    for (const row of next.expire.rows) if (model.rows.get(row)?.keepMs === 0) model.rows.delete(row);
    for (const run of next.expire.runs) if (model.runs.get(run)?.due) model.runs.delete(run);
  }
  if (next.purge) {
    await driver.purge(namespace, next.purge);
    for (const held of [model.rows, model.runs]) {
      for (const [key, { tenant }] of held) if (tenant === next.purge) held.delete(key);
    }
  }
}

async function compareListings(driver: Driver, namespace: string, model: Model, query: RunQuery) {
  const rows = [...model.rows.values()];
  for (const asked of [query, { limit: 10 }, { thread: "h", limit: 10 }]) {
    expect(await driver.runs(namespace, asked)).toEqual(model.list(asked));
  }
  const after = query.after?.id;
  const stillOpen = plain(rows.filter((row) => row.keepMs === undefined && row.id > (after ?? "")));
  expect((await driver.openRows(namespace, after, query.limit)).rows).toMatchObject(
    stillOpen.slice(0, query.limit),
  );
  const due = await driver.due(namespace, 10);
  expect(plain(due.rows)).toEqual(plain(rows.filter(({ keepMs }) => keepMs === 0)));
  expect(idsOf(due.runs).sort()).toEqual(idsOf([...model.runs.values()].filter((run) => run.due)).sort());
}

describeStores(STORE_KINDS, (kind) => {
  test("any sequence of steps, expiries and purges gives what the contract says", async () => {
    const driver = await open(await freshStore(kind));
    let sequences = 0;
    const property = fc.asyncProperty(
      fc.array(command, { minLength: 8, maxLength: 16 }),
      async (commands) => {
        const namespace = `sequence${sequences++}`;
        const model = new Model();
        for (const [index, next] of commands.entries()) {
          await change(driver, namespace, model, next, `v${index}`);
          await compareListings(driver, namespace, model, next.query);
        }
        for (const run of Object.keys(TENANTS)) {
          expect((await driver.trace(namespace, run)).events).toEqual(model.runs.get(run)?.events ?? []);
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: sized(8, 25), endOnFailure: true });
  });
});
