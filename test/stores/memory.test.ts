import fc from "fast-check";
import { defineStore, memoryDriver } from "#core";
import { createGuard } from "onceward";
import { expect, test } from "vitest";
import { append, existing, HOUR, idsOf, put, step, times } from "./support/drivers.js";

const LOST = '{"type":"lost","count":1}';
const KILOBYTE = JSON.stringify("x".repeat(1000));
const ids = times(100, (index) => `id${String(index).padStart(2, "0")}`);

test("a full store refuses new claims in any namespace, drops nothing, and lets open rows end", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  await driver.step("app", step({ puts: [put("open")] }));
  for (const id of ids.slice(0, 8))
    await driver.step("app", step({ puts: [put(id, { value: KILOBYTE, keepMs: HOUR })] }));
  for (const namespace of ["app", "other"])
    await expect(driver.step(namespace, step({ puts: [put("new")] }))).rejects.toThrow(
      /is full.*Set `store`/,
    );
  const closing = step({ puts: [put("open", { expect: "v1", version: "v2", keepMs: HOUR })] });
  expect(await driver.step("app", closing)).toMatchObject({ applied: true });
  expect(await existing(driver, ids)).toEqual(ids.slice(0, 8));
});

test("a write that is done is still replayed by a full store, and no other is made", async () => {
  const driver = memoryDriver({ maxBytes: 20_000 });
  const guard = createGuard({ store: defineStore({ label: "small", open: async () => driver }) });
  const ledger: string[] = [];
  const add = guard.write("add", (id: string) => ledger.push(id));
  const deliver = (id: string) => guard.run(id, () => add(id)).catch((error) => error.code);
  const answers = [];
  for (const id of [...ids, ...ids]) answers.push(await deliver(id));
  await guard.close();
  expect(ledger.length).toBeGreaterThan(5);
  expect(ledger).toEqual(ids.slice(0, ledger.length));
  const expected = ids.map((_, index) => (index < ledger.length ? index + 1 : "STORE"));
  expect(answers).toEqual([...expected, ...expected]);
});

test("a run that fills the store keeps its first events, and says once that it lost the rest", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  const events = times(1000, String);
  for (const event of events) await driver.step("app", step({ appends: [append("r", [event])] }));
  const trace = (await driver.trace("app", "r")).events;
  expect(trace.length).toBeGreaterThan(100);
  expect(trace).toEqual([...events.slice(0, trace.length - 1), LOST]);
});

test("what expires or is purged gives its room back", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  for (const [index, id] of ids.entries()) {
    const fields = { tenant: "t", keepMs: 0 };
    await driver.step(
      "app",
      step({ puts: [put(id, { ...fields, value: KILOBYTE })], appends: [append(id, [KILOBYTE], fields)] }),
    );
    await driver.step(
      "app",
      step({ puts: [put(id, { ...fields, value: KILOBYTE, expect: "v1", version: "v2" })] }),
    );
    await (index % 2 ? driver.purge("app", "t") : driver.expire("app", { rows: [id], runs: [id] }));
  }
  expect(await driver.step("app", step({ puts: [put("new")] }))).toMatchObject({ applied: true });
});

test("rows fall due in order, however their times were moved", async () => {
  const puts = fc.array(
    fc.tuple(fc.constantFrom(...ids.slice(0, 30)), fc.option(fc.nat(1000), { nil: undefined })),
    { size: "medium" },
  );
  const property = fc.asyncProperty(puts, async (changes) => {
    let now = 0;
    const driver = memoryDriver({ now: () => now });
    const keeps = new Map<string, number | undefined>();
    for (const [id, keepMs] of changes) {
      await driver.step(
        "app",
        step({ puts: [put(id, { keepMs, expect: keeps.delete(id) ? "v1" : undefined })] }),
      );
      keeps.set(id, keepMs);
    }
    now = 700;
    const due = [...keeps]
      .filter(([, keepMs]) => keepMs !== undefined && keepMs <= now)
      .sort(([, a = 0], [, b = 0]) => a - b);
    for (const limit of [5, 100])
      expect(idsOf((await driver.due("app", limit)).rows)).toEqual(due.slice(0, limit).map(([id]) => id));
  });
  await fc.assert(property, { seed: 1 });
});
