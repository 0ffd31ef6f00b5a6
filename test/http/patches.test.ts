import { execFile } from "node:child_process";
import http, { request as namedRequest } from "node:http";
import https from "node:https";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { HttpInstrumentation } from "@opentelemetry/instrumentation-http";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { HttpResponse, http as route, passthrough } from "msw";
import { setupServer } from "msw/node";
import nodeFetch from "node-fetch";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { overHttp, plainClients, post, read, transports } from "./support/clients.js";
import { keyed, oneWrite, startGuard, UUID } from "./support/guard.js";
import { drop, startWire } from "./support/wire.js";

const globals = () => [globalThis.fetch, http.request, http.get, https.request, https.get];
const pristine = globals();

/** The request was keyed, and is in the report once. */
async function expectSeenOnce(write: ReturnType<typeof oneWrite>, keys: () => unknown[]) {
  expect(await write.call()).not.toBeInstanceOf(Error);
  const requests = await write.requests();
  expect(requests).toMatchObject([{ key: expect.stringMatching(UUID), outcome: "accepted" }]);
  expect(keys()).toEqual([requests[0]!.key]);
}

function stubFetch(replacement: unknown) {
  const before = globalThis.fetch;
  globalThis.fetch = replacement as typeof fetch;
  onTestFinished(() => void (globalThis.fetch = pristine[0] as typeof before));
}

test("the patch is installed once, and the last close undoes it", async () => {
  const first = startGuard();
  const patched = globals();
  const second = startGuard();
  expect(patched.filter((each) => pristine.includes(each))).toEqual([]);
  expect([fetch.name, fetch.length]).toEqual([pristine[0]!.name, pristine[0]!.length]);
  await first.close();
  await first.close();
  expect(globals()).toEqual(patched);
  await second.close();
  expect([...globals(), namedRequest]).toEqual([...pristine, pristine[1]]);
});

test("closing leaves a later patch in place, and a new guard still sees each request once", async () => {
  const wire = await startWire();
  const guard = startGuard();
  const below = globalThis.fetch;
  const theirs = vi.fn<typeof fetch>(async (input, init) => (await Promise.resolve(), below(input, init)));
  stubFetch(theirs);
  await guard.close();
  expect(globalThis.fetch).toBe(theirs);

  await expectSeenOnce(
    oneWrite(() => post(wire.url, {}).then(read), keyed(wire.url)),
    wire.keys,
  );
  expect(theirs).toHaveBeenCalledOnce();
});

test.each([true, false])("guard.fetch is seen once with intercept: %s", async (intercept) => {
  const wire = await startWire();
  const send = (): Promise<unknown> => write.guard.fetch(wire.url, { method: "POST" }).then(read);
  const write = oneWrite(send, keyed(wire.url), { intercept });
  expect(globals().every((each) => pristine.includes(each))).toBe(!intercept);
  await expectSeenOnce(write, wire.keys);
});

test("guard.fetch can be made the global fetch", async () => {
  const wire = await startWire();
  const write = oneWrite(() => post(wire.url, {}).then(read), keyed(wire.url));
  stubFetch(write.guard.fetch);
  await expectSeenOnce(write, wire.keys);
});

test("a fetch that is built on node:http is seen once", async () => {
  const wire = await startWire();
  stubFetch(nodeFetch);
  await expectSeenOnce(
    oneWrite(() => post(wire.url, {}).then(read), keyed(wire.url)),
    wire.keys,
  );
});

test("a test's bare stand-in for fetch still works", async () => {
  stubFetch(async () => ({ ok: true, json: async () => "stubbed" }));
  const { url } = await startWire();
  expect(await oneWrite(() => post(url, {}).then(read), keyed(url)).call()).toBe("stubbed");
});

const instrumentation = new HttpInstrumentation({
  enabled: false,
  disableIncomingRequestInstrumentation: true,
});

