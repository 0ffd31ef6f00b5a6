import type { ClientRequest, RequestOptions } from "node:http";
import { urlToHttpOptions } from "node:url";
import type { Target } from "../watcher.js";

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
  const agent = Reflect.get(request, "agent") as { defaultPort?: number } | undefined;
  const port = options.port || options.defaultPort || agent?.defaultPort;
  const name = host?.includes(":") && !host.startsWith("[") ? `[${host}]` : host;
  // A request to a forward proxy has the whole URL for its path.
  const address = /^https?:\/\//i.test(path)
    ? path
    : `${protocol}//${name}${port ? `:${port}` : ""}${path?.startsWith("/") ? "" : "/"}${path}`;
  const url = URL.parse(address);
  return url ? { method, url } : undefined;
}
