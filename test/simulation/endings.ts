import { EventEmitter } from "node:events";
import { ambient } from "../../packages/core/src/base/ambient.js";
import { noteWrite } from "../../packages/core/src/sockets/socket.js";

const APOLOGY = "Sorry, no luck.";
const reword = () => Promise.reject(Object.assign(new Error("Please try again"), { code: "REWORDED" }));

/** What a tool makes of an error, and the options that go with that. */
export const ENDINGS = {
  thrown: { handle: (error) => Promise.reject(error) },
  returned: { handle: (error) => ({ ok: false, error }) },
  "returned as text": { handle: () => "Error: it did not work" },
  "returned in its own words": {
    handle: () => APOLOGY,
    options: { isError: (result) => result === APOLOGY },
  },
  reworded: { handle: reword },
  "called failed": { handle: reword, options: { classify: ({ error }) => (error ? "failed" : undefined) } },
} satisfies Record<string, { handle(error: unknown): unknown; options?: object }>;

export type Ending = keyof typeof ENDINGS;

export function networkFault(sent: boolean) {
  const cause = Object.assign(
    new Error("simulated"),
    sent ? { code: "ECONNRESET" } : { code: "ECONNREFUSED", syscall: "connect" },
  );
  return new TypeError("fetch failed", { cause });
}

/**
 * Shows the guard a message on a socket, and gives the fault that the exchange may end in: a cut, or a reply that
 * says no. A pool writes outside its caller's async context.
 */
export function sendOnSocket(pooled: boolean) {
  const socket = Object.assign(new EventEmitter(), { writable: true, bytesRead: 0 });
  const write = () => noteWrite(socket as never, "insert");
  if (pooled) ambient.run({}, write);
  else write();
  return (cut: boolean) => {
    if (cut) socket.emit("end");
    // As with a rollback that fails too, the error's words tell nothing.
    return Object.assign(new Error("Failed query"), { code: "SIMULATED" });
  };
}
