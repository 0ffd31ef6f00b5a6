import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { NoEffectError } from "onceward";
import { memoryStore } from "onceward/stores";
import { expect, test, vi } from "vitest";
import { storeFrom } from "../../packages/core/src/stores/resolve.js";
import { defineStore, sourceOf } from "../../packages/core/src/stores/store.js";
import { newGuard, timeout } from "../core/setup.js";
import { sized } from "../support/slow.js";
import { describeStores, freshStore, STORE_KINDS } from "../support/stores.js";
import { times } from "./support/drivers.js";

const quietly = (promise) => promise.catch(() => {});
const verdicts = async (guard) =>
  Object.fromEntries((await guard.runs({ limit: 1000 })).runs.map(({ run, safety }) => [run.id, safety]));

/** A guard whose reads of traces are counted, and whose driver can be changed. */
function reader(store, change = {}) {
  const source = sourceOf(store);
  const trace = vi.fn();
  const open = async (purpose) => {
    const driver = await source.open(purpose);
    return { ...driver, trace: trace.mockImplementation(driver.trace.bind(driver)), ...change };
  };
  return { guard: newGuard({ store: defineStore({ label: source.label, open }) }), trace };
}

describeStores(STORE_KINDS, (kind) => {
  test("asked again, a listing reads only the runs that another worker has changed", async () => {
    const store = storeFrom(await freshStore(kind));
    const [worker, { guard, trace }] = [newGuard({ store }), reader(store)];
    const fine = worker.write("fine", async () => 1);
    const lost = worker.write("lost", () => Promise.reject(timeout()));
    for (const id of ["a", "b", "c"]) await worker.run({ id, tenant: id }, () => fine());
    const first = await guard.runs();
    first.runs[0].counts.attempts = 99;
    trace.mockClear();
    expect((await guard.runs()).runs.map(({ counts }) => counts.attempts)).toEqual([1, 1, 1]);
    expect(trace).not.toHaveBeenCalled();

    await quietly(worker.run({ id: "a", tenant: "a" }, () => lost()));
    // The same run, with as many events as before.
    await worker.purge({ tenant: "b" });
    await quietly(worker.run({ id: "b", tenant: "b" }, () => lost()));
    expect(await verdicts(guard)).toEqual({ a: "uncertain", b: "uncertain", c: "safe" });
    expect(trace).toHaveBeenCalledTimes(2);
  });

  test("a verdict follows the run whose operation it met", async () => {
    const guard = newGuard({ store: await freshStore(kind) });
    const lost = guard.write("lost", () => Promise.reject(timeout()), { scope: "global" });
    for (const id of ["home", "visitor"]) await quietly(guard.run(id, () => lost()));
    expect(await verdicts(guard)).toEqual({ home: "uncertain", visitor: "uncertain" });
    await guard.resolve((await guard.unresolved())[0].key, { status: "success" });
    expect(await verdicts(guard)).toEqual({ home: "safe", visitor: "safe" });
  });
});

test("a verdict that rests on a lease is not kept", async () => {
  const store = memoryStore();
  const worker = newGuard({ store, waitMs: 0 });
  const current = reader(store);
  await worker.run("done", () => worker.write("fine", async () => 1)());
  const list = () => verdicts(current.guard);
  await worker.run("running", () => worker.write("slow", () => list().then(list))());
  expect(current.trace).toHaveBeenCalledTimes(3);
});

test("whatever runs do with shared operations, each summary is that of its report", async () => {
  const call = fc.record({
    run: fc.nat(11),
    order: fc.nat(1),
    note: fc.constantFrom("same", "same", "other"),
    ending: fc.constantFrom("success", "failed", "unknown", "unknown"),
    next: fc.constantFrom(...times(9, () => undefined), "list", "success", "failed"),
  });
  const property = fc.asyncProperty(fc.array(call, { minLength: 20, maxLength: 40 }), async (calls) => {
    const guard = newGuard();
    for (const { run, order, note, ending, next } of calls) {
      const error = { failed: new NoEffectError(), unknown: timeout() }[ending];
      const body = async (_args) => (error ? Promise.reject(error) : 1);
      const pay = guard.write("pay", body, { scope: "global", identity: (args) => args.order });
      await quietly(guard.run(`r${run}`, () => pay({ order, note })));
      const [open] = await guard.unresolved();
      if (next === "list") await guard.runs();
      else if (next && open) await guard.resolve(open.key, { status: next });
    }
    for (const summary of (await guard.runs()).runs) {
      const { findings: _findings, operations: _operations, ...expected } = await guard.report(summary.run);
      expect(summary).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: sized(4, 10) });
});

test("runs that share an operation read its history once, over all pages", async () => {
  const { guard, trace } = reader(memoryStore());
  const shared = guard.write("shared", async () => 1, { scope: "global" });
  for (let run = 0; run < 60; run++) await guard.run(`r${run}`, () => shared());
  const counts = [];
  let cursor;
  do {
    const page = await guard.runs({ limit: 10, cursor });
    counts.push(...page.runs.map((summary) => summary.counts));
    ({ cursor } = page);
  } while (cursor);
  expect(counts).toEqual(
    times(60, () => ({ operations: 1, attempts: 60, executed: 1, replayed: 59, refused: 0 })),
  );
  expect(trace).toHaveBeenCalledTimes(61);
});

test("the event loop turns all through a listing", async () => {
  const { guard, trace } = reader(memoryStore());
  for (let run = 0; run < 200; run++) await guard.run(`r${run}`, () => {});
  const listing = guard.runs({ safety: "unsafe" });
  let most = 0;
  for (let read = 0; read < 200; read = trace.mock.calls.length) {
    await setImmediate();
    most = Math.max(most, trace.mock.calls.length - read);
  }
  await listing;
  expect(most).toBeLessThanOrEqual(32);
});
