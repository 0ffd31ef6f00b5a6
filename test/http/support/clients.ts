import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import axios from "axios";
import got from "got";
import ky from "ky";
import nodeFetch from "node-fetch";
import { Resend } from "resend";
import Stripe from "stripe";

export interface Settings {
  /** For the clients that are built on node:http. */
  agent?: http.Agent;
  signal?: AbortSignal;
}

/** Posts a title, reads the answer, and throws unless it is a 2xx. None of them retries by choice. */
export type Post = (url: string, title: string, settings?: Settings) => Promise<unknown>;

const headers = { "content-type": "application/json" };
const bodyOf = (title: string) => JSON.stringify({ title });
const moduleOf = (url: string) => (url.startsWith("https") ? https : http);

export const post = (url: string, body: unknown, init?: RequestInit) =>
  fetch(url, { method: "POST", headers, body: JSON.stringify(body), ...init });

export async function read(response: { ok: boolean; status: number; json(): Promise<unknown> }) {
  const body = await response.json();
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return body;
}

export function responseTo(request: ClientRequest) {
  return new Promise<IncomingMessage>((resolve, reject) =>
    request.on("response", resolve).on("error", reject),
  );
}

export async function answerTo(request: ClientRequest): Promise<unknown> {
  const response = await responseTo(request);
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
  return JSON.parse(body);
}

export function stripeAt(url: string, config: Stripe.StripeConfig = {}) {
  const { hostname: host, port, protocol } = new URL(url);
  const scheme = protocol === "https:" ? "https" : "http";
  return new Stripe("sk_test_local", {
    host,
    port,
    protocol: scheme,
    telemetry: false,
    maxNetworkRetries: 0,
    ...config,
  });
}

export const overFetch = {
  fetch: (url, title, { signal } = {}) => post(`${url}/v1/things`, { title }, { signal }).then(read),
  "fetch with a URL": (url, title, { signal } = {}) =>
    fetch(new URL("/v1/things", url), {
      method: "post",
      headers: new Headers(headers),
      body: bodyOf(title),
      signal,
    }).then(read),
  "fetch with a Request": (url, title, { signal } = {}) =>
    fetch(new Request(`${url}/v1/things`, { method: "POST", headers, body: bodyOf(title), signal })).then(
      read,
    ),
  ky: (url, title, { signal } = {}) =>
    ky.post(`${url}/v1/things`, { json: { title }, signal, timeout: false }).json(),
} satisfies Record<string, Post>;

export const overHttp = {
  "node:http": (url, title, settings) =>
    answerTo(
      moduleOf(url)
        .request(`${url}/v1/things`, { method: "POST", headers, ...settings })
        .end(bodyOf(title)),
    ),
  axios: async (url, title, { agent, signal } = {}) =>
    (
      await axios.post(
        `${url}/v1/things`,
        { title },
        { httpAgent: agent, httpsAgent: agent, signal, proxy: false },
      )
    ).data,
  got: (url, title, { agent, signal } = {}) =>
    got
      .post(`${url}/v1/things`, {
        json: { title },
        retry: { limit: 0 },
        agent: { http: agent, https: agent as https.Agent },
        signal,
      })
      .json(),
  "node-fetch": (url, title, settings) =>
    nodeFetch(`${url}/v1/things`, { method: "POST", headers, body: bodyOf(title), ...settings }).then(read),
} satisfies Record<string, Post>;

export const sdks = {
  stripe: (url, title, { agent } = {}) =>
    stripeAt(url, { httpAgent: agent }).customers.create({ name: title }),
  "stripe over fetch": (url, title) =>
    stripeAt(url, { httpClient: Stripe.createFetchHttpClient() }).customers.create({ name: title }),
  resend: async (url, title) => {
    const email = { from: "a@example.com", to: "b@example.com", subject: title, text: "Hello" };
    const { data, error } = await new Resend("re_local", { baseUrl: url }).emails.send(email);
    if (error) throw new Error(error.message);
    return data;
  },
} satisfies Record<string, Post>;

export const plainClients = Object.entries<Post>({ ...overFetch, ...overHttp });
export const allClients = [...plainClients, ...Object.entries<Post>(sdks)];
/** One of each transport. */
export const transports = Object.entries<Post>({
  fetch: overFetch.fetch,
  "node:http": overHttp["node:http"],
});
