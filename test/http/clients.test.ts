import http from "node:http";
import https from "node:https";
import { beforeAll, describe, expect, test } from "vitest";
import { allClients, answerTo, overHttp, sdks, transports, type Post } from "./support/clients.js";
import { keyed, oneWrite, UUID } from "./support/guard.js";
import { expectEachOnce, LOAD, makeCertificate, pool } from "./support/load.js";
import { startWire } from "./support/wire.js";

describe(`${LOAD} operations, a fifth with a lost answer, each make one record under one key`, () => {
  test.each(allClients)("%s", async (_name, client) => {
    const wire = await startWire();
    await expectEachOnce(wire, (title) => client(wire.url, title));
  });

  const pooled = Object.entries<Post>({ ...overHttp, stripe: sdks.stripe });

  describe("over HTTPS, on a keep-alive pool of two sockets", () => {
    let tls: { key: string; cert: string };
    beforeAll(() => void (tls = makeCertificate()));

    test.each(pooled)("%s", async (_name, client) => {
      const wire = await startWire({ tls });
      const agent = pool(new https.Agent({ keepAlive: true, maxSockets: 2, ca: tls.cert }));
      await expectEachOnce(wire, (title) => client(wire.url, title, { agent }));
    });

    test.each(transports)(
      "%s: a certificate that is not trusted means that nothing was sent",
      async (_name, client) => {
        const wire = await startWire({ tls });
        const write = oneWrite(() => client(wire.url, "VPN"), { effects: "http" });
        await write.call();
        expect(await write.status()).toBe("failed");
      },
    );
  });
});

test("a request made in the callback of another belongs to the same operation, on a shared socket", async () => {
  const wire = await startWire();
  const agent = pool(new http.Agent({ keepAlive: true, maxSockets: 2 }));
  const other = await startWire();
  await expectEachOnce(wire, (title) => {
    return new Promise((resolve, reject) => {
      http.get(other.url, { agent }, (response) => {
        response
          .resume()
          .on("end", () => overHttp["node:http"](wire.url, title, { agent }).then(resolve, reject));
      });
    });
  });
});

describe("node:http takes every form of call", () => {
  const body = '{"title":"VPN"}';
  const flat = (host: string) => [
    "Host",
    host,
    "X-Tag",
    "a",
    "x-tag",
    "b",
    "Content-Length",
    `${body.length}`,
  ];
  const forms: Record<string, (url: URL) => http.ClientRequest> = {
    "a string": (url) =>
      http.request(url.href, { method: "POST", headers: { "X-Tag": ["a", "b"] } }).end(body),
    "a URL": (url) => http.request(url, { method: "post" }, () => {}).end(Buffer.from(body)),
    options: ({ hostname, port }) =>
      http.request({ hostname, port, path: "/a?b=c", method: "PATCH" }).end(body),
    "a flat list of headers": (url) =>
      http.request(url, { method: "POST", headers: flat(url.host) }).end(body),
    "pairs of headers": (url) =>
      http.request(url, { method: "POST", headers: [["Host", url.host]] as never }).end(body),
    setHeader: (url) => http.request(url, { method: "POST" }).setHeader("X-Tag", "a").end(body),
    "get with a method": (url) => http.get(url, { method: "POST" }),
    "no body": (url) => http.request(url, { method: "DELETE" }).end(),
    "several writes": (url) => {
      const request = http.request(url, { method: "POST" });
      request.write("7b7d", "hex", () => request.end(new Uint8Array([32])));
      return request;
    },
  };

  test.each(Object.entries(forms))("%s: the key is all that changes", async (_name, form) => {
    const wire = await startWire();
    const send = () => answerTo(form(new URL(wire.url)));
    await send();
    await oneWrite(send, keyed(wire.url)).call();

    const [bare, guarded] = wire.seen;
    expect(guarded!.key).toMatch(UUID);
    const rest = guarded!.rawHeaders.filter((item) => item !== "Idempotency-Key" && item !== guarded!.key);
    expect([guarded!.method, guarded!.path, rest, guarded!.body]).toEqual([
      bare!.method,
      bare!.path,
      bare!.rawHeaders,
      bare!.body,
    ]);
  });

  test("a request through a forward proxy is matched by the URL that it asks for", async () => {
    const [proxy, service] = [await startWire(), await startWire()];
    const send = () =>
      answerTo(http.request(proxy.url, { method: "POST", path: `${service.url}/things` }).end(body));
    await oneWrite(send, keyed(service.url)).call();
    expect(proxy.keys()).toEqual([expect.stringMatching(UUID)]);
  });

  test("misuse fails as it does without a guard", async () => {
    const wire = await startWire();
    const misuse = async () => {
      const request = http.request(wire.url, { method: "POST" });
      const codes: unknown[] = [];
      request.on("error", (error: NodeJS.ErrnoException) => codes.push(error.code));
      expect(() => request.write(42)).toThrow(/"chunk" argument/);
      request.end(body).write("more");
      codes.push(request.writableEnded);
      await new Promise((resolve) =>
        request.on("response", (response) => response.resume().on("end", resolve)),
      );
      return codes;
    };
    expect(await oneWrite(misuse, keyed(wire.url)).call()).toEqual(await misuse());
  });
});
