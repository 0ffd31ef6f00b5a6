import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ConfigError } from "onceward";
import * as testing from "onceward/testing";
import { expect, test } from "vitest";
import { tempDir } from "../support/cli.js";
import { newGuard, tableWorld, ticketWorld } from "./agents.js";

const { checkAgent } = testing;

test("the entry point exports only checkAgent", () => {
  expect(Object.keys(testing)).toEqual(["checkAgent"]);
});

test("neither the agent, nor reset, nor an invariant opens the guard's store", async () => {
  const directory = tempDir();
  const guard = newGuard({ store: join(directory, "real.db") });
  const add = guard.write("add", (row: string) => row);

  const check = await checkAgent(() => guard.run("job", () => add("row")), {
    reset: () => add("seed"),
    invariants: [{ name: "guarded", check: guard.read("count", () => true) }],
    faults: ["duplicate_delivery"],
  });

  expect(check.safety).toBe("safe");
  expect(readdirSync(directory)).toEqual([]);
});

test("two checks and real work share one guard at once, and none sees another", async () => {
  const guard = newGuard();
  const worlds = [await ticketWorld(), await ticketWorld({ keys: false })];
  const real = await ticketWorld();
  const agentFor = ({ post, keyed }: typeof real) => {
    const open = guard.write("open", post, keyed);
    return () => guard.run("job", () => open({ title: "VPN" }));
  };

  const [checks] = await Promise.all([
    Promise.all(worlds.map((world) => checkAgent(agentFor(world), { reset: world.reset }))),
    agentFor(real)(),
  ]);

  expect(checks.map(({ safety }) => safety)).toEqual(["safe", "unsafe"]);
  expect(new Set(await worlds[0]?.made())).toEqual(new Set([1]));
  expect(await real.service.tickets()).toHaveLength(1);
  expect(await guard.report("job")).toMatchObject({ run: { deliveries: 1 }, counts: { attempts: 1 } });
});

test("an agent may make its own guard, read its report and close it", async () => {
  const check = await checkAgent(async () => {
    const guard = newGuard();
    await guard.run(
      "job",
      guard.write("add", () => "ok", { effects: "idempotent" }),
    );
    expect((await guard.report("job")).counts.operations).toBe(1);
    await guard.close();
  });

  expect(check.scenarios.map(({ safety, execution }) => `${safety} ${execution}`)).toEqual(
    Array(6).fill("safe succeeded"),
  );
});

test("a write that the agent leaves running ends within its own scenario", async () => {
  const { insert, reset, tables } = tableWorld();
  const add = newGuard().write("add", async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    return insert("row");
  });

  const check = await checkAgent(() => void add(), { reset, faults: ["duplicate_delivery"] });

  expect(tables).toEqual([["row"], ["row"]]);
  expect(check.safety).toBe("safe");
});

test("a write that is under way at a crash lands in its own scenario", async () => {
  const { insert, reset, tables } = tableWorld();
  const guard = newGuard();
  const quick = guard.write("quick", () => "ok");
  const slow = guard.write("slow", async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return insert("row");
  });

  await checkAgent(() => Promise.all([slow(), quick()]), {
    reset,
    faults: ["crash_after_write", "duplicate_delivery"],
  });

  expect(tables).toEqual([["row"], ["row"], ["row"], ["row"]]);
});

test("a write that begins after its scenario is turned away", async () => {
  const { insert, reset, tables } = tableWorld();
  const add = newGuard().write("add", insert);
  let open = () => {};
  const gate = new Promise<void>((resolve) => (open = resolve));
  let straggler: Promise<unknown> | undefined;

  await checkAgent(
    () => {
      straggler ??= gate.then(() => add("late"));
      return add("row");
    },
    { reset, faults: ["duplicate_delivery"] },
  );
  open();

  await expect(straggler).rejects.toThrow("add was called after the agent had returned");
  expect(tables).toEqual([["row"], ["row"]]);
});

const down = () => Promise.reject(new Error("the service is down"));
const hang = () => new Promise(() => {});

test.each<[string, (guard: ReturnType<typeof newGuard>) => Parameters<typeof checkAgent>, RegExp]>([
  ["makes no write", (guard) => [guard.read("look", () => 1)], /made no guarded write/],
  ["throws", (guard) => [guard.write("add", down)], /threw with no fault.*service is down/],
  [
    "hides a failure",
    (guard) => [
      () =>
        guard
          .write("add", down)()
          .catch(() => {}),
    ],
    /add ended as failed: the service/,
  ],
  [
    "hangs",
    (guard) => [guard.write("add", hang), { timeoutMs: 500 }],
    /not finish within 500 ms.*waiting for add/,
  ],
  ["is a promise", () => [Promise.resolve() as never], /must be a function.*got a promise/],
  ["has a reset that throws", () => [hang, { reset: down }], /`reset` failed: the service is down/],
  [
    "has a reset that hangs",
    () => [hang, { reset: hang, timeoutMs: 20 }],
    /`reset` failed: it did not finish/,
  ],
  ["names no fault", () => [hang, { faults: [] }], /at least one fault/],
  ["misspells a fault", () => [hang, { faults: ["lost_akc" as never] }], /faults.*lost_ack/s],
  ["misspells an option", () => [hang, { invariant: [] } as never], /invariant/],
  ["has a bare function for an invariant", () => [hang, { invariants: [down as never] }], /invariants/],
])("a check whose agent %s is an error, not a pass", async (_what, argsFor, message) => {
  const check = checkAgent(...argsFor(newGuard()));

  await expect(check).rejects.toThrow(message);
  await expect(check).rejects.toBeInstanceOf(ConfigError);
});
