import { describe, expect, test } from "vitest";
import { keyed, oneWrite } from "./support/guard.js";
import { accept, drop, refuseWith, startWire } from "./support/wire.js";

async function send(url: string, title: string) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify({ title }) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

describe("a tool with a second service", () => {
  async function twoServices(body) {
    const [first, second] = [await startWire(), await startWire()];
    const providers = [first, second].flatMap(({ url }) => keyed(url).providers);
    const write = oneWrite(() => body(first.url, second.url), { effects: "http", providers });
    const made = () => [first.records.length, second.records.length];
    return { first, second, write, made };
  }
  const fallBack = (first, second) => send(first, "mail").catch(() => send(second, "mail"));

  test.each([
    ["a 503", refuseWith(503), accept],
    ["a lost answer", drop, accept],
    ["a 429, and loses the second's answer", refuseWith(429), drop],
  ])("falls back after %s, and its retry is doubted", async (_, fromFirst, fromSecond) => {
    const { first, second, write, made } = await twoServices(fallBack);
    first.next(fromFirst);
    second.next(fromSecond);
    await write.call();
    await write.call();
    expect([made(), await write.safety()]).toEqual([[1, 1], "uncertain"]);
  });

  test("reports a failure there before it throws, and its retry is safe", async () => {
    const { first, write, made } = await twoServices((service, alerts) =>
      send(service, "mail").catch((error) => send(alerts, "alert").then(() => Promise.reject(error))),
    );
    first.next(drop);
    await write.call();
    await write.call();
    expect([made(), await write.safety()]).toEqual([[1, 1], "safe"]);
  });
});

describe("a batch whose first request is rejected", () => {
  test.each([
    [429, 1, "safe"],
    [429, 2, "uncertain"],
    [422, 2, "safe"],
  ])("with %i, called %i times, is %s", async (status, calls, safety) => {
    const wire = await startWire();
    wire.next(refuseWith(status));
    const write = oneWrite(async () => [
      await send(wire.url, "ann").catch(() => "not sent"),
      await send(wire.url, "bob"),
    ]);
    for (let call = 0; call < calls; call++) await write.call();
    expect([wire.records.length, await write.safety()]).toEqual([1, safety]);
  });

  test("and made on the tool's own second try is safe to replay", async () => {
    const wire = await startWire();
    wire.next(refuseWith(429));
    const write = oneWrite(() => send(wire.url, "ann").catch(() => send(wire.url, "ann")), keyed(wire.url));
    await write.call();
    await write.call();
    expect([wire.records.length, await write.safety()]).toEqual([1, "safe"]);
  });
});
