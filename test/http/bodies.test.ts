import { once } from "node:events";
import http from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import axios from "axios";
import fc from "fast-check";
import LegacyFormData from "form-data";
import { provider } from "onceward/providers";
import { describe, expect, test } from "vitest";
import { sized } from "../support/slow.js";
import { answerTo, plainClients, read } from "./support/clients.js";
import { keyed, oneWrite, startGuard, UUID } from "./support/guard.js";
import { drop, type Seen, startWire } from "./support/wire.js";

const MIB = 1024 * 1024;
const put = (url: string, body: RequestInit["body"], type?: string) =>
  fetch(url, { method: "POST", body, duplex: "half", headers: type ? { "content-type": type } : {} }).then(
    read,
  );

function form(text: string) {
  const data = new FormData();
  data.append("title", "VPN");
  data.append("file", new Blob([text], { type: "text/plain" }), "a.txt");
  return data;
}

function legacyForm(text: string | Buffer) {
  const data = new LegacyFormData();
  data.append("title", "VPN");
  data.append("file", Buffer.from(text), "a.txt");
  return data;
}

/** In pieces whose size differs on each call. */
let size = 1000;
function pieces(text: string) {
  const [all, step] = [Buffer.from(text), (size += 7919)];
  return Readable.from(
    Array.from({ length: Math.ceil(all.length / step) }, (_, at) => all.subarray(at * step, (at + 1) * step)),
  );
}

async function piped(url: string, source: Readable) {
  const request = http.request(url, { method: "POST" });
  return (await Promise.all([answerTo(request), pipeline(source, request)]))[0];
}

const long = "x".repeat(2 * MIB);

const BODIES: Record<string, (url: string, text: string) => Promise<unknown>> = {
  text: (url, text) => put(url, text),
  form: (url, text) => put(url, new URLSearchParams({ text })),
  bytes: (url, text) => put(url, new TextEncoder().encode(text).buffer),
  "a Blob": (url, text) => put(url, new Blob([text])),
  "a long Blob that differs at its end": (url, text) => put(url, new Blob([long, text])),
  "a long string that differs at its end": (url, text) => put(url, long + text),
  "a long Request that differs at its end": (url, text) =>
    fetch(new Request(url, { method: "POST", body: long + text })).then(read),
  "a long axios body that differs at its end": (url, text) => axios.post(url, long + text, { proxy: false }),
  FormData: (url, text) => put(url, form(text)),
  "FormData in a Request": (url, text) =>
    fetch(new Request(url, { method: "POST", body: form(text) })).then(read),
  "form-data through axios": (url, text) => axios.post(url, legacyForm(text), { proxy: false }),
  "long form-data through axios": (url, text) => axios.post(url, legacyForm(text + long), { proxy: false }),
  "a web stream": (url, text) => put(url, new Blob([text]).stream()),
  "a long Node stream through fetch": (url, text) => put(url, pieces(text + long)),
  "a long stream through node:http": (url, text) => piped(url, pieces(text + long)),
};

describe.each(Object.entries(BODIES))("%s", (_name, send) => {
  const withoutBoundary = ({ body, headers }: { body: Buffer; headers: http.IncomingHttpHeaders }) => {
    const boundary = /boundary=(.*)/.exec(headers["content-type"] ?? "")?.[1] ?? "no boundary";
    const { "idempotency-key": _key, ...rest } = headers;
    return `${JSON.stringify(rest)}${body.toString()}`.replaceAll(boundary, "");
  };

  test("a resend has the same key, and another body has another", async () => {
    const wire = await startWire();
    wire.next(drop);
    const write = oneWrite(
      () =>
        send(wire.url, "one")
          .then(() => send(wire.url, "two"))
          .then(() => "done"),
      keyed(wire.url),
    );
    await write.call();
    expect(await write.call()).toBe("done");
    expect([wire.seen.length, wire.records.length]).toEqual([3, 2]);
  });

  test("held or not, it arrives as it does without a guard, and has one digest", async () => {
    const wire = await startWire();
    const body = async () => {
      await send(wire.url, "one");
    };
    const [held, passed] = [oneWrite(body, keyed(wire.url)), oneWrite(body)];
    for (const call of [body, held.call, passed.call]) await call();
    expect(wire.seen).toHaveLength(3);
    expect(new Set(wire.seen.map(withoutBoundary)).size).toBe(1);
    expect((await passed.requests())[0]!.digest).toBe((await held.requests())[0]!.digest);
  });
});

test("what the caller changes after calling fetch is not sent", async () => {
  const wire = await startWire();
  const send = () => {
    const [body, headers, url] = [Buffer.from("one"), { "x-tag": "one" }, new URL("/one", wire.url)];
    const pending = fetch(url, { method: "POST", body, headers });
    body.write("two");
    headers["x-tag"] = url.pathname = "two";
    return pending.then(read);
  };
  await oneWrite(send, keyed(wire.url)).call();
  expect(wire.seen).toMatchObject([{ path: "/one", headers: { "x-tag": "one" }, body: Buffer.from("one") }]);
});

