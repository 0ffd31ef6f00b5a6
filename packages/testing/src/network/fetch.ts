import type { RequestFault } from "#core";
import { answerWith, connectionRefused, type Mishap } from "./mishap.js";

type Handover = Parameters<RequestFault["fetch"]>[0];

/** Each error has the shape that Node's `fetch` gives the real thing. */
export async function fakeFetch(mishap: Mishap, handover: Handover): Promise<Response> {
  const { url, input, init, send } = handover;
  if (mishap.type === "refuse") throw fetchFailed(connectionRefused(url));
  if (mishap.type === "delay") {
    // The client has given up by then: it may have aborted, and cancelled its Request's body.
    const kept = typeof input === "object" && "clone" in input ? input.clone() : input;
    const land = async (): Promise<void> => handover.witness(await send(kept, { ...init, signal: null }));
    mishap.schedule(() => land().catch(() => {}));
    throw fetchFailed(undiciError("HeadersTimeoutError", "UND_ERR_HEADERS_TIMEOUT", "Headers Timeout Error"));
  }
  if (mishap.type === "drop" || mishap.after) await handover.witness(await send(input, init));
  await mishap.after?.();
  if (mishap.type === "drop")
    throw fetchFailed(undiciError("SocketError", "UND_ERR_SOCKET", "other side closed"));
  const { body, ...head } = answerWith(mishap.status);
  const response = new Response(body, { status: mishap.status, ...head });
  return Object.defineProperty(response, "url", { value: url.href });
}

function fetchFailed(cause: Error): Error {
  return new TypeError("fetch failed", { cause });
}

function undiciError(name: string, code: string, message: string): Error {
  return Object.assign(new Error(message), { name, code });
}
