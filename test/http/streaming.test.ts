import { EventEmitter, once } from "node:events";
import http from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { describe, expect, test } from "vitest";
import { slowTest } from "../support/slow.js";
import { answerTo, post, responseTo } from "./support/clients.js";
import { keyed, oneWrite, UUID } from "./support/guard.js";
import { json, listen, startWire, truncate } from "./support/wire.js";

const MIB = 1024 * 1024;

const UPLOADS: Record<string, (url: string, source: AsyncIterable<Buffer>) => Promise<unknown>> = {
  // Unless redirects are errors, fetch itself keeps a copy of all that it sends.
  fetch: (url, body) =>
    fetch(url, { method: "POST", body, duplex: "half", redirect: "error" }).then((r) => r.json()),
  "node:http": async (url, source) => {
    const request = http.request(url, { method: "POST" });
    return (
      await Promise.all([answerTo(request), pipeline(Readable.from(source, { highWaterMark: 1 }), request)])
    )[0];
  },
};

describe.each(Object.entries(UPLOADS))("%s", (_name, upload) => {
  slowTest("an upload of 1 GiB gets a key, and is never far ahead of the service", async () => {
    let [produced, received, lead] = [0, 0, 0];
    const { url } = await listen((request, response) => {
      request.on("data", (chunk: Buffer) => (received += chunk.length));
      request.on("end", () => json(response, 200, { key: request.headers["idempotency-key"] }));
    });
    const block = Buffer.alloc(MIB, 7);
    const before = process.memoryUsage().arrayBuffers;
    let memory = 0;
    async function* source() {
      for (; produced < 1024 * MIB; produced += MIB) {
        lead = Math.max(lead, produced - received);
        if (produced % (64 * MIB) === 0)
          memory = Math.max(memory, process.memoryUsage().arrayBuffers - before);
        yield block;
      }
    }
    expect(await oneWrite(() => upload(url, source()), keyed(url)).call()).toEqual({
      key: expect.stringMatching(UUID),
    });
    expect(received).toBe(1024 * MIB);
    expect(lead).toBeLessThan(64 * MIB);
    expect(memory).toBeLessThan(400 * MIB);
  });

  /** A service that answers at the end, and a body that goes on only once the service has its start. */
  async function conversation({ drops = 0 } = {}) {
    const keys: unknown[] = [];
    const heard = new EventEmitter();
    const { url } = await listen((request, response) => {
      request.once("data", () => heard.emit("start"));
      keys.push(request.headers["idempotency-key"]);
      void text(request).then((body) =>
        keys.length > drops ? json(response, 200, { body }) : response.destroy(),
      );
    });
    async function* source() {
      const started = once(heard, "start");
      yield Buffer.from("one ");
      await started;
      yield Buffer.from("two");
    }
    return { url, keys, send: () => upload(url, source()) };
  }

  test("a body that waits for the service does not hang, and its resend has the same key", async () => {
    const { url, send, keys } = await conversation({ drops: 1 });
    const write = oneWrite(send, keyed(url));
    await write.call();
    expect(await write.status()).toBe("unknown");
    expect(await write.call()).toEqual({ body: "one two" });
    expect(keys).toEqual([expect.stringMatching(UUID), keys[0]]);
    expect(await write.safety()).toBe("safe");
  });

  test("bodies that stall together are told apart, even if they begin alike", async () => {
    const wire = await startWire();
    async function* source(rest: string) {
      yield Buffer.from("[");
      await once(wire.server, "request");
      yield Buffer.from(rest);
    }
    const send = () => Promise.all(["1]", "2]"].map((rest) => upload(wire.url, source(rest))));
    await oneWrite(send, keyed(wire.url)).call();
    expect(wire.records.map(({ key }) => key)).toEqual([
      expect.stringMatching(UUID),
      expect.stringMatching(UUID),
    ]);
  });

  test("in observe mode a stream is not held back", async () => {
    const { url, send } = await conversation();
    const write = oneWrite(send, keyed(url), { mode: "observe" });
    expect(await write.call()).toEqual({ body: "one two" });

    // A held body would have stalled, and lost the digest that its bytes give it.
    const whole = oneWrite(
      () => upload(url, Readable.from([Buffer.from("one two")])),
      {},
      { mode: "observe" },
    );
    await whole.call();
    expect((await write.requests())[0]!.digest).toBe((await whole.requests())[0]!.digest);
  });
});

describe("node:http", () => {
  test("flushHeaders, then a body, gets a key", async () => {
    const wire = await startWire();
    const send = () => {
      const request = http.request(wire.url, { method: "POST" });
      request.flushHeaders();
      setImmediate(() => request.end("one"));
      return answerTo(request);
    };
    await oneWrite(send, keyed(wire.url)).call();
    expect(wire.seen).toMatchObject([
      {
        key: expect.stringMatching(UUID),
        body: Buffer.from("one"),
        headers: { "transfer-encoding": "chunked" },
      },
    ]);
  });

  test("flushHeaders, then a wait for the answer, does not hang", async () => {
    const { url } = await listen((request, response) => (response.flushHeaders(), request.pipe(response)));
    const send = async () => {
      const request = http.request(url, { method: "POST" });
      request.flushHeaders();
      const response = await responseTo(request);
      request.end("echo");
      return text(response);
    };
    expect(await oneWrite(send, keyed(url)).call()).toBe("echo");
  });

  test.each<[string, (url: string) => http.ClientRequest]>([
    ["in the options", (url) => http.request(url, { method: "POST", headers: { Expect: "100-continue" } })],
    [
      "set later",
      (url) => {
        const request = http.request(url, { method: "POST" }).setHeader("Expect", "100-continue");
        request.flushHeaders();
        return request;
      },
    ],
  ])("Expect: 100-continue %s gets a key, and one continue", async (_name, open) => {
    const wire = await startWire();
    let continues = 0;
    const send = () => {
      const request = open(wire.url).on("continue", () => (continues++, request.end("one")));
      return answerTo(request);
    };
    await oneWrite(send, keyed(wire.url)).call();
    expect(continues).toBe(1);
    expect(wire.seen).toMatchObject([
      { key: expect.stringMatching(UUID), body: Buffer.from("one"), headers: { expect: "100-continue" } },
    ]);
  });
});

describe.each<[string, (url: string) => Promise<{ body: AsyncIterable<Uint8Array> | null }>]>([
  ["fetch", (url) => post(url, {})],
  ["node:http", async (url) => ({ body: await responseTo(http.request(url, { method: "POST" }).end("{}")) })],
])("an answer through %s", (_name, send) => {
  const endless = () => listen((_request, response) => response.write("first"));

  test("streams, and leaving it early is no failure", async () => {
    const { url } = await endless();
    const write = oneWrite(async () => {
      let first = "";
      for await (const chunk of (await send(url)).body!) {
        first = Buffer.from(chunk).toString();
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
      return first;
    }, keyed(url));
    expect([await write.call(), await write.status()]).toEqual(["first", "success"]);
  });

  test("that is never read still settles", async () => {
    const { url } = await endless();
    const write = oneWrite(async () => {
      await send(url);
    }, keyed(url));
    await write.call();
    expect(await write.status()).toBe("success");
  });

  test("that is cut while it streams is unknown, even if the tool swallows the error", async () => {
    const wire = await startWire();
    wire.next(truncate);
    const write = oneWrite(
      async () => text((await send(wire.url)).body!).catch(() => "Sorry."),
      keyed(wire.url),
    );
    expect([await write.call(), await write.status()]).toEqual(["Sorry.", "unknown"]);
  });
});
