import { randomUUID } from "node:crypto";
import { ConfigError, currentOperation } from "onceward";
import { expect, test } from "vitest";
import { describeStores, DURABLE_KINDS, freshStore } from "../../support/stores.js";
import { desk, failure, gate, newGuard } from "../setup.js";
import { storedRow } from "./rows.js";

const memo = (label, fn) => currentOperation()!.memo(label, fn);

test("a request that holds a memo's id and time is the same request on a retry", async () => {
  const { guard, service, create, keyed } = await desk();
  const open = guard.write(
    "open",
    async ({ title }) => {
      const at = await memo("at", () => new Date(Math.random() * 1e12));
      return create({ title, at: at.toISOString(), reference: await memo("reference", randomUUID) });
    },
    keyed,
  );
  service.dropNextAnswer();
  await guard.run("job", () => open({ title: "VPN" }).catch(() => open({ title: "VPN" })));
  expect(await service.tickets()).toHaveLength(1);
  expect(service.requests[1].payload).toEqual(service.requests[0].payload);
  expect((await guard.report("job")).safety).toBe("safe");
});

test("the requests of a memo are reads, and are not made again", async () => {
  const { guard, service, create, keyed } = await desk();
  const drafts = await desk({ keys: false });
  const open = guard.write(
    "open",
    async () => create({ title: `Draft ${(await memo("draft", () => drafts.create({ title: "x" }))).id}` }),
    keyed,
  );
  service.dropNextAnswer();
  await guard.run("job", () => open().catch(() => open()));
  expect([await drafts.count(), (await service.tickets()).length]).toEqual([1, 1]);
  const { safety, operations } = await guard.report("job");
  expect(safety).toBe("safe");
  expect(operations[0].attempts.map(({ requests }) => requests.length)).toEqual([1, 1]);
});

describeStores(DURABLE_KINDS, (kind) => {
  test("a memo is durable when it resolves, and another worker gets it", async () => {
    const store = await freshStore(kind);
    const [first, second] = [newGuard({ store, leaseMs: 600_000 }), newGuard({ store })];
    const [kept, stuck] = [gate(), gate()];
    const options = { effects: "idempotent" as const };
    const hanging = first.write(
      "t",
      async () => {
        kept.open(await memo("id", randomUUID));
        await stuck.opened;
        throw new Error("The disk is full.");
      },
      options,
    );
    const running = failure(first.run("job", () => hanging()));
    const id = await kept.opened;
    const { key } = (await second.report("job")).operations[0];
    expect(await storedRow(store, key)).toContain(id);
    stuck.open();
    await running;
    expect(
      await second.run(
        "job",
        second.write("t", () => memo("id", randomUUID), options),
      ),
    ).toBe(id);
  });
});

test("one label has one value, also when it is asked for twice at once", async () => {
  const guard = newGuard();
  const ask = (label) => memo(label, async () => randomUUID());
  const tool = guard.write("t", () => Promise.all([ask("a"), ask("a"), ask("__proto__")]));
  const [a, again, other] = await guard.run("job", tool);
  expect(again).toBe(a);
  expect(other).not.toBe(a);
});

test("a memo that throws keeps nothing, and other arguments get a new value", async () => {
  const guard = newGuard();
  const seen: unknown[] = [];
  const tool = guard.write(
    "t",
    async ({ amount }) => {
      await memo("text", () => Promise.reject(new Error("The model is busy."))).catch(() => {});
      seen.push(await memo("text", () => `Refund of ${amount}, try ${seen.length}`));
      throw new Error("Declined.");
    },
    { identity: () => "order-1" },
  );
  for (const amount of [5, 5, 7]) await failure(guard.run("job", () => tool({ amount })));
  expect(seen).toEqual(["Refund of 5, try 0", "Refund of 5, try 0", "Refund of 7, try 2"]);
});

test("reconcile can look a write up by its memo", async () => {
  const { guard, service, create } = await desk({ keys: false });
  const open = guard.write("open", async () => create({ title: await memo("id", randomUUID) }), {
    async reconcile() {
      const title = await memo("id", randomUUID);
      const result = (await service.tickets()).find((ticket) => ticket.title === title);
      return result ? { status: "success", result } : { status: "failed" };
    },
    settleMs: 0,
  });
  service.dropNextAnswer();
  await guard.run("job", () => open().catch(() => open()));
  expect(await service.tickets()).toHaveLength(1);
});

test.each([
  ["a function", () => () => 1],
  ["text over the limit", () => "x".repeat(2 ** 20 + 1)],
])("%s is refused before the tool acts on it", async (_, fn) => {
  const { guard, create, count } = await desk();
  const open = guard.write("open", async () => create({ title: typeof (await memo("draft", fn)) }));
  const error = await failure(guard.run("job", open));
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toMatch(/memo\("draft"\) in open cannot be kept/);
  expect(await count()).toBe(0);
});

test("in observe mode, a call with other arguments gets values of its own", async () => {
  const { guard, service, create } = await desk({ mode: "observe", keys: false });
  const tool = async ({ topic }) => create({ title: await memo("title", () => `About ${topic}`) });
  const open = guard.write("open", tool, { identity: () => "ann" });
  service.dropNextAnswer();
  await guard.run("job", async () => {
    for (const topic of ["VPN", "mail", "keys"]) await open({ topic }).catch(() => {});
  });
  expect((await service.tickets()).map(({ title }) => title)).toEqual([
    "About VPN",
    "About mail",
    "About keys",
  ]);
});
