import { once } from "node:events";
import http, { type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Seen {
  method: string;
  path: string;
  headers: IncomingMessage["headers"];
  rawHeaders: string[];
  body: Buffer;
  key: string | undefined;
}

/** What the service does with one request. `commit` makes its record, or finds the one made under its key. */
export type Script = (response: ServerResponse, commit: () => { id: string }, seen: Seen) => unknown;

type Tls = { key: string; cert: string };

/** A bare server on loopback, closed when the test ends. */
export async function listen(listener: RequestListener, tls?: Tls) {
  const server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { server, port, close, url: `${tls ? "https" : "http"}://127.0.0.1:${port}` };
}

/** The address of a server that has just closed. */
export async function closedUrl() {
  const { url, close } = await listen(() => {});
  await close();
  return url;
}

export function json(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export const accept: Script = (response, commit) => json(response, 200, { ok: true, ...commit() });

export const drop: Script = (response, commit) => {
  commit();
  response.destroy();
};

export const hang: Script = (_response, commit) => commit();

export const truncate: Script = (response, commit) => {
  commit();
  response.writeHead(200, { "content-type": "application/json", "content-length": 100 });
  response.write('{"id":', () => response.socket?.end());
};

export const refuseWith =
  (status: number, body: unknown = { error: { message: "No." } }, headers = {}): Script =>
  (response) =>
    json(response, status, body, headers);

export const redirect =
  (status: number, location: string): Script =>
  (response) =>
    response.writeHead(status, { location }).end();

interface WireOptions {
  /** Where the service finds a key. `false`: it honours none. */
  keyOf?: ((seen: Seen) => string | undefined) | false;
  tls?: Tls;
}

/** A service that takes any request on any path, keeps every byte that it saw, and has a ledger. */
export async function startWire({ keyOf = (seen) => seen.key, tls }: WireOptions = {}) {
  const seen: Seen[] = [];
  const records: Seen[] = [];
  const ids = new Map<string, string>();
  const queue: Script[] = [];
  let fallback = accept;

  const server = await listen((request, response) => {
    const { method = "", url: path = "", headers, rawHeaders } = request;
    const respond = (body: Buffer) => {
      const arrival = {
        method,
        path,
        headers,
        rawHeaders,
        body,
        key: headers["idempotency-key"]?.toString(),
      };
      seen.push(arrival);
      const commit = () => {
        if (method === "GET") return { id: "none" };
        const key = keyOf ? keyOf(arrival) : undefined;
        const id = (key && ids.get(key)) || `rec_${records.push(arrival)}`;
        if (key) ids.set(key, id);
        return { id };
      };
      (queue.shift() ?? fallback)(response, commit, arrival);
    };
    buffer(request).then(respond, () => {});
  }, tls);

  return {
    ...server,
    seen,
    records,
    keys: () => seen.map((each) => each.key),
    /** Each script is spent on one request, in order. */
    next: (...scripts: Script[]) => void queue.push(...scripts),
    always: (script: Script) => void (fallback = script),
  };
}
