import { readFileSync } from "node:fs";
import { join } from "node:path";
import { currentOperation, formatReport, type GuardEvent } from "onceward";
import { expect, test } from "vitest";
import { tempFolder } from "../support/stores.js";
import { categories, desk, failure, gate, newGuard, timeout } from "./setup.js";

test("reads are traced, never deduplicated, and need no run", async () => {
  const guard = newGuard();
  let calls = 0;
  const read = guard.read("search", (_query: string, _page: number) => ++calls);
  expect(await read("vpn", 1)).toBe(1);
  await guard.run("job", async () => [await read("vpn", 1), await read("vpn", 1)]);
  const { counts, operations } = await guard.report("job");
  expect(counts.operations).toBe(0);
  expect(operations).toMatchObject(
    [2, 3].map((result) => ({ kind: "read", attempts: [{ args: ["vpn", 1], result }] })),
  );
  expect((await guard.runs()).runs).toHaveLength(1);
});

test("work that outlives a run's function belongs to it, and is stored when it returns", async () => {
  const store = join(tempFolder(), "store.db");
  const guard = newGuard({ store });
  const { open, opened } = gate();
  const write = guard.write("send", () => currentOperation()?.run);
  const { later } = await guard.run({ id: "job", thread: "t" }, () => ({
    later: opened.then(() => write().then(() => write())),
  }));
  open();
  expect([await later, currentOperation()]).toEqual([{ id: "job", thread: "t" }, undefined]);
  expect((await newGuard({ store }).report("job")).counts).toMatchObject({ executed: 1, replayed: 1 });
});

test("a masked value appears nowhere: not as an identity, in an error, in JSON text, in a path or in the store", async () => {
  const store = join(tempFolder(), "store.db");
  const events: GuardEvent[] = [];
  const { guard, service } = await desk({
    store,
    redact: ["e-mail"],
    onEvent: (event) => events.push(event),
  });
  const args = {
    echo: "has SECRET-1 inside",
    api_key: "SECRET-1",
    deep: [{ Email: "SECRET-2" }],
    max_tokens: 5,
    headers: [["Authorization", "SECRET-8"]],
    map: new Map([["password", "SECRET-3"]]),
  };
  const login = async (given) => {
    await fetch(`${service.url}/keys/${given.api_key}?q=SECRET-4`, {
      method: "POST",
      body: "SECRET-5",
      headers: { authorization: "SECRET-6" },
    });
    throw new Error(`${given.api_key} was refused`);
  };
  await guard.run("job", async () => {
    await failure(guard.write("login", login, { identity: (given) => given.api_key })(args));
    await guard.read("session", () => JSON.stringify({ user: "u1", accessToken: "SECRET-7" }))();
  });
  const report = await guard.report("job");
  await guard.close();
  expect(
    [JSON.stringify([report, events]), formatReport(report), readFileSync(store, "latin1")].join(),
  ).not.toContain("SECRET");
  expect(report.operations[0].attempts[0].args).toMatchObject({
    max_tokens: 5,
    echo: "has [redacted] inside",
  });
  expect(report.operations[1].attempts[0].result).toContain("u1");
});

