import { randomUUID } from "node:crypto";
import { ConfigError, sha256, warnOnce } from "#core";
import { at, type Fields, idOf, textOrNone } from "#kit";
import { RUN_META } from "./protocol.js";
import type { Place } from "./run.js";
import type { ServerOptions } from "./types.js";

const connections = new WeakMap<object, string>();

/** SDK 1 keeps a request's fields on the context, and SDK 2 under `mcpReq`. */
export function requestOf(context: unknown): { signal?: AbortSignal; _meta?: unknown } {
  return Object(at(context, "mcpReq") ?? context) as Fields;
}

/** Where a call belongs on one's own server. Its caller is its tenant, so no two callers meet, whatever runs they name. */
export async function placeOnServer(
  server: Fields,
  context: unknown,
  options: ServerOptions,
): Promise<{ named: unknown; place: Place }> {
  const own = await options.run?.(context);
  const caller =
    (await statedCaller(context, options)) ?? idOf(at(own, "tenant")) ?? evidentCaller(server, context);
  const named = own ?? at(requestOf(context), "_meta", RUN_META);
  return { named, place: { thread: idOf(at(own, "thread")) ?? caller, tenant: caller } };
}

async function statedCaller(context: unknown, options: ServerOptions): Promise<string | undefined> {
  const caller: unknown = (await options.caller?.(context)) ?? undefined;
  const id = idOf(caller);
  if (caller === undefined || id !== undefined) return id;
  throw new ConfigError(
    "The caller option of guardServer must return an id that is not empty, or undefined.",
  );
}

function evidentCaller(server: Fields, context: unknown): string {
  const session = textOrNone(at(context, "sessionId"));
  // Whoever holds a session's id can use the session, so it is not stored.
  if (session !== undefined) return `session/${sha256(session).slice(0, 32)}`;
  if (at(context, "requestInfo") ?? at(context, "http", "req")) return stranger();
  return connectionOf(server);
}

function connectionOf(server: Fields): string {
  const transport = Object(server.transport) as object;
  const input = at(transport, "_stdin") ?? at(transport, "_wire", "_stdin");
  // Standard input has one caller, who is the same after a restart.
  if (at(input, "fd") === 0) {
    const host = at((server.getClientVersion as () => unknown)(), "name");
    return ["stdio", at(server, "_serverInfo", "name"), host].filter(textOrNone).join("/");
  }
  const id = connections.get(transport) ?? `connection/${randomUUID()}`;
  connections.set(transport, id);
  return id;
}

function stranger(): string {
  warnOnce(
    "ONCEWARD_NO_CALLER",
    "An MCP call came over HTTP with no session, and guardServer cannot tell who made it, so its retry will not be " +
      "recognised. Give guardServer the option `caller: (context) => the user's id`.",
  );
  return `unknown/${randomUUID()}`;
}
