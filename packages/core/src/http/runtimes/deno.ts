import { subscribe, unsubscribe } from "node:diagnostics_channel";
import http, { type ClientRequest } from "node:http";
import https from "node:https";
import type { Fetch } from "../fetch/call.js";
import { watchRequest } from "../node/request.js";
import { currentWatcher } from "../watcher.js";

// Deno differs from Node in two ways that would each hide a second write. `import { request } from "node:http"` keeps
// the unpatched function. And when a reused connection is cut, it sends the request again by itself, even a POST.

interface Deno {
  createHttpClient(options: { poolMaxIdlePerHost: number }): unknown;
}

const deno = Reflect.get(globalThis, "Deno") as Deno | undefined;

/** Published at the end of a request's constructor: in the caller's context, and before anything is sent. */
const CREATED = "http.client.request.created";
const SAFE_METHOD = /^(?:GET|HEAD)$/i;

/** A patch is making the request, and knows its options better than the request tells them. */
let inPatch = false;
let unpooled: unknown;

export function throughPatch<Result>(open: () => Result): Result {
  const outer = inPatch;
  inPatch = true;
  try {
    return open();
  } finally {
    inPatch = outer;
  }
}

/** Returns the function that stops it. */
export function watchDeno(): () => void {
  if (!deno) return () => {};
  subscribe(CREATED, onCreated);
  return () => unsubscribe(CREATED, onCreated);
}

/** A fetch whose writes each get a new connection, unless the caller names a client. */
export function withoutResend(inner: Fetch): Fetch {
  if (!deno) return inner;
  return (input, init) => {
    const method = init?.method ?? (input instanceof Request ? input.method : "GET");
    if (SAFE_METHOD.test(method)) return inner(input, init);
    unpooled ??= deno.createHttpClient({ poolMaxIdlePerHost: 0 });
    return inner(input, { client: unpooled, ...init } as RequestInit);
  };
}

function onCreated(message: unknown): void {
  const watcher = currentWatcher();
  if (!watcher) return;
  const { request } = message as { request: ClientRequest };
  const { protocol, host, path, method } = request;
  // Deno resends a request only once, and this is its note that it has.
  if (!SAFE_METHOD.test(method)) Reflect.set(request, "_retrying", true);
  if (inPatch) return;
  const port = /:(\d+)$/.exec(String(request.getHeader("host")))?.[1];
  const options = { protocol, host, port, path, method, agent: Reflect.get(request, "agent") as unknown };
  watchRequest(watcher, protocol === "https:" ? https : http, () => request, [options]);
}
