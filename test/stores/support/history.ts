import type { Guard } from "onceward";

// What the fixtures hold was written by these tools, and every later release must answer the same calls from it.

const CENTURY = 100 * 365 * 86_400_000;

export const RECEIPT = { id: 9007199254740993n, at: new Date(0), tags: new Set(["é", "😀"]) };
export const SETTLED = { id: "settled", thread: "chat", tenant: "acme" };

/** The tools of the fixtures, each of which runs `body` as its effect. */
export function toolsOf(guard: Guard, body: (tool: string) => unknown) {
  const write = (name: string, options: Parameters<Guard["write"]>[2] = {}) =>
    guard.write(name, (..._args: unknown[]) => body(name), { retentionMs: CENTURY, ...options });
  return {
    refund: write("refund", { ignoreArgs: ["note"] }),
    subscribe: write("subscribe", { scope: "thread" }),
    welcome: write("welcome", { scope: "global", storeResult: false }),
    decline: write("decline"),
    email: write("email"),
    ticket: write("ticket", { effects: "http" }),
  };
}
