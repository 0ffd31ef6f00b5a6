import type { Reply } from "../providers/provider.js";
import { readAnswer, type Peeked } from "./answer.js";
import type { Send, Target, Watcher } from "./watcher.js";

const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);

/** The `Location` of an answer that a client may follow. */
export function locationOf(reply: Reply): string | undefined {
  return REDIRECTS.has(reply.status) ? reply.header("location") : undefined;
}

/** Whether the Fetch standard sends the same method and body again, rather than a GET. */
export function resends({ method }: Target, status: number): boolean {
  return status >= 307 || (status !== 303 && method !== "POST");
}

/** Where each attempt's writes have been told to go next. */
const pointedTo = new WeakMap<Watcher, Set<string>>();

/**
 * Begins a request of a client that follows redirects by itself. One that goes where a write was pointed
 * never counts as unsent, since that write has reached a service.
 */
export function beginHop(watcher: Watcher, target: Target): Hop {
  const send = watcher.begin(target);
  const followed = pointedTo.get(watcher)?.delete(target.url.href) === true;
  return {
    send,
    fail: (error, sent) => send.fail(error, sent || followed),
    answer(reply, body) {
      const location = send.write ? locationOf(reply) : undefined;
      if (location !== undefined && URL.canParse(location, target.url.href)) {
        const next = new URL(location, target.url);
        next.hash = "";
        pointedTo.set(watcher, (pointedTo.get(watcher) ?? new Set<string>()).add(next.href));
      }
      send.answer(readAnswer(send, reply, body));
    },
  };
}

export interface Hop {
  send: Send;
  fail(error: unknown, sent: boolean): void;
  answer(reply: Reply, body?: Peeked): void;
}
