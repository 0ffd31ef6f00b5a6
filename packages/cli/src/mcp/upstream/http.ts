import { ConfigError, NoEffectError, pause, within } from "#core";
import { at, textOrNone } from "#kit";
import { AnswerLost } from "#mcp";
import { withText } from "../wire/json-text.js";
import { type Line, MAX_LINE_MIB } from "../wire/lines.js";
import { idText, isRequest, type Message, parseMessage, versionOf } from "../wire/message.js";
import { mirroredHeaders, withoutValues } from "./headers.js";
import { isEventStream, messagesIn, type Resumption } from "./http-body.js";
import type { Listener, Upstream } from "./upstream.js";

const RETRY_MS = 1000;
/** Tries in a row that bring nothing, before an answer's stream is given up. */
const MAX_RESUMES = 3;
const MAX_REDIRECTS = 5;
const GOODBYE_MS = 500;
/** Failures of `fetch` that come before a byte of the request has left. */
const NEVER_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY/;

const HANDSHAKE: ReadonlySet<unknown> = new Set(["initialize", "notifications/initialized"]);

type Hear = (line: Line) => Promise<void>;

/** A URL may hold a token, so no message shows more of it than its origin. */
export function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ConfigError("--url must be a full http:// or https:// URL.");
  if (url.username || url.password)
    throw new ConfigError("--url cannot hold credentials. Give them with --header.");
  return url;
}

/** A Streamable HTTP server. It never sends a request twice, unless the server has said that it did not take it. */
export class HttpUpstream implements Upstream {
  readonly ended = new Promise<never>(() => {});
  private readonly url: URL;
  private readonly headers: Headers;
  private readonly listener: Listener;
  private readonly closing = new AbortController();
  /** The requests under way that are cancelled by hanging up, as they are since protocol 2026-07-28. */
  private readonly hangUps = new Map<unknown, AbortController>();
  /** The host's own, to open another session with. */
  private readonly handshake = new Map<unknown, Message>();
  /** What follows a handshake waits for it, since only its answer names the session. */
  private ready: Promise<void> = Promise.resolve();
  private session: string | undefined;
  private version: string | undefined;

  constructor(url: URL, headers: Headers, listener: Listener) {
    this.url = url;
    this.headers = headers;
    this.listener = listener;
  }

  async send(message: Message): Promise<void> {
    const { method, params } = message;
    if (method === "notifications/cancelled") {
      const hangUp = this.hangUps.get(at(params, "requestId"));
      if (hangUp ?? versionOf(message)) return hangUp?.abort();
    }
    // An answer is never held back: the server may be waiting for it in the midst of the handshake.
    const sent = (method === undefined ? Promise.resolve() : this.ready).then(() => this.relay(message));
    if (!HANDSHAKE.has(method)) return;
    this.handshake.set(method, message);
    this.ready = sent;
  }

  async close(): Promise<void> {
    this.closing.abort();
    if (this.session) await within(GOODBYE_MS, this.fetch({ method: "DELETE", signal: null }));
  }

  private async relay(message: Message): Promise<void> {
    const hangUp = new AbortController();
    if (isRequest(message) && versionOf(message)) this.hangUps.set(message.id, hangUp);
    try {
      const { session } = this;
      let response = await this.post(message, hangUp.signal);
      if (response.status === 404 && session && isRequest(message) && !HANDSHAKE.has(message.method)) {
        await response.body?.cancel();
        await this.renew(session);
        response = await this.post(message, hangUp.signal);
      }
      await this.read(message, response, (line) => this.listener.hear(line));
    } catch (error) {
      if (!hangUp.signal.aborted) await this.listener.unanswered(message, this.explain(error));
    } finally {
      if (this.hangUps.get(message.id) === hangUp) this.hangUps.delete(message.id);
    }
  }

  private async post(message: Message, signal: AbortSignal | null): Promise<Response> {
    const opens = message.method === "initialize";
    const mirrored = mirroredHeaders(message, (tool) => this.listener.inputSchemaOf(tool));
    const headers = [["content-type", "application/json"], ...mirrored] satisfies [string, string][];
    const response = await this.fetch({ method: "POST", body: message.text, signal }, headers, opens);
    if (opens && response.ok) this.session = response.headers.get("mcp-session-id") ?? undefined;
    return response;
  }

