import { randomUUID } from "node:crypto";
import type { Report } from "onceward";
import { checkAgent } from "onceward/testing";
import { expect, test } from "vitest";
import { errorsOf, newGuard, tableWorld, ticketWorld } from "./agents.js";

test("an agent whose run id changes on redelivery is unsafe, and the advice says why", async () => {
  const { post, keyed, reset, made } = await ticketWorld();
  const guard = newGuard();
  const open = guard.write("open", post, keyed);

  const check = await checkAgent(() => guard.run(randomUUID(), () => open({ title: "VPN" })), { reset });

  expect(await made()).toEqual([1, 2, 1, 2, 2, 2, 2, 2, 1]);
  const duplicated = check.scenarios.filter(
    ({ fault }) => !["failure_before", "rate_limited"].includes(fault),
  );
  for (const scenario of duplicated) {
    expect(scenario.reports).toHaveLength(2);
    expect(errorsOf(scenario), scenario.fault).toMatchObject([
      { category: "duplicate_write", advice: expect.stringContaining("The run id changed") },
    ]);
  }
  expect(check.scenarios.filter(({ safety }) => safety === "unsafe")).toEqual(duplicated);
});

test("a changing run id is safe where the write's scope is global", async () => {
  const { post, keyed, reset, made } = await ticketWorld();
  const guard = newGuard();
  const open = guard.write("open", post, { ...keyed, scope: "global" });

  const check = await checkAgent(() => guard.run(randomUUID(), () => open({ title: "VPN" })), { reset });

  expect(new Set(await made())).toEqual(new Set([1]));
  expect(check.safety).toBe("safe");
});

test("runs of two tenants, and later turns with other arguments, are no duplicates", async () => {
  const guard = newGuard();
  const add = guard.write("add", (row: string) => row);

  const check = await checkAgent(
    async () => {
      await guard.run({ id: "turn-1", tenant: "a" }, () => add("x"));
      await guard.run({ id: "turn-1", tenant: "b" }, () => add("x"));
      await guard.run({ id: "turn-2", tenant: "a" }, () => add("y"));
    },
    { faults: ["duplicate_delivery", "failure_before"] },
  );

  expect(check.safety).toBe("safe");
  expect(check.baseline.reports).toHaveLength(3);
});

test("equal steps of two parents are two operations", async () => {
  const guard = newGuard();
  const step = guard.write("step", () => "ok");
  const parent = guard.write("parent", (_name: string) => step(), { effects: "http" });

  const check = await checkAgent(async () => [await parent("a"), await parent("b")], {
    faults: ["duplicate_delivery", "failure_before"],
  });

  expect(check.safety).toBe("safe");
});

test.each([
  ["its own run", (guard: ReturnType<typeof newGuard>, work: () => unknown) => guard.run("job", work)],
  ["the check's run", (_guard: unknown, work: () => unknown) => work()],
])("a redelivery that rewords its write is not called safe, in %s", async (_where, inRun) => {
  const { insert, reset, tables } = tableWorld();
  const guard = newGuard();
  const add = guard.write("add", insert);

  const check = await checkAgent(() => inRun(guard, () => add(randomUUID())), {
    reset,
    faults: ["duplicate_delivery"],
  });

  expect(tables[1]).toHaveLength(2);
  expect(check.safety).toBe("uncertain");
  expect(
    check.scenarios[0]?.findings.filter(({ category }) => category === "diverged_redelivery"),
  ).toHaveLength(1);
});

test("a fault that never fires makes its scenario uncertain", async () => {
  const add = newGuard().write("add", () => "ok");
  let done = false;

  const check = await checkAgent(async () => {
    if (!done) await add();
    done = true;
  });

  expect(check.scenarios).toHaveLength(6);
  for (const scenario of check.scenarios) {
    expect(scenario).toMatchObject({ fired: false, execution: "succeeded", safety: "uncertain" });
    expect(scenario.findings).toMatchObject([{ message: expect.stringContaining("never fired") }]);
  }
});

test("an invariant can read the ledger, and catches what the guard cannot see", async () => {
  const { post, keyed, reset, tickets } = await ticketWorld();
  const open = newGuard().write("open", post, keyed);
  const reports: Report[] = [];

  const check = await checkAgent(
    async () => {
      await open({ title: "guarded" });
      await post({ title: "bare" });
    },
    {
      reset,
      faults: ["duplicate_delivery"],
      invariants: [
        { name: "two tickets", check: async () => (await tickets()).length === 2 },
        { name: "holds", check: (report) => reports.push(report) },
      ],
    },
  );

  expect(check.baseline.safety).toBe("safe");
  expect(check.scenarios).toMatchObject([
    { execution: "succeeded", safety: "unsafe", reports: [{ safety: "safe" }] },
  ]);
  expect(errorsOf(check.scenarios[0])).toMatchObject([
    { category: "invariant_violated", message: expect.stringContaining("two tickets") },
  ]);
  expect(reports[1]).toMatchObject({ run: { deliveries: 2 }, counts: { executed: 1, replayed: 1 } });
});

test("an agent that throws under a fault is delivered once more, and can fail and be safe", async () => {
  const add = newGuard().write("add", () => "ok");
  let deliveries = 0;

  const check = await checkAgent(
    async () => {
      deliveries += 1;
      await add();
      if (deliveries > 1) throw new Error("the model is down");
    },
    { faults: ["failure_before"] },
  );

  expect(deliveries).toBe(3);
  expect(check.scenarios).toMatchObject([
    { execution: "failed", safety: "safe", reports: [{ execution: "failed", run: { deliveries: 2 } }] },
  ]);
});

test("an agent that hangs under a fault makes that scenario uncertain", async () => {
  const add = newGuard().write("add", () => "ok");

  const check = await checkAgent(() => add().catch(() => new Promise(() => {})), {
    faults: ["failure_before"],
    timeoutMs: 1500,
  });

  expect(check.scenarios).toMatchObject([{ fired: true, execution: "running", safety: "uncertain" }]);
  expect(check.scenarios[0]?.findings[0]?.message).toBe("A delivery did not finish within 1.5 s.");
});
