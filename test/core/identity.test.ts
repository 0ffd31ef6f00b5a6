import { Readable } from "node:stream";
import { IdentityConflictError, IdentityResolutionError } from "onceward";
import { expect, test } from "vitest";
import { categories, failure, newGuard } from "./setup.js";

function counted(options = {}, guardOptions = {}) {
  const guard = newGuard(guardOptions);
  const ledger: unknown[] = [];
  const write = guard.write("refund", (...args: unknown[]) => ledger.push(args), options);
  const call = (...args: unknown[]) => guard.run("job", () => write(...args));
  return { ledger, call, report: () => guard.report("job") };
}

class Sealed {
  #secret = 1;
  reveal() {
    return this.#secret;
  }
}
const cycle: Record<string, unknown> = {};
cycle.self = cycle;

test.each([
  ["throws", (args) => args.missing.id, "identity"],
  ["returns undefined", () => undefined, "identity"],
  ["returns null", () => null, "identity"],
  ["returns empty text", () => "", "identity"],
  ["returns a promise", () => Promise.reject(new Error("unseen")), "identity"],
  ["holds undefined in a list", () => ["a", undefined], "identity.1"],
  ["holds undefined in an object", () => ({ order: { id: undefined } }), "identity.order.id"],
  ["holds a function", () => ({ callback() {} }), "identity.callback"],
  ["holds a cycle", () => cycle, "identity.self"],
  ["holds a stream", () => [Readable.from([])], "identity.0"],
  ["holds an instance that shows no state", () => ({ sealed: new Sealed() }), "identity.sealed"],
])("an identity that %s is refused before anything runs", async (_, identity, path) => {
  const { ledger, call, report } = counted({ identity });
  const error = await failure(call({ id: 1 }));
  expect(error).toBeInstanceOf(IdentityResolutionError);
  expect(error).toMatchObject({ path, tool: "refund", code: "IDENTITY_RESOLUTION" });
  expect(ledger).toEqual([]);
  expect(await report()).toMatchObject({
    safety: "safe",
    counts: { refused: 1 },
    findings: [{ category: "identity_unresolved" }],
  });
});

test.each([0, false])("%s is an identity", async (identity) => {
  const { ledger, call } = counted({ identity: () => identity });
  await call();
  await call();
  expect(ledger).toHaveLength(1);
});

test("observing, an unresolved identity runs, and the report is not safe", async () => {
  const { ledger, call, report } = counted({ identity: () => undefined }, { mode: "observe" });
  await call();
  expect(ledger).toHaveLength(1);
  expect(categories(await report())).toEqual(["incomplete_trace", "identity_unresolved"]);
});

test("undefined equals absent, and null does not", async () => {
  const { ledger, call } = counted();
  await call({ id: 1 });
  await call({ id: 1, note: undefined }, undefined);
  await call({ id: 1, note: null });
  expect(ledger).toHaveLength(2);
});

test("abort signals are no part of a call", async () => {
  const { ledger, call, report } = counted();
  await call({ id: 1, signal: new AbortController().signal }, new AbortController().signal);
  await call({ id: 1 });
  expect(ledger).toHaveLength(1);
  expect((await report()).safety).toBe("safe");
});

test("a call with a formless argument is an operation of its own", async () => {
  const { ledger, call, report } = counted();
  const args = { id: 1, onProgress() {} };
  await call(args);
  await call(args);
  expect(ledger).toHaveLength(2);
  const { safety, findings } = await report();
  expect(safety).toBe("uncertain");
  expect(findings.find(({ category }) => category === "incomplete_trace")?.message).toContain("onProgress");
});

test("the conflict check skips what has no form, a client's changing state included", async () => {
  class Client {
    queries = 0;
    onError = () => {};
  }
  const { ledger, call } = counted({ identity: (args) => args.id });
  const client = new Client();
  await call({ id: 1, done() {}, loop: cycle }, client);
  client.queries++;
  await call({ id: 1, done() {}, loop: cycle }, client);
  expect(ledger).toHaveLength(1);
});

test("a conflict names the fields that differ, and no value", async () => {
  const { call } = counted({ identity: (args) => args.id });
  await call({ id: 1, amount: 500, to: { city: "Oslo", zip: 1 }, items: [{ n: 1 }] }, "fast");
  const error = await failure(
    call({ id: 1, amount: 700, to: { city: "Rome", zip: 1 }, items: [{ n: 2 }], gift: true }, "slow"),
  );
  expect(error).toBeInstanceOf(IdentityConflictError);
  expect(error.fields).toEqual(["amount", "arguments[1]", "gift", "items", "to.city"]);
  expect(error.message).not.toMatch(/500|Oslo/);
});

test.each([{}, { identity: (args) => args.id }, { identity: (args) => args }])(
  "ignored paths count neither for the identity nor for a conflict (%#)",
  async (options) => {
    const { ledger, call } = counted({
      ...options,
      ignoreArgs: ["note", "meta.at", "items.label", "pair.1"],
    });
    const args = (n: number) => ({
      id: 1,
      note: n,
      meta: { at: n, by: "me" },
      items: [{ sku: 1, label: n }],
      pair: [0, n],
    });
    await call(args(1));
    await call(args(2));
    expect(ledger).toEqual([[args(1)]]);
  },
);

test("identity is fixed before the body can change its arguments", async () => {
  const guard = newGuard();
  let runs = 0;
  const write = guard.write("refund", (args) => (args.amount = ++runs));
  await guard.run("job", async () => [await write({ amount: 0 }), await write({ amount: 0 })]);
  expect(runs).toBe(1);
  expect((await guard.report("job")).operations[0].attempts[0].args).toEqual({ amount: 0 });
});

const nested = (depth: number, wrap = (inner: unknown) => [inner]) =>
  Array.from({ length: depth }).reduce(wrap, 1);

test.each([
  ["depth", () => nested(100_000), /nested past the limit of 256/],
  ["values", () => nested(40, (inner) => [inner, inner]), /limit of 1000000 values/],
  ["characters", () => "x".repeat(65 * 2 ** 20), /limit of 67108864 characters/],
])("arguments past the limit on %s are refused before anything runs", async (_, make, message) => {
  for (const options of [{}, { identity: () => "one" }]) {
    const { ledger, call } = counted(options);
    await expect(call(make())).rejects.toThrow(message);
    expect(ledger).toEqual([]);
  }
});