  /** Passes on all that comes in answer to a message. Throws if it is a request, and that leaves it unanswered. */
  private async read(message: Message, first: Response, hear: Hear): Promise<void> {
    if (!first.ok) return hear({ text: await this.rejection(message, first) });
    if (message.method === "notifications/initialized") void this.listen();
    const resumption: Resumption = { lastEventId: undefined, retryMs: RETRY_MS };
    let response: Response | undefined = first;
    for (let fruitless = 0; fruitless <= MAX_RESUMES; fruitless++) {
      const { lastEventId } = resumption;
      try {
        for await (const line of response ? messagesIn(response, resumption) : []) {
          const { id, method, result } = parseMessage(line.text) ?? {};
          const answers = method === undefined && id === message.id;
          if (answers && message.method === "initialize")
            this.version = textOrNone(at(result, "protocolVersion"));
          await hear(line);
          if (answers) return;
        }
      } catch (error) {
        if (error instanceof RangeError)
          throw new AnswerLost(`The server's answer is over ${MAX_LINE_MIB} MiB.`);
      }
      if (!isRequest(message)) return;
      if (resumption.lastEventId === undefined) break;
      if (resumption.lastEventId !== lastEventId) fruitless = 0;
      await pause(resumption.retryMs, this.closing.signal);
      response = await this.openStream(resumption).catch(() => undefined);
    }
    throw new AnswerLost("The connection to the server ended before its answer.");
  }

  /** The server's own error for a request that it turned away. Throws where it gave none. */
  private async rejection(message: Message, response: Response): Promise<string> {
    const { status } = response;
    const said = `${this.url.origin} answered with HTTP ${status}`;
    const body = await response.text().catch(() => "");
    if (status >= 500 || status === 408 || status === 303) throw new AnswerLost(`${said}.`);
    const answer = parseMessage(withoutValues(body, this.headers).replace(/[\r\n]+/g, " "));
    if (status === 401 || status === 403)
      throw new NoEffectError(`${said}. Check the credentials in --header.`);
    if (!isRequest(message) || typeof at(answer?.error, "code") !== "number")
      throw new NoEffectError(`${said}. Check that --url is a Streamable HTTP endpoint.`);
    return withText(withText(answer?.text ?? "", ["jsonrpc"], '"2.0"'), ["id"], idText(message));
  }

  /** The host speaks stdio, and would never know that its session has expired. */
  private renew(expired: string): Promise<void> {
    const shakeHands = async (): Promise<void> => {
      if (this.session !== expired) return;
      for (const message of this.handshake.values())
        await this.read(message, await this.post(message, null), async () => {});
    };
    // If it fails, the request is turned away again, and tells of that.
    return (this.ready = this.ready.then(shakeHands).catch(() => {}));
  }

  /** Keeps open the stream on which a session's server speaks unasked, if it has one. */
  private async listen(): Promise<void> {
    const { session, closing } = this;
    const resumption: Resumption = { lastEventId: undefined, retryMs: RETRY_MS };
    while (!closing.signal.aborted && this.session === session) {
      try {
        const response = await this.openStream(resumption);
        if (!response) return;
        for await (const line of messagesIn(response, resumption)) await this.listener.hear(line);
      } catch {
        // The server may be restarting.
      }
      await pause(resumption.retryMs, closing.signal);
    }
  }

  private async openStream({ lastEventId }: Resumption): Promise<Response | undefined> {
    const headers: [string, string][] = lastEventId === undefined ? [] : [["last-event-id", lastEventId]];
    const response = await this.fetch({ method: "GET", signal: this.closing.signal }, headers);
    if (response.ok && isEventStream(response)) return response;
    await response.body?.cancel();
    return undefined;
  }

  /** A redirect is followed only within the origin, so that the user's headers go nowhere else. */
  private async fetch(
    init: RequestInit,
    own: [string, string][] = [],
    sessionless = false,
  ): Promise<Response> {
    const headers = new Headers(this.headers);
    headers.set("accept", "application/json, text/event-stream");
    if (this.session && !sessionless) headers.set("mcp-session-id", this.session);
    if (this.version && !sessionless) headers.set("mcp-protocol-version", this.version);
    for (const [name, value] of own) headers.set(name, value);
    for (let [url, hops] = [this.url, 0]; ; hops++) {
      const response = await fetch(url, { ...init, headers, redirect: "manual" });
      if ((response.status !== 307 && response.status !== 308) || hops === MAX_REDIRECTS) return response;
      url = new URL(response.headers.get("location") ?? "", url);
      if (url.origin !== this.url.origin) return response;
      await response.body?.cancel();
    }
  }

  private explain(error: unknown): Error {
    if (error instanceof AnswerLost || error instanceof NoEffectError) return error;
    const code = textOrNone(at(error, "cause", "code")) ?? "no answer";
    return NEVER_SENT.test(code)
      ? new NoEffectError(`Cannot reach ${this.url.origin} (${code}), so nothing was sent.`)
      : new AnswerLost(`The connection to ${this.url.origin} ended before its answer (${code}).`);
  }
}
