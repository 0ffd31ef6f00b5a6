import { currentOperation } from "onceward";
import { checkAgent } from "onceward/testing";
import { expect, test } from "vitest";
import { errorsOf, newGuard, retrying, tableWorld, verdicts } from "./agents.js";

test("a write that makes no request is struck at the function", async () => {
  const { insert, reset, tables } = tableWorld();
  const add = newGuard({ mode: "observe" }).write("add", insert);

  const check = await checkAgent(() => retrying(() => add("row")), { reset });

  expect(verdicts(check)).toEqual({
    "lost_ack add": "unsafe",
    "failure_before add": "safe",
    "crash_after_write add": "unsafe",
    "late_arrival add": "unsafe",
    duplicate_delivery: "unsafe",
    concurrent_delivery: "unsafe",
  });
  expect(tables.map(({ length }) => length)).toEqual([1, 2, 1, 2, 2, 2, 2]);
  const proven = check.scenarios.flatMap(errorsOf).map(({ category }) => category);
  expect(proven).toEqual(Array(5).fill("duplicate_write"));
});

test("in enforce mode the same agent never writes twice", async () => {
  const { insert, reset, tables } = tableWorld();
  const add = newGuard().write("add", insert);

  const check = await checkAgent(() => retrying(() => add("row")), { reset });

  expect(verdicts(check)).toEqual({
    "lost_ack add": "uncertain",
    "failure_before add": "safe",
    "crash_after_write add": "uncertain",
    "late_arrival add": "uncertain",
    duplicate_delivery: "safe",
    concurrent_delivery: "safe",
  });
  expect(new Set(tables.map(({ length }) => length))).toEqual(new Set([1]));
});

test("a write that passes its key on is safe to run again", async () => {
  const rows = new Set<string | undefined>();
  const upsert = newGuard().write("upsert", () => rows.add(currentOperation()?.key).size, {
    effects: "idempotent",
  });

  const check = await checkAgent(upsert, {
    reset: () => rows.clear(),
    invariants: [{ name: "one row", check: () => rows.size === 1 }],
  });

  expect(Object.values(verdicts(check))).toEqual(Array(6).fill("safe"));
});

test("a crashed delivery runs no catch and no finally", async () => {
  const { insert, reset, tables } = tableWorld();
  const add = newGuard({ mode: "observe" }).write("add", insert);

  await checkAgent(() => add("row").finally(() => insert("cleanup")), {
    reset,
    faults: ["crash_after_write"],
  });

  expect(tables[1]).toEqual(["row", "row", "cleanup"]);
});

test("concurrent deliveries meet at the write, though one of them is slower", async () => {
  const events: string[] = [];
  const add = newGuard().write("add", () => events.push("write"));
  let deliveries = 0;

  await checkAgent(
    async () => {
      if (++deliveries === 3) await new Promise((resolve) => setTimeout(resolve, 50));
      events.push("call");
      await add();
    },
    { reset: () => (events.length = 0), faults: ["concurrent_delivery"] },
  );

  expect(events).toEqual(["call", "call", "write"]);
});

test("an agent with a lock of its own is not held for ever by the delivery that it locks out", async () => {
  const add = newGuard().write("add", () => "ok");
  let lock: Promise<unknown> = Promise.resolve();

  const check = await checkAgent(() => (lock = lock.then(add)), { faults: ["concurrent_delivery"] });

  expect(check.scenarios).toMatchObject([{ execution: "succeeded", safety: "safe" }]);
});

test("each of a tool's parallel writes is struck, in whatever order they start", async () => {
  const add = newGuard().write("add", (row: string) => row);
  const struck: string[] = [];
  const rows = ["a", "b"];

  const check = await checkAgent(
    () => Promise.all(rows.reverse().map((row) => add(row).catch(() => struck.push(row)))),
    { faults: ["failure_before"] },
  );

  expect(check.scenarios.map(({ at }) => at)).toStrictEqual([{ tool: "add" }, { tool: "add" }]);
  expect(struck).toEqual(["b", "a"]);
});

test("a write whose arguments are new in each scenario is still struck", async () => {
  const add = newGuard().write("add", (customer: number) => customer);
  let customer = 0;

  const check = await checkAgent(() => add(customer), {
    reset: () => ++customer,
    faults: ["failure_before"],
  });

  expect(check.scenarios).toMatchObject([{ fired: true, safety: "safe" }]);
});

test("an attempt that fails by itself is not passed off as a write that landed", async () => {
  const { insert, reset, tables } = tableWorld();
  let calls = 0;
  const add = newGuard({ mode: "observe" }).write("add", async () => {
    if (++calls % 2 === 1) throw new Error("busy");
    return insert("row");
  });

  const check = await checkAgent(() => retrying(add).catch(() => {}), {
    reset,
    faults: ["lost_ack", "late_arrival"],
  });

  expect(tables).toEqual([["row"], ["row"], ["row"]]);
  expect(calls).toBe(6);
  expect(check.scenarios[0]?.reports[0]?.operations[0]?.attempts).toMatchObject([
    { status: "failed" },
    { status: "success", observation: "lost" },
  ]);
});
