import http from "node:http";
import { withHook } from "#core";
import { checkAgent } from "onceward/testing";
import { memoryStore } from "onceward/stores";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { faultOf } from "../../packages/testing/src/network/fault.js";
import type { Mishap } from "../../packages/testing/src/network/mishap.js";
import { allClients, overHttp, plainClients, transports } from "./support/clients.js";
import { keyed, oneWrite, startGuard } from "./support/guard.js";
import { drop, refuseWith, startWire } from "./support/wire.js";

/** What a tool can tell of an error. */
function shape(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, code, errno, syscall, cause } = error as NodeJS.ErrnoException;
  return { name, message, code, errno, syscall, cause: shape(cause) };
}

/** Runs `fn` so that its first write request meets the fault. */
function under<T>(mishap: Mishap, fn: () => T) {
  const faults = [faultOf(mishap)];
  return withHook(
    { store: memoryStore(), salt: "salt", run: { id: "job" }, request: () => faults.shift() },
    fn,
  );
}

describe.each(plainClients)("%s", (_name, client) => {
  describe.each(["http", "opaque"] as const)("in an %s tool", (effects) => {
    test("a refusal sends nothing, and looks like a closed port", async () => {
      const wire = await startWire();
      const injected = await under(
        { type: "refuse" },
        oneWrite(() => client(wire.url, "VPN"), { effects }).call,
      );
      expect(wire.seen).toEqual([]);
      await wire.close();
      await new Promise((resolve) => setTimeout(resolve, 20));
      expect(shape(injected)).toEqual(shape(await client(wire.url, "VPN").catch((error: unknown) => error)));
    });

    test("a drop lands first, and looks like a cut socket", async () => {
      const wire = await startWire();
      let landed = 0;
      const after = async () => void (landed = wire.records.length);
      const injected = await under(
        { type: "drop", after },
        oneWrite(() => client(wire.url, "VPN"), { effects }).call,
      );
      expect(landed).toBe(1);
      wire.next(drop);
      expect(shape(injected)).toEqual(shape(await client(wire.url, "VPN").catch((error: unknown) => error)));
    });
  });

  test("a delay times out now, and lands after the retry with the same key and body", async () => {
    const wire = await startWire();
    const agent = new http.Agent({ maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    const late: (() => Promise<void>)[] = [];
    const write = oneWrite(() => client(wire.url, "VPN", { agent }), keyed(wire.url));
    await under({ type: "delay", schedule: (land) => late.push(land) }, async () => {
      expect(JSON.stringify(shape(await write.call()))).toMatch(/ETIMEDOUT|UND_ERR_HEADERS_TIMEOUT/);
      expect(wire.seen).toEqual([]);
      await write.call();
      await late[0]!();
    });
    expect([wire.seen.length, wire.records.length]).toEqual([2, 1]);
    expect(wire.seen[1]).toMatchObject({
      key: wire.seen[0]!.key,
      body: wire.seen[0]!.body,
      headers: wire.seen[0]!.headers,
    });
  });
});

describe.each(allClients)("%s", (_name, client) => {
  test.each([
    [429, "Too Many Requests", undefined, 0],
    [503, "Service Unavailable", async () => {}, 1],
  ])("an injected %i looks like the service's own", async (status, message, after, records) => {
    const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => quiet.mockRestore());
    const wire = await startWire();
    const injected = await under(
      { type: "answer", status, after },
      oneWrite(() => client(wire.url, "VPN")).call,
    );
    expect([wire.seen.length, wire.records.length]).toEqual([records, records]);
    wire.next(refuseWith(status, { error: { message }, message }));
    const real = await client(wire.url, "VPN").catch((error: unknown) => error);
    expect(real).toBeInstanceOf(Error);
    expect(shape(injected)).toEqual(shape(real));
  });
});

test("a delay fires the timeout that a node:http client has set", async () => {
  const wire = await startWire();
  const send = () =>
    new Promise((_resolve, reject) => {
      const request = http.request(wire.url, { method: "POST", timeout: 60_000 }).on("error", reject);
      request.on("timeout", () => request.destroy(new Error("My own timeout"))).end();
    });
  expect(await under({ type: "delay", schedule() {} }, oneWrite(send).call)).toEqual(
    new Error("My own timeout"),
  );
});

test.each([...transports, ["axios", overHttp.axios] as const])(
  "through %s, a fault check sees from the answers whether a declared provider really honours its keys",
  async (_name, client) => {
    const verdicts = [];
    for (const keyOf of [undefined, false] as const) {
      const wire = await startWire({ keyOf });
      const create = startGuard().write("create", () => client(wire.url, "VPN"), keyed(wire.url));
      verdicts.push((await checkAgent(() => create(), { faults: ["lost_ack"] })).safety);
    }
    expect(verdicts).toEqual(["safe", "unsafe"]);
  },
);
