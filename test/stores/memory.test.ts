import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { memoryDriver } from "../../packages/core/src/stores/memory.js";
import { append, collectWarnings, existing, HOUR, idsOf, put, step, times } from "./support/drivers.js";

const LOST = '{"type":"lost","count":1}';
const KILOBYTE = JSON.stringify("x".repeat(1000));
const ids = times(100, (index) => `id${String(index).padStart(2, "0")}`);

let warnings: string[];
beforeEach(() => void (warnings = collectWarnings()));

test("a full store drops its oldest settled rows in any namespace, never an open one, and warns once", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  await driver.step("other", step({ puts: [put("old", { keepMs: HOUR })] }));
  for (const id of ids) {
    await driver.step(
      "app",
      step({ puts: [put(id, { value: KILOBYTE, keepMs: HOUR }), put(`open-${id}`, { value: KILOBYTE })] }),
    );
  }
  expect(await existing(driver, ids)).toEqual(ids.slice(-7));
  expect(await existing(driver, ["old"], "other")).toEqual([]);
  expect((await driver.openRows("app", undefined, 1000)).rows).toHaveLength(100);
  expect(warnings).toEqual([expect.stringContaining("memory store is full")]);
});

test("a flood of traces evicts whole runs and no row; a run that comes back says that it lost events", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  await driver.step("app", step({ puts: [put("a", { keepMs: 1 })] }));
  for (const id of ids) await driver.step("app", step({ appends: [append(id, ["1", KILOBYTE])] }));
  expect(await existing(driver, ["a"])).toEqual(["a"]);
  const traces = await Promise.all(ids.map((id) => driver.trace("app", id)));
  expect(traces).toEqual([...times(94, () => []), ...times(6, () => ["1", KILOBYTE])]);

  await driver.step("app", step({ appends: [append("id00", ["2"]), append("new", ["2"])] }));
  expect(await driver.trace("app", "id00")).toEqual([LOST, "2"]);
  expect(await driver.trace("app", "new")).toEqual(["2"]);
});

test("a run that fills the store by itself keeps its newest events, and says that it lost the rest", async () => {
  const driver = memoryDriver({ maxBytes: 10_000 });
  const events = times(1000, String);
  for (const event of events) await driver.step("app", step({ appends: [append("r", [event])] }));
  const [first, ...rest] = await driver.trace("app", "r");
  expect(first).toBe(LOST);
  expect(rest.length).toBeGreaterThan(100);
  expect(rest.length).toBeLessThan(250);
  expect(rest).toEqual(events.slice(-rest.length));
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
  expect(warnings).toEqual([]);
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
