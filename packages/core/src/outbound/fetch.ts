import { unwatched } from "../engine/context.js";
import { needsPeek, readAnswer } from "./answer.js";
import type { Described } from "./content.js";
import { watchDepartures } from "./departures.js";
import { discard, peek, replyOf, watchBody } from "./fetch-answer.js";
import { describeCall, isStream, keptClone } from "./fetch-body.js";
import { getField, optionOf, requestOf, snapshot, targetOf, withField } from "./fetch-call.js";
import type { Call, Fetch, Input } from "./fetch-call.js";
import { markRedirected, nextCall } from "./fetch-redirect.js";
import { fetchCut, fetchFailed, fetchRefused, fetchTimedOut, neverConnected } from "./network-errors.js";
import { locationOf } from "./redirect.js";
import type { RequestFault, Send, Watcher } from "./watcher.js";

/** Calls `inner` as the tool called `fetch`, and shows the request to `watcher`. */
export function watchFetch(
  watcher: Watcher,
  inner: Fetch,
  input: Input,
  init?: RequestInit,
): Promise<Response> {
  const target = targetOf(input, init);
  if (!target) return inner(input, init);
  // Whatever lies below us, be it another layer of ours or a fetch built on node:http, sees no watcher.
  const transport: Transport = (call) => unwatched(() => inner(call.input, call.init));
  return new Exchange(watcher, transport, { target, input, init }, 0).run();
}

type Transport = (call: Call) => Promise<Response>;
type Snapshot = ReturnType<typeof snapshot>;

/** One request and its answer. */
class Exchange {
  readonly #send: Send;

  constructor(
    private readonly watcher: Watcher,
    private readonly transport: Transport,
    private readonly call: Call,
    /** The redirects that led here. After one, the write has reached a service, whatever happens next. */
    private readonly hops: number,
  ) {
    this.#send = watcher.begin(call.target);
  }

  run(): Promise<Response> {
    const { write, hold, inspect } = this.#send;
    if (!write) return this.#deliver(this.call);
    let own: Snapshot;
    let described: Described | Promise<Described>;
    try {
      own = snapshot(this.call);
      const header = (name: string): string | undefined => getField(own.init.headers, name);
      described = describeCall(own, { target: own.target, provider: this.#send.provider, header });
    } catch {
      // A bad header, a locked stream, a used Request: fetch has its own error for each.
      return this.#deliver(this.call);
    }
    return hold || inspect ? this.#hold(own, described) : this.#pass(own, described);
  }

  async #pass(own: Snapshot, described: Described | Promise<Described>): Promise<Response> {
    const tell = ({ content }: Described): void => this.#send.describe(content);
    // A body that cannot be read fails the fetch too, and is reported there.
    const told = described instanceof Promise ? described.then(tell, () => {}) : tell(described);
    return this.#deliver(isStream(own.init.body) ? own : this.call, told);
  }

  async #hold(own: Snapshot, describing: Described | Promise<Described>): Promise<Response> {
    const send = this.#send;
    const signal = optionOf(own, "signal");
    const described =
      describing instanceof Promise
        ? await orAbort(describing, signal).catch((error: unknown) => {
            throw this.#failed(signal?.aborted ? error : fetchFailed(error as Error), false);
          })
        : describing;
    if (signal?.aborted) throw this.#failed(signal.reason, false);

    let key: string | undefined;
    if (send.hold) key = await this.#admit(described, signal);
    else send.describe(described.content);

    const follow = (optionOf(own, "redirect") ?? "follow") === "follow";
    const request = requestOf(own.input);
    const spare = follow && request?.body && own.init.body == null ? keptClone(request) : undefined;
    const keyed = this.#withKey(own, described, key, follow);
    const fault = send.takeFault();
    if (fault) return this.#inject(fault, keyed);

    const response = await this.#deliver(keyed);
    const location = follow && response.status >= 300 ? locationOf(replyOf(response)) : undefined;
    if (location === undefined) return response;
    discard(response);
    const next = await nextCall(own, { status: response.status, location, hops: this.hops, spare });
    return markRedirected(await new Exchange(this.watcher, this.transport, next, this.hops + 1).run());
  }

