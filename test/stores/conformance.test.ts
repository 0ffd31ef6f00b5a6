import { expect, test, vi } from "vitest";
import { storeFrom } from "../../packages/core/src/stores/resolve.js";
import { describeStores, freshStore, STORE_KINDS } from "../support/stores.js";
import { append, existing, HOUR, idsOf, open, put, step, times } from "./support/drivers.js";

describeStores(STORE_KINDS, (kind) => {
  const fresh = async () => open(await freshStore(kind));

  /** Several drivers on one store, as several workers would have. */
  async function workers(count: number) {
    const store = storeFrom(await freshStore(kind));
    return Promise.all(times(count, () => open(store)));
  }

  test("a put applies only to the version that it expects, and a refusal answers with the row", async () => {
    const driver = await fresh();
    const first = await driver.step("app", step({ puts: [put("a", { value: "1", tenant: "t" })] }));
    expect(first).toEqual({ applied: true, rows: [], now: expect.any(Number) });
    const row = { id: "a", version: "v1", value: "1", tenant: "t", updatedAt: first.now };
    for (const expected of [undefined, "v0"]) {
      const refused = await driver.step(
        "app",
        step({ puts: [put("a", { expect: expected, version: "v2" })] }),
      );
      expect(refused).toMatchObject({ applied: false, rows: [row] });
    }
    const next = put("a", { expect: "v1", version: "v2", value: "2", tenant: "t" });
    expect(await driver.step("app", step({ puts: [next], reads: ["a"] }))).toMatchObject({
      applied: true,
      rows: [row],
    });
    expect((await driver.step("app", step({ reads: ["a"] }))).rows).toMatchObject([
      { version: "v2", value: "2" },
    ]);
  });

  test("one wrong expectation stops every put and every conditional append, and no other append", async () => {
    const driver = await fresh();
    const puts = [put("a"), put("b", { expect: "v1" })];
    const appends = [
      append("r", ["1"], { conditional: true }),
      append("r", ["2"]),
      append("s", ["3"], { conditional: true }),
    ];
    expect(await driver.step("app", step({ puts, appends }))).toMatchObject({ applied: false, rows: [] });
    expect(await existing(driver, ["a", "b"])).toEqual([]);
    expect((await driver.trace("app", "r")).events).toEqual(["2"]);
    expect(idsOf(await driver.runs("app", { limit: 10 }))).toEqual(["r"]);
  });

  test("values, events and namespaces come back as they went in, whatever they hold", async () => {
    const driver = await fresh();
    const texts = ["\u0000\ud800", "'; DROP TABLE x; -- $$ \\ %s", "é漢😀\u2028", "x".repeat(2 ** 21)].map(
      (text) => JSON.stringify(text),
    );
    texts.push('{ "b":\n1.0, "a": 12345678901234567890, "a": null }');
    const namespaces = [
      "app",
      "App",
      "app:record",
      "app\u0000a",
      "app\u0000b",
      "{a} *",
      "\ud800",
      "\ud801",
      "%d800",
      "漢".repeat(200),
    ];
    for (const [index, namespace] of namespaces.entries()) {
      const value = texts[index] ?? String(index);
      expect(
        (await driver.step(namespace, step({ puts: [put("a", { value })], appends: [append("r", [value])] })))
          .applied,
      ).toBe(true);
    }
    for (const [index, namespace] of namespaces.entries()) {
      const value = texts[index] ?? String(index);
      expect((await driver.step(namespace, step({ reads: ["a"] }))).rows[0]?.value).toBe(value);
      expect((await driver.trace(namespace, "r")).events).toEqual([value]);
    }
  });

  test("a long append keeps its order", async () => {
    const driver = await fresh();
    const events = times(20_000, String);
    await driver.step("app", step({ appends: [append("r", events)] }));
    expect((await driver.trace("app", "r")).events).toEqual(events);
  });

  test("a trace is read on from its cursor, whatever other runs have added", async () => {
    const driver = await fresh();
    let { cursor } = await driver.trace("app", "r");
    for (const events of [["1", "2"], [], ["3"], [], ["4", "5"]]) {
      await driver.step("app", step({ appends: [append("r", events), append("other", ["0"])] }));
      const page = await driver.trace("app", "r", cursor);
      expect(page.events).toEqual(events);
      ({ cursor } = page);
    }
    expect(await driver.trace("app", "r", cursor - 1)).toEqual({ events: ["5"], cursor });
  });

  test("a keep may be fractional or endless", async () => {
    const driver = await fresh();
    for (const keepMs of [HOUR + 0.5, Number.MAX_SAFE_INTEGER, Infinity]) {
      const id = String(keepMs);
      await driver.step(
        "app",
        step({ puts: [put(id, { keepMs })], appends: [append(id, ["1"], { keepMs })] }),
      );
    }
    expect(await driver.due("app", 10)).toMatchObject({ rows: [], runs: [] });
    expect((await driver.openRows("app", undefined, 10)).rows).toEqual([]);
    expect(await driver.runs("app", { limit: 10, since: -Infinity, until: Infinity })).toHaveLength(3);
  });

  test("rows and runs fall due on time, longest overdue first, and stay until they are expired", async () => {
    const driver = await fresh();
    let now = 0;
    for (const [id, keepMs] of [
      ["late", 900],
      ["soon", 0],
      ["kept", HOUR],
    ] as const) {
      ({ now } = await driver.step(
        "app",
        step({ puts: [put(id, { keepMs })], appends: [append(id, ["1"], { keepMs })] }),
      ));
    }
    const dueAt = async (id: string, keepMs: number) =>
      keepMs + Number((await driver.step("app", step({ reads: [id] }))).rows[0]?.updatedAt);
    const order = (await dueAt("soon", 0)) < (await dueAt("late", 900)) ? ["soon", "late"] : ["late", "soon"];
    await vi.waitUntil(async () => (await driver.due("app", 1)).now > now + 900, { timeout: 30_000 });
    const due = await driver.due("app", 10);
    expect([idsOf(due.rows), idsOf(due.runs)]).toEqual([order, order]);
    expect(idsOf((await driver.due("app", 1)).rows)).toEqual(order.slice(0, 1));
    expect(await existing(driver, ["soon", "late"])).toEqual(["late", "soon"]);
  });

  test("expiry spares what was renewed after it was listed", async () => {
    const driver = await fresh();
    const ids = ["gone", "renewed", "reopened"];
    await driver.step(
      "app",
      step({
        puts: ids.map((id) => put(id, { keepMs: 0 })),
        appends: ids.map((id) => append(id, ["1"], { keepMs: 0 })),
      }),
    );
    const puts = [
      put("renewed", { expect: "v1", version: "v2", keepMs: HOUR }),
      put("reopened", { expect: "v1", version: "v2" }),
    ];
    await driver.step("app", step({ puts, appends: [append("renewed", [])] }));
    await driver.expire("app", { rows: ids, runs: ids });
    expect(await existing(driver, ids)).toEqual(["renewed", "reopened"]);
    expect(idsOf(await driver.runs("app", { limit: 10 }))).toEqual(["renewed"]);
    expect((await driver.trace("app", "gone")).events).toEqual([]);
  });

  test("a purge of many batches erases one tenant in one namespace", async () => {
    const driver = await fresh();
    const ids = times(1100, (index) => `id${index}`);
    const fill = (namespace: string, tenant: string, some: string[]) =>
      Promise.all(
        some.map((id) =>
          driver.step(
            namespace,
            step({ puts: [put(id, { tenant })], appends: [append(id, ["1"], { tenant })] }),
          ),
        ),
      );
    await Promise.all([
      fill("app", "t", ids),
      fill("app", "t2", ["other"]),
      fill("app", "", ["none"]),
      fill("app2", "t", ["id0"]),
    ]);
    await driver.purge("app", "t");
    expect(await existing(driver, [...ids, "other", "none"])).toEqual(["none", "other"]);
    expect(idsOf(await driver.runs("app", { limit: 10 }))).toEqual(["other", "none"]);
    expect((await driver.trace("app", "id0")).events).toEqual([]);
    expect((await driver.trace("app2", "id0")).events).toEqual(["1"]);
  });

  test("of ten workers that open a new store and claim the same rows at once, one wins each", async () => {
    const drivers = await workers(10);
    for (const id of times(10, (index) => `id${index}`)) {
      const claim = (worker: number) =>
        step({
          puts: [put(id, { version: `w${worker}` })],
          appends: [append(id, [String(worker)], { conditional: true })],
        });
      const results = await Promise.all(drivers.map((driver, worker) => driver.step("app", claim(worker))));
      const winner = results.findIndex(({ applied }) => applied);
      const seen = results.filter(({ applied }) => !applied).map(({ rows }) => rows[0]?.version);
      expect(seen).toEqual(times(9, () => `w${winner}`));
      expect((await drivers[0]?.trace("app", id))?.events).toEqual([String(winner)]);
    }
  });

  test("steps that name the same rows and runs in opposite orders lose no update", async () => {
    const drivers = await workers(4);
    await Promise.all(
      [...drivers, ...drivers].map(async (driver, worker) => {
        const ids = worker % 2 ? ["a", "b"] : ["b", "a"];
        for (let done = 0; done < 5;) {
          const { rows } = await driver.step("app", step({ reads: ids }));
          expect(rows[0]?.version).toBe(rows[1]?.version);
          const version = String(Number(rows[0]?.version ?? 0) + 1);
          const puts = ids.map((id) => put(id, { expect: rows[0]?.version, version }));
          const appends = ids.map((id) => append(id, [version], { conditional: true }));
          if ((await driver.step("app", step({ puts, appends }))).applied) done++;
        }
      }),
    );
    for (const run of ["a", "b"])
      expect((await drivers[0]?.trace("app", run))?.events).toEqual(times(40, (index) => String(index + 1)));
  });

  test("of two steps that each put what the other reads, one sees the other", async () => {
    const drivers = await workers(2);
    for (let round = 0; round < 30; round++) {
      const results = await Promise.all(
        drivers.map((driver, side) =>
          driver.step("app", step({ puts: [put(`${round}-${side}`)], reads: [`${round}-${1 - side}`] })),
        ),
      );
      expect(results.flatMap(({ rows }) => rows)).toHaveLength(1);
    }
  });

  test("closing waits for the steps in flight, and the data outlives the driver", async () => {
    const store = storeFrom(await freshStore(kind));
    const first = await open(store);
    const ids = times(50, (index) => `id${index}`);
    const steps = Promise.all(ids.map((id) => first.step("app", step({ puts: [put(id)] }))));
    await first.close();
    await steps;
    expect(await existing(await open(store, "existing"), ids)).toHaveLength(50);
  });
});
