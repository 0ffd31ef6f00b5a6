import http from "node:http";
import type { WriteOptions } from "onceward";
import axios from "axios";
import { request as graphql } from "graphql-request";
import nodeFetch from "node-fetch";
import * as undici from "undici";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { answerTo } from "../support/clients.js";
import { keyed, oneWrite } from "../support/guard.js";
import { accept, drop, json, startWire } from "../support/wire.js";

// Taken before any guard exists, as a client that is built at import takes it.
const capturedFetch = globalThis.fetch;
const headers = { "content-type": "application/json", "X-Kind": "lookup" };
const init = (body: string) => ({ method: "POST" as const, headers, body });
const text = (response: { text(): Promise<string> }) => response.text();

const clients = Object.entries<(url: string, body: string) => Promise<unknown>>({
  fetch: (url, body) => fetch(url, init(body)).then(text),
  "fetch with a Request": (url, body) => fetch(new Request(url, init(body))).then(text),
  "a captured fetch": (url, body) => capturedFetch(url, init(body)).then(text),
  "undici.request": (url, body) => undici.request(url, init(body)).then((response) => text(response.body)),
  axios: (url, body) => axios.post(url, body, { headers, proxy: false }).then(({ data }) => data),
  "node-fetch": (url, body) => nodeFetch(url, init(body)).then(text),
  "node:http, in pieces": (url, body) => {
    const request = http.request(url, { method: "POST" });
    request.setHeaders(new Headers(headers)).write(body.slice(0, 5));
    setImmediate(() => request.end(body.slice(5)));
    return answerTo(request);
  },
});

describe.each(clients)("through %s", (_name, send) => {
  describe.each(["enforce", "observe"] as const)("in %s mode", (mode) => {
    test("a query that lost its answer is sent again, without a key, and only the mutation is traced", async () => {
      const wire = await startWire();
      wire.next(drop);
      const [query, mutation] = ['{"query":"{ a }"}', '{"query":"mutation { b }"}'];
      const tool = async () => {
        await send(wire.url, query).catch(() => send(wire.url, query));
        await send(`${wire.url}/m`, mutation);
        return send(wire.url, query);
      };
      const write = oneWrite(tool, { ...keyed(wire.url), mode });
      await write.call();
      expect(wire.seen.map(({ body }) => String(body))).toEqual([query, query, mutation, query]);
      expect(wire.keys().toSpliced(2, 1)).toEqual([undefined, undefined, undefined]);
      expect([await write.safety(), await write.requests()]).toMatchObject(["safe", [{ path: "/m" }]]);
    });

    test("a function in ignoreRequests is asked once for each request, and sees all of it", async () => {
      const wire = await startWire();
      const asked: unknown[] = [];
      const ignoreRequests: WriteOptions["ignoreRequests"] = ({ method, url, headers, body }) => {
        asked.push([method, url.pathname, headers.get("x-kind"), body]);
        return body !== undefined;
      };
      const long = JSON.stringify({ file: "x".repeat(100_000) });
      const tool = () => send(`${wire.url}/short`, '{"é":"ü"}').then(() => send(`${wire.url}/long`, long));
      const write = oneWrite(tool, { effects: "http" }, { mode, defaults: { ignoreRequests } });
      await write.call();
      expect(asked).toEqual([
        ["POST", "/short", "lookup", '{"é":"ü"}'],
        ["POST", "/long", "lookup", undefined],
      ]);
      expect(await write.requests()).toMatchObject([{ path: "/long" }]);
    });
  });
});

test.each([
  ["threw", () => JSON.parse("{")],
  ["returned a promise", () => Promise.reject(new Error("No."))],
])("a function that %s leaves the request a write, with a warning", async (cause, broken) => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const wire = await startWire();
  const ignoreRequests = [`${wire.url}/search`, broken as () => boolean];
  const write = oneWrite(() => fetch(wire.url, init("{}")).then(text), {
    ...keyed(wire.url),
    ignoreRequests,
  });
  await write.call();
  expect([wire.records.length, await write.requests()]).toMatchObject([1, [{ outcome: "accepted" }]]);
  expect(String(warn.mock.calls[0]?.[0])).toContain(cause);
});

test("graphql-request: a mutation between two equal queries is made once after a lost answer", async () => {
  const wire = await startWire();
  const data: typeof accept = (response) => json(response, 200, { data: {} });
  wire.next(data, drop, data, (response, commit, seen) => (commit(), data(response, commit, seen)), data);
  const write = oneWrite(async () => {
    for (const document of ["query Q { a }", "mutation M { close(id: 1) }", "query Q { a }"])
      await graphql(wire.url, document);
  }, keyed(wire.url));
  await write.call();
  await write.call();
  expect([wire.seen.length, wire.records.length, await write.safety()]).toEqual([5, 1, "safe"]);
});