test("a Request given as the options of fetch keeps its method, headers and body", async () => {
  const wire = await startWire();
  const send = () =>
    fetch(wire.url, new Request(wire.url, { method: "PUT", body: "one", headers: { "x-tag": "a" } })).then(
      read,
    );
  await oneWrite(send, keyed(wire.url)).call();
  expect(wire.seen).toMatchObject([
    { method: "PUT", headers: { "x-tag": "a" }, body: Buffer.from("one"), key: expect.stringMatching(UUID) },
  ]);
});

describe.each<[string, (url: string, body: string, type: string) => Promise<unknown>]>([
  ["fetch", put],
  [
    "fetch with a Request",
    (url, body, type) =>
      fetch(new Request(url, { method: "POST", body, headers: { "content-type": type } })).then(read),
  ],
  [
    "node:http",
    (url, body, type) =>
      answerTo(
        http
          .request(url, {
            method: "POST",
            headers: { "content-type": type, "content-length": Buffer.byteLength(body) },
          })
          .end(body),
      ),
  ],
])("a key in the body, through %s", (_name, send) => {
  async function start() {
    const wire = await startWire();
    const guard = startGuard();
    const providers = [provider({ baseUrl: wire.url, bodyField: "key", ownKey: "replace" })];
    const write = guard.write("write", send, { effects: "http", providers });
    return async (body: string, type = "application/json") => {
      await guard.run(`${wire.seen.length}`, () => write(wire.url, body, type));
      const { key, body: arrived } = wire.seen.at(-1)!;
      expect(key).toBeUndefined();
      return arrived.toString().replaceAll(new RegExp(UUID.source.slice(1, -1), "g"), "KEY");
    };
  }

  test("leaves every other byte as it was", async () => {
    const sent = await start();
    expect(await sent(' { "n" : 12345678901234567890, "é":1.50 }\n')).toBe(
      ' {"key":"KEY", "n" : 12345678901234567890, "é":1.50 }\n',
    );
    expect(await sent("{ }")).toBe('{"key":"KEY" }');
    expect(await sent('{"a":{"key":"x"},"b":"\\"key\\":","k\\u0065y" : null ,"c":[{"key":1}]}')).toBe(
      '{"a":{"key":"x"},"b":"\\"key\\":","k\\u0065y" : "KEY" ,"c":[{"key":1}]}',
    );
    const formType = "application/x-www-form-urlencoded";
    expect(await sent("b=%20+&key=old&a[0]=1", formType)).toBe("b=%20+&key=KEY&a[0]=1");
    expect(await sent("b=%20+", formType)).toBe("b=%20+&key=KEY");
  });

  test("leaves a body that has no fields alone", async () => {
    const sent = await start();
    for (const body of ["[1]", "{broken", '"text"', ""]) expect(await sent(body)).toBe(body);
  });

  test("changes nothing else in any JSON object", async () => {
    const sent = await start();
    const objects = fc.dictionary(fc.oneof(fc.constant("key"), fc.string()), fc.jsonValue({ maxDepth: 3 }));
    const property = fc.asyncProperty(objects, fc.nat(2), async (object, indent) => {
      const text = JSON.stringify(object, null, indent);
      const arrived = await sent(text);
      if ("key" in object) expect(arrived).toBe(JSON.stringify({ ...object, key: "KEY" }, null, indent));
      else expect(arrived.replace(/"key":"KEY",?/, "")).toBe(text);
    });
    await fc.assert(property, { seed: 4, numRuns: sized(15, 40) });
  });
});

test("a stream that fails before it has left fails the request, and sends nothing", async () => {
  const wire = await startWire();
  const broken = async function* () {
    yield Buffer.from("one");
    await once(AbortSignal.timeout(1), "abort");
    throw new Error("The disk is gone.");
  };
  for (const send of [() => put(wire.url, broken()), () => piped(wire.url, Readable.from(broken()))]) {
    const write = oneWrite(send, keyed(wire.url));
    expect(await write.call()).toBeInstanceOf(Error);
    expect([await write.status(), wire.seen]).toEqual(["failed", []]);
  }
});

test("a stream whose request is refused is closed", async () => {
  const wire = await startWire({ keyOf: false });
  wire.next(drop);
  const [first, second] = [pieces(long), pieces(long)];
  await oneWrite(() => put(wire.url, first).catch(() => put(wire.url, second)), { effects: "http" }).call();
  await expect.poll(() => second.destroyed).toBe(true);
  expect(wire.seen).toHaveLength(1);
});

test.each(plainClients)(
  "through %s, a key in a query parameter survives a lost answer",
  async (_name, client) => {
    const keyOf = ({ path }: Seen) =>
      new URL(path, "http://local").searchParams.get("requestid") ?? undefined;
    const wire = await startWire({ keyOf });
    wire.next(drop);
    const providers = [provider({ baseUrl: wire.url, queryParam: "requestid" })];
    const write = oneWrite(() => client(wire.url, "VPN"), { effects: "http", providers });
    await write.call();
    await write.call();
    expect(wire.seen.map(keyOf)).toEqual([expect.stringMatching(UUID), keyOf(wire.records[0]!)]);
    expect(wire.records).toMatchObject([{ key: undefined, headers: { "content-length": "15" } }]);
  },
);
