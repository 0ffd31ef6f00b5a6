import { ConfigError } from "onceward";
import * as entry from "onceward/providers";
import {
  adyen,
  mollie,
  paypal,
  provider,
  resend,
  square,
  stripe,
  zendesk,
  type Provider,
} from "onceward/providers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { post, read } from "./support/clients.js";
import { oneWrite, UUID } from "./support/guard.js";
import { drop, refuseWith, startWire, type Seen } from "./support/wire.js";

const HOUR = 3_600_000;

interface Service {
  preset: typeof stripe;
  honours: string;
  ignores: string;
  hours: number;
  keyOf?: (seen: Seen) => string | undefined;
  undecided: [status: number, body: unknown][];
}

const SERVICES: Record<string, Service> = {
  stripe: {
    preset: stripe,
    honours: "https://api.stripe.com/v1/refunds",
    ignores: "https://api.stripe.com/v2/billing/meter_event_stream",
    hours: 24,
    undecided: [
      [400, { error: { type: "idempotency_error" } }],
      [409, { error: { code: "idempotency_key_in_use" } }],
    ],
  },
  paypal: {
    preset: paypal,
    honours: "https://api-m.paypal.com/v2/payments/captures/2GG/refund",
    ignores: "https://api-m.paypal.com/v2/invoicing/invoices",
    hours: 6,
    keyOf: (seen) => seen.headers["paypal-request-id"]?.toString(),
    undecided: [
      [409, { details: [{ issue: "PREVIOUS_REQUEST_IN_PROGRESS" }] }],
      [422, { details: [{ issue: "DUPLICATE_REQUEST_ID" }] }],
    ],
  },
  square: {
    preset: square,
    honours: "https://connect.squareup.com/v2/payments",
    ignores: "https://connect.squareup.com/v2/orders/search",
    hours: 1,
    keyOf: (seen) => JSON.parse(seen.body.toString()).idempotency_key,
    undecided: [[400, { errors: [{ code: "IDEMPOTENCY_KEY_REUSED" }] }]],
  },
  adyen: {
    preset: adyen,
    honours: "https://1797a841-shop-checkout-live.adyenpayments.com/checkout/v71/payments/PSP1/refunds",
    ignores: "https://checkout-test.adyen.com/v71/paymentMethods",
    hours: 168,
    undecided: [[422, { errorCode: "704" }]],
  },
  resend: {
    preset: resend,
    honours: "https://api.resend.com/emails/batch",
    ignores: "https://api.resend.com/emails/e1/cancel",
    hours: 24,
    undecided: [
      [409, { name: "invalid_idempotent_request" }],
      [409, { name: "concurrent_idempotent_requests" }],
    ],
  },
  mollie: {
    preset: mollie,
    honours: "https://api.mollie.com/v2/payments",
    ignores: "https://api.mollie.com/oauth2/tokens",
    hours: 1,
    undecided: [[409, { title: "Conflict" }]],
  },
  zendesk: {
    preset: zendesk,
    honours: "https://acme.zendesk.com/api/v2/tickets.json",
    ignores: "https://acme.zendesk.com/api/v2/tickets/create_many",
    hours: 2,
    undecided: [[400, { error: "IdempotentRequestError" }]],
  },
};

test("the entry point has provider and the presets, and nothing else", () => {
  expect(Object.keys(entry).sort()).toEqual(["provider", ...Object.keys(SERVICES)].sort());
});

describe.each(Object.entries(SERVICES))(
  "%s",
  (_name, { preset, honours, ignores, hours, keyOf = (seen) => seen.key, undecided }) => {
    async function standIn(address: string, method = "POST") {
      const wire = await startWire({ keyOf });
      const send = () => post(wire.url + new URL(address).pathname, { amount: 5 }, { method }).then(read);
      return { wire, write: oneWrite(send, { effects: "http", providers: [preset({ baseUrl: wire.url })] }) };
    }

    test("declares its own endpoints, and no look-alike", () => {
      const declared = preset();
      const { origin, pathname } = new URL(honours);
      const others = [
        ignores,
        `${origin}.example.com${pathname}`,
        honours.replace("https:", "http:"),
        `${origin}:8443${pathname}`,
      ];
      expect([honours, ...others].filter((url) => declared.matches(new URL(url)))).toEqual([honours]);
      expect(declared.retentionMs).toBe(hours * HOUR);
    });

    test("a retry after a lost answer makes one record on a stand-in", async () => {
      const { wire, write } = await standIn(honours);
      wire.next(drop);
      await write.call();
      await write.call();
      expect([wire.seen.length, wire.records.length, await write.safety()]).toEqual([2, 1, "safe"]);
      expect(keyOf(wire.seen[0]!)).toMatch(UUID);
    });

    test.each([
      [ignores, "POST"],
      [honours, "PATCH"],
    ])("%s gets no key on a %s, and is not resent", async (address, method) => {
      const { wire, write } = await standIn(address, method);
      wire.next(drop);
      await write.call();
      await write.call();
      expect(wire.seen.map(keyOf)).toEqual([undefined]);
    });

    test.each(undecided)("its %i about the key leaves the outcome open", async (status, body) => {
      const { wire, write } = await standIn(honours);
      wire.next(refuseWith(status, body));
      await write.call();
      expect(await write.status()).toBe("unknown");
    });
  },
);

describe("provider", () => {
  const matched = (declared: Provider, paths: string[]) =>
    paths.filter((path) => declared.matches(new URL(path, "https://a.example")));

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
    [{ baseUrl: "https://a.example", ttl: 5 }, "ttl"],
  ])("%j is a ConfigError that names %s", (options, name) => {
    expect(() => provider(options as never)).toThrow(ConfigError);
    expect(() => provider(options as never)).toThrow(name);
  });

  test("a preset takes no option but baseUrl", () => {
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
