import type { Reply } from "../providers/provider.js";
import type { Target } from "./watcher.js";

const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);

/** The `Location` of an answer that a client may follow. */
export function locationOf(reply: Reply): string | undefined {
  return REDIRECTS.has(reply.status) ? reply.header("location") : undefined;
}

/** Whether the Fetch standard sends the same method and body again, rather than a GET. */
export function resends({ method }: Target, status: number): boolean {
  return status >= 307 || (status !== 303 && method !== "POST");
}
