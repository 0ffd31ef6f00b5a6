// Importing undici replaces the global dispatcher, which breaks Stripe's fetch client. So it has this file to itself.
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { OutcomeUnknownError } from "onceward";
import * as undici from "undici";
import { describe, expect, test } from "vitest";
import { post, read } from "./support/clients.js";
import { keyed, oneWrite, startGuard } from "./support/guard.js";
import { expectEachOnce, makeCertificate, pool } from "./support/load.js";
import { closedUrl, drop, refuseWith, startWire, truncate } from "./support/wire.js";

// Taken before any guard exists, as a client that is built at import takes it.
const capturedFetch = globalThis.fetch;
const init = { method: "POST", body: "{}" } as const;

describe.each(
  Object.entries<(url: string, change?: object) => Promise<unknown>>({
    "undici.request": (url, change) =>
      undici.request(url, { ...init, ...change }).then(({ body }) => body.text()),
    "undici.fetch": (url, change) =>
      undici.fetch(url, { ...init, ...change }).then((response) => response.text()),
    "a fetch captured before the guard": (url, change) =>
      capturedFetch(url, { ...init, ...change }).then((response) => response.text()),
  }),
)("%s gets no key, but is not taken for no write", (_name, send) => {
  test.each([
    ["a lost answer", drop],
    ["a truncated 200", truncate],
    ["a 500", refuseWith(500)],
  ])("%s that the tool swallows is unknown, and never repeated", async (_fault, script) => {
    const wire = await startWire();
    wire.next(script);
    const write = oneWrite(() => send(wire.url).catch(() => "Sorry."), keyed(wire.url));
    await write.call();
    expect(await write.call()).toBeInstanceOf(OutcomeUnknownError);
    expect([wire.keys(), await write.status()]).toEqual([[undefined], "unknown"]);
  });

  test("its retry after a lost answer is refused", async () => {
    const wire = await startWire();
    wire.next(drop);
    let retry: Promise<unknown> | undefined;
    const write = oneWrite(() => send(wire.url).catch(() => (retry = send(wire.url))));
    expect(await write.call()).toBeInstanceOf(OutcomeUnknownError);
    await expect(retry).rejects.toThrow();
    expect([wire.seen.length, await write.safety()]).toEqual([1, "uncertain"]);
  });

  test.each<[string, object]>([
    ["under its own key", { headers: { "idempotency-key": "k1" } }],
    ["with another body", { body: "x".repeat(2_000_000) }],
    ["with no body", { body: undefined }],
  ])("a request %s leaves unchanged after a lost answer", async (_how, change) => {
    const wire = await startWire();
    await send(wire.url, change);
    wire.next(drop);
    const first = "headers" in change ? change : {};
    await oneWrite(() => send(wire.url, first).catch(() => send(wire.url, change))).call();
    const [bare, , held] = wire.seen;
    expect([held?.rawHeaders, held?.body.equals(bare.body)]).toEqual([bare.rawHeaders, true]);
  });

  test.each([
    [200, { errors: [{ message: "Slow down." }] }, "failed"],
    [200, { data: { addComment: { id: 1 } } }, "success"],
    [409, { error: "The payment has been refunded." }, "failed"],
    [409, { error: "A request with this idempotency key is in progress." }, "unknown"],
  ])("a %i with %j ends as %s", async (status, body, ending) => {
    const wire = await startWire();
    wire.next(refuseWith(status, body));
    const write = oneWrite(() => send(`${wire.url}/graphql`).then(() => {}), keyed(wire.url));
    await write.call();
    expect(await write.status()).toBe(ending);
  });

  test("an accepted write is in the report", async () => {
    const wire = await startWire();
    const write = oneWrite(() => send(`${wire.url}/things`), { effects: "http" });
    await write.call();
    expect([await write.status(), await write.requests()]).toMatchObject(["success", [{ path: "/things" }]]);
  });

  test("a refused connection is a failure", async () => {
    const url = await closedUrl();
    const write = oneWrite(() => send(url), { effects: "http" });
    await write.call();
    expect(await write.status()).toBe("failed");
  });
});

test("on a full undici pool no request is put down to another operation, and a lost answer is still unknown", async () => {
  const wire = await startWire();
  const dispatcher = pool(new undici.Agent({ connections: 2 }));
  wire.always((response, commit, seen) =>
    seen.path.endsWith("5") ? drop(response, commit, seen) : response.end(commit().id),
  );
  const guard = startGuard();
  const send = (id: string) =>
    undici.request(`${wire.url}/${id}`, { ...init, dispatcher }).then(({ body }) => body.text());
  const create = guard.write("create", send, { effects: "http" });
  const ids = Array.from({ length: 40 }, (_, index) => `${index}`);
  await Promise.allSettled(ids.map((id) => guard.run(id, () => create(id).catch(() => create(id)))));

  expect(wire.records).toHaveLength(40);
  for (const id of ids) {
    const { status, attempts } = (await guard.report(id)).operations[0]!;
    expect(status).toBe(id.endsWith("5") ? "unknown" : "success");
    expect(attempts.flatMap(({ requests }) => requests).filter(({ path }) => path !== `/${id}`)).toEqual([]);
  }
});

test("the global fetch keys each of many operations over HTTPS, on a dispatcher with two sockets", async () => {
  const tls = makeCertificate();
  const wire = await startWire({ tls });
  const dispatcher = pool(new undici.Agent({ connections: 2, connect: { ca: tls.cert } }));
  await expectEachOnce(wire, (title) => post(wire.url, { title }, { dispatcher } as never).then(read));
});

test("Slack's compressed `ok: false` is a rejection through undici too", async () => {
  const wire = await startWire();
  wire.next((response) =>
    response
      .writeHead(200, { "content-encoding": "gzip" })
      .end(gzipSync('{"ok":false,"error":"not_in_channel"}')),
  );
  const dispatcher = pool(
    new undici.Agent({
      connect: (_options, done) => {
        const socket = connect(wire.port, "127.0.0.1", () => done(null, socket));
      },
    }),
  );
  const write = oneWrite(() =>
    undici.fetch("https://slack.com/api/chat.postMessage", { ...init, dispatcher }).then(read),
  );
  expect([await write.call(), await write.status()]).toMatchObject([{ ok: false }, "failed"]);
});
