import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { currentOperation } from "onceward";
import { memoryStore } from "onceward/stores";
import { describe, expect, test } from "vitest";
import { sized } from "../support/slow.js";
import { newGuard } from "./setup.js";

/** The first key of a call, from a guard with an empty store. */
async function keyOf(
  args: unknown[],
  { run = "job-1" as unknown, tool = "refund", namespace = "default", ...options } = {},
) {
  const guard = newGuard({ namespace, intercept: false });
  const write = guard.write(tool, (..._args: unknown[]) => currentOperation()?.key, options);
  return guard.run(run as string, () => write(...args));
}

/** The recipe in docs/reference/keys.md, written apart from the library. */
function uuid(parts: unknown[]) {
  const bytes = createHash("sha256").update(JSON.stringify(parts)).digest().subarray(0, 16);
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const byRecipe = (canonical: string, generation = 0) =>
  uuid(["onceward/1/operation", "default", null, "run", "job-1", "refund", sha256(canonical), generation]);

class Money {
  cents = 500;
}

describe("fixed vectors", () => {
  const page = readFileSync(new URL("../../docs/reference/keys.md", import.meta.url), "utf8");

  test.each([
    [[{ paymentId: "pi_1", amount: 500 }], {}, "47b9c3ff-8fff-47f2-9254-c44c689ae327"],
    [[{ paymentId: "pi_1" }], { identity: (args) => args.paymentId }, "d9721a22-96bb-406f-b276-d8c7e0d5b6bf"],
    [
      [{ paymentId: "pi_1" }],
      { identity: (args) => args.paymentId, scope: "global", run: { id: "job-1", tenant: "acme" } },
      "eadd2c9d-2f48-4dae-8754-5a9ef955c734",
    ],
    [
      [],
      { scope: "thread", namespace: "shop", run: { id: "job-1", thread: "chat-7" } },
      "1c550248-2315-43fc-bcfb-6d60436073ee",
    ],
  ])("%j with %j", async (args, options, key) => {
    expect(await keyOf(args, options)).toBe(key);
    expect(page).toContain(key);
  });

  test.each([
    [[{ b: 1, a: [true, null, "é"] }], '[{"a":[true,null,"é"],"b":1}]'],
    [
      [{ "\u20ac": 1, "\r": 2, "\ud83d\ude00": 3, "\ufb33": 4, 1: 5, 10: 6 }],
      '[{"\\r":2,"1":5,"10":6,"€":1,"😀":3,"\ufb33":4}]',
    ],
    [[1e21, 1e-7, -0, 0.1 + 0.2], "[1e+21,1e-7,0,0.30000000000000004]"],
    [["\ud800"], '["\\ud800"]'],
    [[{ a: undefined }, undefined], "[{}]"],
    [[undefined, [undefined]], "[undefined,[undefined]]"],
    [[undefined], "[]"],
    [[NaN, Infinity, -Infinity, 12n], "[NaN,Infinity,-Infinity,BigInt(12)]"],
    [[new Date(86_400_000), new URL("https://example.com")], '[Date(86400000),URL("https://example.com/")]'],
    [
      [
        new Set([2, 1]),
        new Map([
          ["b", 1],
          ["a", 2],
        ]),
      ],
      '[Set(1,2),Map(["a",2],["b",1])]',
    ],
    [
      [Buffer.from("hi"), new TextEncoder().encode("hi").buffer],
      `[Bytes("${sha256("hi")}"),Bytes("${sha256("hi")}")]`,
    ],
    [[new Int16Array([0x6968])], `[Int16Array("${sha256("hi")}")]`],
    [[/a/g, new URLSearchParams("a=1")], '[RegExp("/a/g"),URLSearchParams("a=1")]'],
    [
      [new Money(), Object.assign(new Money(), { toJSON: () => "5.00" })],
      '[Instance("Money",{"cents":500}),Instance("Money","5.00")]',
    ],
  ])("canonical form %#", async (args, canonical) => {
    expect(await keyOf(args)).toBe(byRecipe(canonical));
  });

  test("later generations and labels", async () => {
    const guard = newGuard();
    const keys = () => [currentOperation()?.key, currentOperation()?.keyFor("email")];
    const write = guard.write("refund", keys, { stillApplies: () => false });
    const [, second] = await guard.run("job-1", async () => [await write(), await write()]);
    expect(second).toEqual([byRecipe("[]", 1), uuid(["onceward/1/label", byRecipe("[]", 1), "email"])]);
  });
});

describe("properties", () => {
  const seeded = { seed: 20_261, numRuns: sized(100, 300) };
  const leaf = fc.oneof(
    fc.constantFrom(
      null,
      true,
      false,
      0,
      1,
      "1",
      "",
      "null",
      "NaN",
      NaN,
      1n,
      "BigInt(1)",
      "Date(0)",
      new Date(0),
      "a,b",
      'a":"b',
    ),
    fc.string({ unit: "binary", maxLength: 2 }),
    fc.uint8Array({ maxLength: 1 }),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "__proto__", "1"), tie("value"), { noNullPrototype: true }),
      fc.uniqueArray(fc.nat(3)).map((items) => new Set(items)),
      fc.array(fc.tuple(fc.nat(2), tie("value")), { maxLength: 2 }).map((entries) => new Map(entries)),
    ),
  }));

  function reversed(item: unknown): unknown {
    const entries = (list) => [...list].reverse().map(([key, inner]) => [key, reversed(inner)] as const);
    if (Array.isArray(item)) return item.map(reversed);
    if (item instanceof Set) return new Set([...item].reverse());
    if (item instanceof Map) return new Map(entries(item));
    const plain =
      typeof item === "object" && item !== null && Object.getPrototypeOf(item) === Object.prototype;
    return plain ? Object.fromEntries(entries(Object.entries(item))) : item;
  }

  test("equal values share a key, whatever their order", async () => {
    const property = fc.asyncProperty(value, async (one) => {
      expect(await keyOf([reversed(one)])).toBe(await keyOf([one]));
    });
    await fc.assert(property, seeded);
  });

  test("unequal values never do", async () => {
    const seen = new Map();
    const guard = newGuard({ intercept: false });
    const write = guard.write("refund", (_value) => currentOperation()?.key);
    await guard.run("job", async () => {
      for (const one of fc.sample(value, { ...seeded, numRuns: 3000 })) {
        const key = await write(one);
        expect(!seen.has(key) || isDeepStrictEqual(seen.get(key), one)).toBe(true);
        seen.set(key, one);
      }
    });
    expect(seen.size).toBeGreaterThan(1000);
  });
});

test("tools, tenants and namespaces with equal arguments share no record, result or key", async () => {
  const store = memoryStore();
  const keys: unknown[] = [];
  const results: unknown[] = [];
  for (const namespace of ["a", "b"]) {
    const guard = newGuard({ store, namespace });
    for (const tool of ["refund", "charge"]) {
      const write = guard.write(tool, (_id) => keys.push(currentOperation()?.key), { scope: "global" });
      for (const tenant of [undefined, "acme", "null"])
        results.push(await guard.run({ id: "job", tenant }, () => write(1)));
    }
  }
  expect(new Set(keys).size).toBe(12);
  expect(new Set(results).size).toBe(12);
});
