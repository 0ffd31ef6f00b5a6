import { ConfigError } from "onceward";
import { provider, stripe, type Provider } from "onceward/providers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { post, read } from "./support/clients.js";
import { oneWrite, UUID } from "./support/guard.js";
import { startWire } from "./support/wire.js";

describe("provider", () => {
  const matched = (declared: Provider, paths: string[]) =>
    paths.filter((path) => declared.at(new URL(path, "https://a.example")));

  test("matches by origin and whole segments", () => {
    const paths = ["/v1", "/v1/a/b?c", "/v10", "/", "/v1/../admin", "https://b.example/v1"];
    expect(matched(provider({ baseUrl: "https://A.example:443/v1/" }), paths)).toEqual(["/v1", "/v1/a/b?c"]);
  });

  test("paths are exact, but for their wildcards", () => {
    const declared = provider({
      baseUrl: "https://a.example/v1",
      paths: ["/a.b", "/orders/*/refunds", "/v1/all/**"],
    });
    const yes = ["/v1/a.b", "/v1/a.b/", "/v1/orders/7/refunds", "/v1/all", "/v1/all/x/y"];
    expect(
      matched(declared, [...yes, "/v1/axb", "/v1/a.b/7", "/v1/orders/refunds", "/v1/allow", "/a.b"]),
    ).toEqual(yes);
  });

  test("a predicate that throws, or is async, declares nothing", () => {
    expect(matched(provider({ baseUrl: () => JSON.parse("") }), ["/"])).toEqual([]);
    expect(matched(provider({ baseUrl: (async () => false) as never }), ["/"])).toEqual([]);
  });

  test.each<[unknown, string]>([
    [{}, "baseUrl"],
    [{ baseUrl: "api.example.com" }, "baseUrl"],
    [{ baseUrl: "https://*.example.com" }, "baseUrl"],
    [{ baseUrl: "https://a.example", header: "Bad Name" }, "header"],
    [{ baseUrl: "https://a.example", paths: ["/orders/:id"] }, "paths"],
    [{ baseUrl: "https://a.example", paths: ["orders"] }, "paths"],
    [{ baseUrl: "https://a.example", retentionMs: 0 }, "retentionMs"],
    [{ baseUrl: "https://a.example", ownKey: true }, "ownKey"],
    [{ baseUrl: "https://a.example", queryParam: "" }, "queryParam"],
    [{ baseUrl: "https://a.example", resendPut: "no" }, "resendPut"],
    [{ baseUrl: "https://a.example", ttl: 5 }, "ttl"],
  ])("%j is a ConfigError that names %s", (options, name) => {
    expect(() => provider(options as never)).toThrow(ConfigError);
    expect(() => provider(options as never)).toThrow(name);
  });

  test("a preset takes no option but baseUrl and ownKey", () => {
    expect(() => stripe({ apiKey: "sk" } as never)).toThrow(/apiKey/);
  });

  test("a key goes in its header, and to no other endpoint", async () => {
    const wire = await startWire();
    const providers = [provider({ baseUrl: `${wire.url}/v1`, header: "X-Once" })];
    const send = () =>
      post(`${wire.url}/v1/a`, {})
        .then(() => post(`${wire.url}/v2/a`, {}))
        .then(read);
    await oneWrite(send, { effects: "http", providers }).call();
    expect(wire.seen.map(({ headers, key }) => [headers["x-once"], key])).toEqual([
      [expect.stringMatching(UUID), undefined],
      [undefined, undefined],
    ]);
  });
});

test.each([
  ["POST", "https://gateway.example/v1/chat/completions", false],
  ["POST", "https://api.openai.com/v1/responses", false],
  ["POST", "https://api.anthropic.com/v1/messages", false],
  ["POST", "https://api.smith.langchain.com/runs/multipart", false],
  ["POST", "https://api-m.paypal.com/v1/oauth2/token", false],
  ["POST", "https://a.example/search/users?q=1", false],
  ["OPTIONS", "https://a.example/things", false],
  ["POST", "https://a.example/search-alerts", true],
  ["DELETE", "https://a.example/search/saved", true],
  ["DELETE", "https://a.example/embeddings", true],
  ["POST", "https://api.openai.com/v1/fine_tuning/jobs", true],
  ["POST", "https://api.anthropic.com/v1/messages/batches", true],
])("%s %s is a write request: %s", async (method, url, isWrite) => {
  // No request leaves: fetch is a stand-in.
  vi.stubGlobal("fetch", async () => new Response());
  onTestFinished(() => void vi.unstubAllGlobals());
  const write = oneWrite(
    async () => {
      await fetch(url, { method });
    },
    {
      ignoreRequests: ["https://a.example/search"],
    },
  );
  await write.call();
  expect(await write.requests()).toHaveLength(isWrite ? 1 : 0);
});
