import { createHash } from "node:crypto";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { type Answer, send } from "../../tickets/loopback.js";
import { type Books, orderIn } from "./books.js";

interface Api {
  /** The request's idempotency key, if the service honours one. */
  key?(request: IncomingMessage, body: string): unknown;
  /** The answer to a write. */
  made(id: number, body: string): object;
}

const APIS = {
  stripe: { key: ({ headers }) => headers["idempotency-key"], made: (id) => ({ id: `re_${id}` }) },
  zendesk: { key: ({ headers }) => headers["idempotency-key"], made: (id) => ({ ticket: { id } }) },
  github: { made: (number) => ({ number }) },
  sqs: {
    key: (_, body) => JSON.parse(body).MessageDeduplicationId,
    made: (id, body) => ({
      MessageId: `msg_${id}`,
      MD5OfMessageBody: createHash("md5").update(JSON.parse(body).MessageBody).digest("hex"),
    }),
  },
} satisfies Record<string, Api>;

const refusal = (status: number, message: string): Answer => ({
  status,
  body: { message, error: { message } },
});

/** One write endpoint of a service. A GET lists what it has made, as GitHub's issues. */
export function apiServer(service: keyof typeof APIS, books: Books): Server {
  const api: Api = APIS[service];
  const answers = new Map<unknown, Answer>();
  return serve((request, body) => {
    if (request.method === "GET") {
      const issues = books.entriesOf(service).map(({ id, order }) => ({ number: id, body: order }));
      return { status: 200, body: issues };
    }
    const order = orderIn(body);
    const fault = books.faultFor(service, order);
    if (fault === "rate_limited") return refusal(429, "Too many requests");
    if (fault === "unavailable") return refusal(503, "Service unavailable");

    const key = api.key?.(request, body);
    const answer = answers.get(key) ?? { status: 200, body: api.made(books.commit(service, order).id, body) };
    if (key) answers.set(key, answer);
    if (fault === "late_error") return refusal(503, "Service unavailable");
    return fault === "lost" ? undefined : answer;
  });
}

/** Sentry, an OAuth token endpoint and a log collector. */
export function asideServer(books: Books): Server {
  return serve(({ url = "" }) => {
    books.count(/envelope|token|logs/.exec(url)?.[0] ?? url);
    return { status: 200, body: { access_token: "local", expires_in: 3600 } };
  });
}

/** No answer drops the connection. */
function serve(answer: (request: IncomingMessage, body: string) => Answer | undefined): Server {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const given = answer(request, await text(request));
    if (given) send(response, given);
    else response.destroy();
  }
  return createServer({ keepAliveTimeout: 0 }, (request, response) => {
    handle(request, response).catch((error: unknown) => send(response, refusal(400, String(error))));
  });
}