describe.each(["before", "after"])("started %s the guard", (order) => {
  function inOrder<T>(other: () => void, ours: () => T) {
    if (order === "before") other();
    const made = ours();
    if (order === "after") other();
    return made;
  }

  test.each(transports)(
    "msw gets the key from %s, mocked or passed through, and can stop",
    async (_name, client) => {
      const wire = await startWire();
      const keys: unknown[] = [];
      const server = setupServer(
        route.post(
          `${wire.url}/mocked/*`,
          ({ request }) => (keys.push(request.headers.get("idempotency-key")), HttpResponse.json({})),
        ),
        route.post(`${wire.url}/*`, () => passthrough()),
      );
      onTestFinished(() => server.close());
      const writeTo = (path: string) => oneWrite(() => client(wire.url + path, "VPN"), keyed(wire.url));
      const [mocked, passed, later] = inOrder(
        () => server.listen(),
        () => ["/mocked", "/a", "/b"].map(writeTo),
      );

      await expectSeenOnce(mocked!, () => keys);
      await expectSeenOnce(passed!, wire.keys);
      server.close();
      await expectSeenOnce(later!, () => wire.keys().slice(1));
    },
  );

  test("OpenTelemetry makes one span of a keyed request", async () => {
    const wire = await startWire();
    const before = http.request;
    const exporter = new InMemorySpanExporter();
    const instrument = () => {
      instrumentation.enable();
      instrumentation.setTracerProvider(
        new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }),
      );
      // It patches a module when that is required.
      createRequire(import.meta.url)("node:http");
      onTestFinished(() => instrumentation.disable());
    };
    const write = inOrder(instrument, () =>
      oneWrite(() => overHttp["node:http"](wire.url, "VPN"), keyed(wire.url)),
    );
    await expectSeenOnce(write, wire.keys);
    expect(exporter.getFinishedSpans().map((span) => span.name)).toEqual(["POST"]);

    const undo = [() => write.guard.close(), () => instrumentation.disable()];
    for (const step of order === "before" ? undo : undo.toReversed()) await step();
    expect(http.request).toBe(before);
  });
});

test.each(transports)(
  "with a second copy of the library, %s is seen once, until both have closed",
  async (_name, client) => {
    const wire = await startWire();
    const before = globals();
    vi.resetModules();
    const copy = (await import("onceward")).createGuard({ store: "memory:" });
    const write = oneWrite(() => client(wire.url, "VPN"), keyed(wire.url));
    await copy.close();
    await expectSeenOnce(write, wire.keys);
    await write.guard.close();
    expect(globals()).toEqual(before);
  },
);

test("onceward/register reaches a client that took fetch and request before the guard was made", async () => {
  const wire = await startWire();
  const script = `
    import http from "node:http";
    import { createGuard } from "onceward";
    import { provider } from "onceward/providers";
    const [early, { request }, baseUrl] = [fetch, http, process.argv[1]];
    const guard = createGuard({ store: "memory:" });
    await guard.run("job", guard.write("write", async () => {
      await early(baseUrl + "/a", { method: "POST" });
      await new Promise((done) => request(baseUrl + "/b", { method: "POST" }, (r) => done(void r.resume())).end());
    }, { effects: "http", providers: [provider({ baseUrl })] }));`;
  const args = ["--import", "onceward/register", "--input-type=module", "--eval", script, wire.url];
  await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
  expect(wire.keys()).toEqual([expect.stringMatching(UUID), expect.stringMatching(UUID)]);
});

describe.each(plainClients)("%s", (_name, client) => {
  test("outside a write, in a read and in observe mode, bytes and errors are as without a guard", async () => {
    const wire = await startWire();
    const send = async () => {
      wire.next(drop);
      const { name, message, code } = (await client(wire.url, "VPN").catch(
        (error: unknown) => error,
      )) as NodeJS.ErrnoException;
      return [name, message, code, await client(wire.url, "VPN").then(() => "resent")];
    };
    const bare = await send();
    const observed = oneWrite(send, keyed(wire.url), { mode: "observe" });
    const reading = observed.guard.read("read", send);
    expect([await send(), await observed.guard.run("other", reading), await observed.call()]).toEqual([
      bare,
      bare,
      bare,
    ]);

    expect(wire.seen).toHaveLength(8);
    expect(
      new Set(wire.seen.map(({ rawHeaders, body }) => `${rawHeaders.join()}${body.toString()}`)).size,
    ).toBe(1);
    expect(await observed.findings()).toContain("possible_duplicate_write");
  });
});
