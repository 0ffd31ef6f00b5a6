import { defineStore, memoryDriver } from "#core";
import { OutcomeUnknownError, StoreError, UnstableRequestError } from "onceward";
import { expect, test, vi } from "vitest";
import { post, read } from "../http/support/clients.js";
import { keyed, startGuard } from "../http/support/guard.js";
import { accept, refuseWith, startWire } from "../http/support/wire.js";
import { sized } from "../support/slow.js";

const ITEMS = Array.from({ length: 150 }, (_, index) => index);

/** A tool that imports 150 items, on workers that share a store and can be cut off from it for good. */
async function importer(keys = true) {
  const wire = await startWire(keys ? {} : { keyOf: false });
  let ahead = 0;
  const driver = memoryDriver({ now: () => Date.now() + ahead });
  const sizes: number[] = [];

  async function deliver({ dieAt = -1, bodyOf = (item: number): unknown => item } = {}) {
    let dead = false;
    const step: typeof driver.step = async (namespace, given) => {
      if (dead) throw new StoreError("The worker is gone.");
      sizes.push(...given.puts.map(({ value }) => value.length));
      return driver.step(namespace, given);
    };
    const open = async () => Object.assign(Object.create(driver), { step, close: async () => {} });
    const guard = startGuard({ store: defineStore({ label: "shared", open }) });
    const body = async () => {
      for (const item of ITEMS) {
        await post(`${wire.url}/items/${item}`, bodyOf(item)).then(read);
        dead ||= item === dieAt;
      }
    };
    const write = guard.write("import", body, keys ? keyed(wire.url) : { effects: "http" });
    const outcome = await guard.run("job", write).catch((error: unknown) => error);
    ahead += 120_000;
    return outcome;
  }
  return { wire, deliver, sizes };
}

test("a long tool is finished after two crashes and a rejection, with each item made once", async () => {
  const { wire, deliver, sizes } = await importer();
  await deliver({ dieAt: 100 });
  await deliver({ dieAt: 135 });
  // An entry takes about 300 bytes.
  expect(Math.max(...sizes)).toBeLessThan(25_000);
  wire.next(accept, refuseWith(400));
  await deliver();
  expect(await deliver()).toBeUndefined();
  expect(wire.records.map(({ body }) => Number(body))).toEqual(ITEMS);
});

test("after a crash, a packed request that has changed is refused", async () => {
  const { wire, deliver } = await importer();
  await deliver({ dieAt: 127 });
  const outcome = await deliver({ bodyOf: (item) => (item === 3 ? "changed" : item) });
  expect([outcome, wire.records.length]).toEqual([expect.any(UnstableRequestError), 128]);
});

test("after a crash, packed requests that had no key are not sent again", async () => {
  const { wire, deliver } = await importer(false);
  await deliver({ dieAt: 64 });
  expect([await deliver(), wire.seen.length]).toEqual([expect.any(OutcomeUnknownError), 65]);
});

/** A parent of steps, on workers that share a store. `lose` picks puts that fail, or that it acknowledges and drops. */
function parentOfSteps(lose: (value: string) => "fail" | "drop" | false = () => false, policy = {}) {
  let [ahead, life] = [0, { dead: false }];
  const driver = memoryDriver({ now: () => Date.now() + ahead });
  const [ledger, sizes]: [unknown[], number[]] = [[], []];
  async function deliver(items: unknown[], dieAt?: number) {
    const mine = (life = { dead: false });
    const step: typeof driver.step = async (namespace, given) => {
      const puts = given.puts.filter(({ value }) => lose(value) !== "drop");
      if (mine.dead || puts.some(({ value }) => lose(value))) throw new StoreError("The worker is gone.");
      sizes.push(...puts.map(({ value }) => value.length));
      return driver.step(namespace, { ...given, puts });
    };
    const open = async () => Object.assign(Object.create(driver), { step, close: async () => {} });
    const guard = startGuard({ store: defineStore({ label: "shared", open }) });
    const add = guard.write("add", (item: unknown) => ledger.push(item));
    const addAll = async () => {
      for (const item of items) {
        await add(item);
        life.dead ||= item === dieAt;
      }
    };
    const outcome = await guard
      .run("job", guard.write("add_all", addAll, { effects: "http", ...policy }))
      .catch((error: unknown) => error);
    ahead += 120_000;
    return outcome;
  }
  /** Lets the retention pass, and a worker sweep. */
  async function wait(ms: number) {
    ahead += ms;
    const guard = startGuard({ store: defineStore({ label: "shared", open: async () => driver }) });
    await guard.run(
      "another",
      guard.write("note", () => {}),
    );
    await vi.waitFor(async () => expect((await driver.due("default", 1)).rows).toEqual([]), 30_000);
  }
  return { deliver, wait, ledger, sizes };
}

const STEPS = Array.from({ length: sized(400, 1000) }, (_, index) => index);
const isSpilled = (value: string) => value.startsWith('{"type":"pack"');

test("a parent's record does not grow with its steps, and after a crash it resumes, or refuses a changed step", async () => {
  const { deliver, ledger, sizes } = parentOfSteps();
  await deliver(STEPS, STEPS.length - 100);
  expect(Math.max(...sizes)).toBeLessThan(20_000);
  await deliver(STEPS, STEPS.length - 50);
  // A changed step is refused only while the one that it stands for is yet to come again, so each must be known.
  for (const at of [3, 280, STEPS.length - 60])
    expect(await deliver(STEPS.with(at, -1))).toBeInstanceOf(UnstableRequestError);
  expect([await deliver(STEPS), ledger]).toEqual([undefined, STEPS]);
});

test("steps that could not be moved out of the record stay in it", async () => {
  const { deliver, ledger } = parentOfSteps((value) => isSpilled(value) && "fail");
  await deliver(STEPS, 300);
  expect(await deliver(STEPS.with(3, -1))).toBeInstanceOf(UnstableRequestError);
  expect([await deliver(STEPS), ledger]).toEqual([undefined, STEPS]);
});

test("a parent whose earlier steps the store has lost is held, since a changed one could not be told", async () => {
  const { deliver, ledger } = parentOfSteps((value) => isSpilled(value) && "drop");
  await deliver(STEPS, 300);
  expect(await deliver(STEPS.with(3, -1))).toBeInstanceOf(OutcomeUnknownError);
  expect(ledger).toEqual(STEPS.slice(0, 301));
});

test("a parent's earlier steps are kept for as long as its outcome is unknown", async () => {
  const { deliver, wait, ledger } = parentOfSteps(undefined, { retentionMs: 60_000 });
  await deliver(STEPS, 300);
  await wait(3_600_000);
  expect([await deliver(STEPS), ledger]).toEqual([undefined, STEPS]);
});
