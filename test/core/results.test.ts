import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { newGuard } from "./setup.js";

function twice(result: unknown) {
  const guard = newGuard();
  const runs = { count: 0 };
  const write = guard.write("tool", () => (runs.count++, result));
  return { runs, call: () => guard.run("job", write) };
}

const loop: Record<string, unknown> = { name: "loop" };
loop.self = loop;

test.each(
  [
    undefined,
    null,
    0,
    -0,
    NaN,
    "",
    "\ud800\0",
    10n ** 30n,
    new Date(5),
    /a/gi,
    new URL("https://example.com/a"),
    new Map([[{ a: 1 }, new Set([1n])]]),
    Buffer.from("bytes"),
    new Uint8Array([1, 2, 3]).subarray(1),
    new Float64Array([0.5]),
    { nested: [undefined, { at: new Date(0) }], absent: undefined },
    JSON.parse('{"__proto__":{"a":1}}'),
    loop,
    [new Error("as a value")],
    { skipped: new TypeError("of its own kind") },
  ].map((value) => [value]),
)("a replay keeps the type and value of %o", async (result) => {
  const { runs, call } = twice(result);
  expect(await call()).toBe(result);
  expect(await call()).toStrictEqual(result);
  expect(runs.count).toBe(1);
});

test.each([
  ["text of 1 MiB", () => "x".repeat(2 ** 20)],
  ["markup", () => "<p>".repeat(300_000)],
  ["bytes", () => Buffer.alloc(1_000_000)],
])("%s is kept, however much its encoding adds", async (_, make) => {
  const { call } = twice(make());
  expect(String(await call()) === String(await call())).toBe(true);
});

test("each replay is a fresh copy of the result as it was returned", async () => {
  const { call } = twice({ items: [1] });
  ((await call()) as { items: number[] }).items.push(2);
  ((await call()) as { items: number[] }).items.push(3);
  expect(await call()).toEqual({ items: [1] });
});

test("class instances come back as plain data", async () => {
  class Refund {
    at = new Date(0);
    cancel = () => {};
    price = new (class Price {
      toJSON() {
        return "5.00";
      }
    })();
  }
  const { call } = twice(new Refund());
  await call();
  expect(await call()).toStrictEqual({ at: new Date(0), price: "5.00" });
});

test.each([
  ["a stream", () => Readable.from(["a"])],
  ["a Response", () => new Response("a")],
  ["a function", () => ({ close() {} })],
  ["text over 1 MiB", () => "x".repeat(2 ** 20 + 1)],
  ["text over 1 MiB in bytes", () => "é".repeat(600_000)],
  [
    "small values that add up to over 1 MiB",
    () => Array.from({ length: 50_000 }, (_, n) => ({ identifier: n * 1e6 })),
  ],
  ["bytes over 1 MiB", () => Buffer.alloc(2 ** 21)],
  [
    "a getter that throws",
    () => ({
      get id() {
        throw new Error("no");
      },
    }),
  ],
])("%s reaches its caller, and the write never runs again", async (_, make) => {
  const result = make();
  const { runs, call } = twice(result);
  expect(Object.is(await call(), result)).toBe(true);
  await expect(call()).rejects.toMatchObject({ code: "ALREADY_DONE" });
  expect(runs.count).toBe(1);
});

test("a wrapper keeps its function's this, name and length", async () => {
  const guard = newGuard();
  function charge(this: { rate: number }, amount: number) {
    return this.rate * amount;
  }
  const account = { rate: 2, write: guard.write("a", charge), read: guard.read("b", charge) };
  expect(await guard.run("job", async () => [await account.write(3), await account.read(4)])).toEqual([6, 8]);
  expect([account.write.name, account.write.length]).toEqual(["charge", 1]);
});

test("an error inside a result keeps its own fields, as far as they are plain data", async () => {
  const fields = { code: "E_FULL", status: 507, details: [{ disk: 1 }] };
  const error = Object.assign(new RangeError("Full", { cause: new Error("Quota") }), fields);
  Object.assign(error, { self: error, socket: new Readable(), retry() {}, dump: "x".repeat(2 ** 21) });
  const { call } = twice({ skipped: [error] });
  await call();
  const [replayed] = (await call()).skipped;
  expect(replayed).toBeInstanceOf(RangeError);
  expect({ ...replayed }).toEqual({ ...fields, cause: new Error("Quota") });
});