test.each([
  ["a URL's password", "postgres://app:SECRET@db/shop", "postgres://app:[redacted]@db/shop"],
  [
    "a URL's token",
    new URL("https://a.test/?page=2&api_key=SECRET"),
    "https://a.test/?page=2&api_key=[redacted]",
  ],
  [
    "a signed URL",
    "see https://a.test/f?X-Amz-Signature=SECRET now",
    "see https://a.test/f?X-Amz-Signature=[redacted] now",
  ],
  [
    "JSON inside text",
    'got {"user":"u", "password": "SE\\"CRET"}',
    'got {"user":"u", "password": "[redacted]"}',
  ],
  [
    "JSON too long to parse",
    JSON.stringify({ token: "SECRET", x: "x".repeat(2 ** 20) }),
    /^{"token":"\[redacted]","x":"x+\[cut]$/,
  ],
  ["text with neither", "Note: is a=1&key=2?", "Note: is a=1&key=2?"],
])("%s is traced without a secret", async (_, value, traced) => {
  const guard = newGuard();
  await guard.run("job", () => guard.read("fetch", (_value) => {})(value));
  const { args } = (await guard.report("job")).operations[0].attempts[0];
  expect(args).toEqual(typeof traced === "string" ? traced : expect.stringMatching(traced));
});

test("a request's query and credentials stay out, also where an error quotes them or they are in the path", async () => {
  const { guard, service } = await desk();
  const send = async () => {
    await fetch(`${service.url}/bot42:SECRET-SECRET-SECRET-1/sendMessage`, { method: "POST" });
    throw new Error("POST https://a.test/send?to=SECRET-2 with Bearer SECRET-3 failed");
  };
  expect((await failure(guard.run("job", guard.write("send", send)))).message).toContain("SECRET-2");
  expect((await guard.report("job")).operations[0].attempts[0]).toMatchObject({
    error: { message: "POST https://a.test/send?[redacted] with Bearer [redacted] failed" },
    requests: [{ path: "/bot42:[redacted]/sendMessage" }],
  });
});

test('"all" masks every value, and a replay still gets the real result', async () => {
  const guard = newGuard({ redact: "all" });
  const write = guard.write("send", (to: string) => `sent to ${to}`, { identity: (to) => to });
  expect(await guard.run("job", () => write("SECRET").then(() => write("SECRET")))).toBe("sent to SECRET");
  expect(JSON.stringify(await guard.report("job"))).not.toContain("SECRET");
});

test("a long value is cut in the trace, and counts in full for the identity", async () => {
  const guard = newGuard();
  const write = guard.write("save", (text: string) => text.length);
  await guard.run("job", async () => [
    await write(`${"x".repeat(100_000)}a`),
    await write(`${"x".repeat(100_000)}b`),
  ]);
  const report = await guard.report("job");
  expect([report.counts.executed, categories(report)]).toEqual([2, []]);
  expect(report.operations[0].attempts[0].args).toMatch(/^x{65000,65536}\[cut\]$/);
});

test("the list of unresolved operations shortens long text, and keeps every field", async () => {
  const guard = newGuard();
  const write = guard.write("send", (_mail) => Promise.reject(timeout()));
  const text = "x".repeat(5000);
  await failure(guard.run("job", () => write({ parts: [{ text }], to: "team" })));
  expect((await guard.unresolved())[0].args).toEqual({
    parts: [{ text: `${text.slice(0, 1000)}[cut]` }],
    to: "team",
  });
  expect((await guard.report("job")).operations[0].attempts[0].args).toEqual({
    parts: [{ text }],
    to: "team",
  });
});

test("onEvent hears of each request, attempt and run as the report has it, and cannot hurt the tool", async () => {
  const events: GuardEvent[] = [];
  const onEvent = (event) => {
    events.push(structuredClone(event));
    if (event.type === "attempt") event.attempt.args.title = "changed";
    if (event.type === "run") return Promise.reject(new Error("listener"));
    throw new Error("listener");
  };
  const { guard, service, create, keyed } = await desk({ onEvent });
  const write = guard.write("create", create, keyed);
  service.dropNextAnswer();
  await guard.run("job", async () => {
    for (let n = 0; n < 3; n++) await write({ title: "VPN" }).catch(() => {});
  });
  expect(events.map(({ type }) => type)).toEqual([
    "request",
    "attempt",
    "request",
    "attempt",
    "attempt",
    "run",
  ]);
  const { attempts } = (await guard.report("job")).operations[0];
  expect(events.flatMap((event) => (event.type === "attempt" ? event.attempt : []))).toEqual(attempts);
});

test("an event that cannot be read makes the report uncertain", async () => {
  const { defineStore, memoryDriver } = await import("#core");
  const driver = memoryDriver();
  const trace = async (namespace, run) => {
    const page = await driver.trace(namespace, run);
    return { ...page, events: [...page.events, '{"type":"from the future"}'] };
  };
  const guard = newGuard({
    store: defineStore({ label: "damaged", open: async () => ({ ...driver, trace }) }),
  });
  await guard.run("job", () => {});
  expect(await guard.report("job")).toMatchObject({
    safety: "uncertain",
    findings: [{ category: "incomplete_trace" }],
  });
});
