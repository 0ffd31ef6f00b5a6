import type { ClientRequest, RequestOptions } from "node:http";
import { urlToHttpOptions } from "node:url";
import type { Target } from "../watcher.js";
import { getHeader, headerNames } from "./head.js";

/** The options of a call of `request` or `get`, in any of its forms, merged as Node merges them. */
export function optionsOf([first, second]: unknown[]): RequestOptions {
  const given = typeof first === "string" ? URL.parse(first) : first;
  const base = given instanceof URL ? urlToHttpOptions(given) : given;
  return { ...(typeof base === "object" && base), ...(typeof second === "object" && second) };
}

/** `undefined` for a proxy's tunnel, whose own request is seen instead, and for what no URL can describe. */
export function targetOf(request: ClientRequest, options: RequestOptions): Target | undefined {
  const { method, protocol, host, path } = request;
  if (method === "CONNECT") return undefined;
  const port = options.port || options.defaultPort || unusualPort(request);
  const name = host?.includes(":") && !host.startsWith("[") ? `[${host}]` : host;
  // A request to a forward proxy has the whole URL for its path.
  const address = /^https?:\/\//i.test(path)
    ? path
    : `${protocol}//${name}${port ? `:${port}` : ""}${path?.startsWith("/") ? "" : "/"}${path}`;
  const url = URL.parse(address);
  if (!url) return undefined;
  const header = (name: string): string | undefined => getHeader(request, name);
  return { method, url, header, headerNames: () => headerNames(request), bodyToCome: true };
}

// Proxy agents guess between 80 and 443 from the stack that asks, and to us they say 80. The scheme knows better.
function unusualPort(request: ClientRequest): number | undefined {
  const { defaultPort } = (Reflect.get(request, "agent") ?? {}) as { defaultPort?: number };
  return defaultPort === 80 || defaultPort === 443 ? undefined : defaultPort;
}
