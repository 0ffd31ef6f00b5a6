import { STATUS_CODES } from "node:http";
import { constants } from "node:os";

/** What can befall one request. */
export type Mishap =
  /** It never leaves, and the client sees a refused connection. */
  | { type: "refuse" }
  /** It leaves. Once it has been answered and `after` has settled, the client sees a cut socket. */
  | { type: "drop"; after?: () => Promise<void> }
  /** The client sees a timeout now. `schedule` is given the function that really sends it. */
  | { type: "delay"; schedule: (land: () => Promise<void>) => void }
  /** The client gets this status. With `after` the request lands first; without, it never leaves. */
  | { type: "answer"; status: number; after?: () => Promise<void> };

/** The id of a request that was answered in the service's place, by which the trace shows it. */
export const INJECTED = "onceward-fault-check";

export function answerWith(status: number): {
  statusText: string;
  headers: Record<string, string>;
  body: string;
} {
  const statusText = STATUS_CODES[status] ?? "";
  const body = JSON.stringify({ error: { message: statusText }, message: statusText });
  const headers = {
    "content-type": "application/json",
    "content-length": String(body.length),
    // A client that obeys it need not slow the check down.
    "retry-after": "0",
    "x-request-id": INJECTED,
  };
  return { statusText, headers, body };
}

/** As Node gives it to a client of any protocol. */
export function socketError(syscall: string, code: keyof typeof constants.errno, detail = ""): Error {
  return Object.assign(new Error(`${syscall} ${code}${detail}`), {
    errno: -constants.errno[code],
    code,
    syscall,
  });
}

export function connectionRefused(url: URL): Error {
  const address = url.hostname.replace(/^\[(.*)\]$/, "$1");
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  return Object.assign(socketError("connect", "ECONNREFUSED", ` ${address}:${port}`), { address, port });
}
