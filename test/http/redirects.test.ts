import { OutcomeUnknownError } from "onceward";
import { provider } from "onceward/providers";
import { describe, expect, test } from "vitest";
import { overHttp, plainClients, post } from "./support/clients.js";
import { keyed, oneWrite, UUID } from "./support/guard.js";
import { closedUrl, drop, redirect, refuseWith, startWire } from "./support/wire.js";

const followers = plainClients.filter(([name]) => name !== "node:http");

describe.each(followers)("%s", (_name, client) => {
  test.each([301, 302, 303, 307, 308])("the key does not follow a %i to another origin", async (status) => {
    const [wire, other] = [await startWire(), await startWire()];
    wire.always(redirect(status, `${other.url}/moved`));
    await client(wire.url, "VPN");
    const write = oneWrite(() => client(wire.url, "VPN"), keyed(wire.url));
    await write.call();

    expect(wire.seen[1]!.key).toMatch(UUID);
    const [bare, guarded] = other.seen.map(({ method, path, headers, body }) => ({
      method,
      path,
      headers,
      body,
    }));
    expect(guarded).toEqual(bare);
    expect(await write.status()).toBe("success");
  });

  test("a lost answer after a 307 within the provider leaves one record", async () => {
    const wire = await startWire();
    wire.next(redirect(307, "/moved"), drop, redirect(307, "/moved"));
    const write = oneWrite(() => client(wire.url, "VPN"), keyed(wire.url));
    await write.call();
    expect(await write.call()).toMatchObject({ id: "rec_1" });
    expect([wire.records.length, await write.safety()]).toEqual([1, "safe"]);
  });

  test("a lost answer after a 307 to a service without keys is not repeated", async () => {
    const [wire, other] = [await startWire(), await startWire()];
    wire.always(redirect(307, other.url));
    other.next(drop);
    const write = oneWrite(() => client(wire.url, "VPN"), keyed(wire.url));
    await write.call();
    expect(await write.call()).toBeInstanceOf(OutcomeUnknownError);
    expect(other.records).toHaveLength(1);
  });

  describe.each(["http", "opaque"] as const)("in an %s tool", (effects) => {
    test.each([303, 307])(
      "a refused connection after a %i is not taken for a write never sent",
      async (status) => {
        const wire = await startWire();
        wire.next(redirect(status, await closedUrl()));
        const write = oneWrite(() => client(wire.url, "VPN"), { effects });
        await write.call();
        expect(await write.status()).toBe("unknown");
      },
    );

    test("a 404 after a 303 is not taken for a rejection of the write", async () => {
      const wire = await startWire();
      wire.next(redirect(303, "/created"), refuseWith(404));
      const write = oneWrite(() => client(wire.url, "VPN"), { effects });
      await write.call();
      expect(await write.status()).toBe("unknown");
    });
  });
});

test("a 307 that is not followed is accepted, like any 3xx", async () => {
  const wire = await startWire();
  wire.always(redirect(307, "/moved"));
  for (const send of [
    () => overHttp["node:http"](wire.url, "VPN"),
    () => post(wire.url, {}, { redirect: "manual" }),
  ]) {
    const write = oneWrite(async () => {
      await send().catch(() => {});
    }, keyed(wire.url));
    await write.call();
    expect(await write.status()).toBe("success");
  }
});

describe("fetch", () => {
  test("gives the same response, and drops the same credentials, as without a guard", async () => {
    const [wire, other] = [await startWire(), await startWire()];
    const send = async () => {
      wire.next(redirect(308, "/a"), redirect(307, `${other.url}/b`));
      const response = await post(
        wire.url,
        {},
        { headers: { authorization: "secret", cookie: "c", "x-tag": "t" } },
      );
      return [response.redirected, response.clone().redirected, response.url, response.status];
    };
    expect(await oneWrite(send, keyed(wire.url)).call()).toEqual(await send());
    expect(wire.seen[1]!.headers.authorization).toBe("secret");
    expect(other.seen[0]!.headers).toEqual(other.seen[1]!.headers);
  });

  test("a key in the body does not follow a redirect either", async () => {
    const [wire, other] = [await startWire(), await startWire()];
    wire.next(redirect(307, other.url));
    const providers = [provider({ baseUrl: wire.url, bodyField: "key" })];
    await oneWrite(() => post(wire.url, { a: 1 }), { effects: "http", providers }).call();
    expect(JSON.parse(wire.seen[0]!.body.toString())).toEqual({ a: 1, key: expect.stringMatching(UUID) });
    expect(other.seen[0]!.body.toString()).toBe('{"a":1}');
  });

  test.each([
    ["a Blob is sent again", (blob: Blob) => blob, 2],
    ["a stream is not kept for it", (blob: Blob) => blob.stream(), 1],
  ])("after a 307, a long Request made from %s, as without a guard", async (_name, bodyOf, hops) => {
    const wire = await startWire();
    const blob = new Blob(Array.from({ length: 3 }, () => Buffer.alloc(1024 * 1024)));
    const send = () => {
      wire.next(redirect(307, "/moved"));
      const request = new Request(wire.url, { method: "POST", body: bodyOf(blob), duplex: "half" });
      return fetch(request).then(({ status }) => status, String);
    };
    expect(await oneWrite(send, keyed(wire.url)).call()).toEqual(await send());
    expect(wire.seen.map(({ body }) => body.length)).toEqual(Array(2 * hops).fill(blob.size));
  });

  test.each<[string, string, () => RequestInit]>([
    ["a loop", "/again", () => ({})],
    ["another scheme", "data:text/plain,hello", () => ({})],
    ["redirect: error", "/moved", () => ({ redirect: "error" })],
    [
      "a stream, which cannot be sent twice",
      "/moved",
      () => ({ body: new Blob(["a"]).stream(), duplex: "half" }),
    ],
  ])("fails on %s as it does without a guard", async (_name, location, init) => {
    const wire = await startWire();
    wire.always(redirect(307, location));
    const send = () => post(wire.url, {}, init());
    await expect(send()).rejects.toThrow("fetch failed");
    const hops = wire.seen.length;
    expect(await oneWrite(send, keyed(wire.url)).call()).toMatchObject({
      name: "TypeError",
      message: "fetch failed",
    });
    expect(wire.seen).toHaveLength(2 * hops);
  });
});
