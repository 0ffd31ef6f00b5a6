import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Arrival, Fault } from "./faults.js";
import type { Claim, Ledger, Payload } from "./ledger.js";
import { type Answer, send } from "./loopback.js";

/** Marks an answer that repeats an earlier one. */
export const REPLAY_HEADER = "Idempotent-Replayed";

interface Parts {
  ledger: Ledger;
  keys: boolean;
  /** Told of each valid `POST /tickets`; says what goes wrong with it. */
  arrive: (arrival: Arrival) => Fault;
}

export function routes({
  ledger,
  keys,
  arrive,
}: Parts): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  // In memory, so that a restart frees the keys of requests that it cut short.
  const inProgress = new Set<string>();

  async function create(arrival: Arrival, fault: Fault): Promise<Answer> {
    if (fault.fail) {
      arrival.outcome = "failed";
      return { ...problem(fault.fail.status, "injected_failure", "Nothing was done."), ...fault.fail };
    }
    const claim: Claim | undefined =
      keys && arrival.key ? { caller: arrival.headers.authorization ?? "", key: arrival.key } : undefined;
    const lock = claim && JSON.stringify(claim);
    if (lock && inProgress.has(lock)) {
      arrival.outcome = "in_progress";
      return problem(409, "in_progress", "The first request with this key is still in progress.");
    }
    if (fault.beforeCommit) {
      if (lock) inProgress.add(lock);
      try {
        await fault.beforeCommit();
      } finally {
        if (lock) inProgress.delete(lock);
      }
    }
    const commit = ledger.commit(arrival.payload, claim);
    arrival.outcome = commit.outcome;
    if (commit.outcome === "mismatch") {
      return problem(422, "key_mismatch", "This key was used with another payload.");
    }
    arrival.ticketId = commit.ticket.id;
    await fault.afterCommit?.();
    const headers = commit.outcome === "replayed" ? { [REPLAY_HEADER]: "true" } : undefined;
    return { status: 201, body: commit.ticket, headers };
  }

  async function post(request: IncomingMessage): Promise<Answer | undefined> {
    const payload = parsePayload(await text(request));
    if (!payload) return problem(400, "invalid_ticket", 'Send a JSON object with a non-empty "title".');
    const { headers } = request;
    const arrival: Arrival = {
      payload,
      key: headers["idempotency-key"]?.toString(),
      headers,
      dropped: false,
    };
    const fault = arrive(arrival);
    const answer = await create(arrival, fault);
    arrival.dropped = fault.drop === true;
    return arrival.dropped ? undefined : answer;
  }

  function search(query: URLSearchParams): Answer {
    const matches = ledger
      .tickets()
      .filter((ticket) => [...query].every(([field, value]) => String(ticket[field]) === value));
    return { status: 200, body: matches };
  }

  async function route(request: IncomingMessage): Promise<Answer | undefined> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://127.0.0.1");
    const line = `${request.method} ${pathname}`;
    if (line === "POST /tickets") return post(request);
    if (line === "GET /tickets") return search(searchParams);
    const [, method, id] = /^(GET|DELETE) \/tickets\/(\d+)$/.exec(line) ?? [];
    if (!method) return problem(404, "not_found", `No route for ${line}.`);
    const ticket =
      method === "GET" ? ledger.tickets().find((each) => each.id === Number(id)) : ledger.cancel(Number(id));
    return ticket ? { status: 200, body: ticket } : problem(404, "not_found", `No ticket ${id}.`);
  }

  return async (request, response) => {
    const answer = await route(request);
    if (answer) send(response, answer);
    else response.destroy();
  };
}

function parsePayload(body: string): Payload | undefined {
  try {
    const payload = JSON.parse(body) as Partial<Payload> | null;
    return typeof payload?.title === "string" && payload.title ? (payload as Payload) : undefined;
  } catch {
    return undefined;
  }
}

function problem(status: number, code: string, message: string): Answer {
  return { status, body: { error: { code, message } } };
}
