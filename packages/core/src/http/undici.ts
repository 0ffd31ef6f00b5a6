import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { describeBody, describeUnread, type Outgoing } from "./content.js";
import { neverConnected } from "./network-errors.js";
import { beginHop, type Hop } from "./redirect.js";
import { currentWatcher } from "./watcher.js";

// A request made with the undici package, or with a fetch that was captured before the patch, can be neither
// held nor altered. Its diagnostics channels still tell us that it happened, and how it ended.

interface Message {
  request: {
    origin: unknown;
    path: string;
    method: string;
    headers: unknown;
    body: unknown;
    upgrade?: unknown;
  };
  response: { statusCode: number; headers: unknown };
  error: unknown;
}

const requests = new WeakMap<object, { hop: Hop; answered: boolean }>();

// A full pool, a retry or a redirect dispatches later, from a socket or a timer, in some other caller's async
// context. So the context is believed only while a function that callers use is on the stack.
function isCallersOwn(): boolean {
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, "stackTraceLimit", 40);
  const { stack } = new Error();
  Reflect.set(Error, "stackTraceLimit", limit);
  return /^\s+at (\S+\.)?(request|stream|pipeline|httpNetworkFetch)\d* /m.test(String(stack));
}

/** Looks a header up in a flat list of names and values. */
const headerIn =
  (list: unknown) =>
  (name: string): string | undefined => {
    const flat: unknown[] = Array.isArray(list) ? list : [];
    const at = flat.findIndex(
      (item, index) => index % 2 === 0 && String(item).toLowerCase() === name.toLowerCase(),
    );
    return at < 0 ? undefined : String(flat[at + 1]);
  };

function onCreate({ request }: Message): void {
  const watcher = currentWatcher();
  if (!watcher || request.upgrade || request.method === "CONNECT" || !isCallersOwn()) return;
  const { origin, path, body } = request;
  const address = path.startsWith("/") ? String(origin).replace(/\/$/, "") + path : path;
  if (!URL.canParse(address)) return;

  const target = { method: request.method.toUpperCase(), url: new URL(address), untouchable: true };
  const hop = beginHop(watcher, target);
  const { send } = hop;
  requests.set(request, { hop, answered: false });
  if (!send.write) return;
  const outgoing: Outgoing = { target, provider: send.provider, header: headerIn(request.headers) };
  const described =
    body === null || Buffer.isBuffer(body)
      ? describeBody(outgoing, { data: body ?? "", type: outgoing.header("content-type") })
      : describeUnread(outgoing);
  send.describe(described.content);
}

function onHeaders({ request, response }: Message): void {
  const known = requests.get(request);
  if (!known || response.statusCode < 200) return;
  known.answered = true;
  const reply = { status: response.statusCode, header: headerIn(response.headers) };
  // The body is out of reach, so a provider's 409 counts as one that does not explain itself.
  known.hop.answer(reply, { text: "", cut: false });
}

function onError({ request, error }: Message): void {
  const known = requests.get(request);
  // Discarding the body of an answer aborts its request.
  if (!known || (known.answered && (error as Error | undefined)?.name === "AbortError")) return;
  known.hop.fail(error, !neverConnected(error));
}

const LISTENERS = Object.entries({ create: onCreate, headers: onHeaders, error: onError }).map(
  ([event, listener]) => [`undici:request:${event}`, listener as (message: unknown) => void] as const,
);

/** Returns the function that stops it. */
export function watchUndici(): () => void {
  for (const [name, listener] of LISTENERS) subscribe(name, listener);
  return () => {
    for (const [name, listener] of LISTENERS) unsubscribe(name, listener);
  };
}