  #admit({ content }: Described, signal: RequestInit["signal"]): Promise<string | undefined> {
    const admitted = this.#send.admit(content);
    if (!signal) return admitted;
    return orAbort(admitted, signal).catch((error: unknown) => {
      throw signal.aborted ? this.#failed(error, false) : error;
    });
  }

  #withKey(own: Snapshot, described: Described, key: string | undefined, follow: boolean): Call {
    const init = { ...own.init };
    if (follow) init.redirect = "manual";
    const header = this.#send.provider?.header;
    if (key !== undefined && header !== undefined) init.headers = withField(init.headers, header, key);
    const body = key === undefined ? undefined : described.bodyWith?.(key);
    if (body === undefined) return { ...own, init };

    // The new body is of the old one's kind, so that fetch gives it the same content type.
    const old = init.body;
    if (typeof old === "string") init.body = body;
    else if (old instanceof URLSearchParams) init.body = new URLSearchParams(body);
    else init.body = old instanceof Blob ? new Blob([body], { type: old.type }) : Buffer.from(body);
    if (getField(init.headers, "content-length") !== undefined) {
      init.headers = withField(init.headers, "content-length", String(Buffer.byteLength(body)));
    }
    return { ...own, init };
  }

  /** Sends the request, and hands its answer over. The journal hears of it once `told` has settled. */
  async #deliver(call: Call, told?: Promise<void> | void): Promise<Response> {
    const send = this.#send;
    const aborted = optionOf(call, "signal")?.aborted === true;
    const departed = send.write ? watchDepartures(call.target.url) : undefined;
    let response: Response;
    try {
      response = await this.transport(call);
    } catch (error) {
      throw this.#failed(error, departed?.() === true || !(aborted || neverLeft(error)));
    }
    departed?.();
    if (told) await told;

    const reply = replyOf(response);
    if (send.write && response.redirected && reply.status >= 400) {
      // fetch followed by itself, and does not say whether this answers the write or a GET that came after it.
      send.fail(new Error(`The request was redirected, and then answered with ${reply.status}.`), true);
      return response;
    }
    send.answer(readAnswer(send, reply, needsPeek(send, reply.status) ? await peek(response) : undefined));
    watchBody(response, send);
    return response;
  }

  async #inject(fault: RequestFault, call: Call): Promise<never> {
    if (fault.type === "refuse") throw this.#failed(fetchRefused(call.target.url), false);
    if (fault.type === "delay") {
      // The client has given up by then, and may have aborted.
      const late = { ...call, init: { ...call.init, signal: null } };
      fault.schedule(() => this.#sendUnseen(late).catch(() => {}));
      throw this.#failed(fetchTimedOut(), true);
    }
    await this.#sendUnseen(call).catch((error: unknown) => {
      throw this.#failed(error, !neverLeft(error));
    });
    await fault.after?.().catch(() => {});
    throw this.#failed(fetchCut(), true);
  }

  async #sendUnseen(call: Call): Promise<void> {
    const response = await this.transport(call);
    this.#send.unseen(readAnswer(this.#send, replyOf(response), await peek(response)));
    discard(response);
  }

  #failed(error: unknown, sent: boolean): unknown {
    this.#send.fail(error, sent || this.hops > 0);
    return error;
  }
}

// Node's fetch checks its arguments before it connects, and wraps every later failure in "fetch failed".
const BAD_ARGUMENTS = /^(Request|RequestInit|Headers\.\w+|Cannot construct a Request|Response body object)\b/;

function neverLeft(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const { name, message, cause } = error as Error;
  if (name !== "TypeError") return false;
  if (cause === undefined) return BAD_ARGUMENTS.test(message) || message.includes("to a ByteString");
  return neverConnected(cause) || (cause as Error | null)?.message === "bad port";
}

function orAbort<T>(promise: Promise<T>, signal: RequestInit["signal"]): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    void promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
