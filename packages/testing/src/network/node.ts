import { type ClientRequest, IncomingMessage } from "node:http";
import { Socket } from "node:net";
import { setImmediate } from "node:timers";
import type { RequestFault } from "#core";
import { answerWith, connectionRefused, type Mishap, socketError } from "./mishap.js";

type Handover = Parameters<RequestFault["node"]>[0];
type Emit = (event: string, ...args: unknown[]) => boolean;

/** Each error has the shape that `node:http` gives the real thing. */
export function fakeNode(mishap: Mishap, handover: Handover): void {
  const { request, url } = handover;
  switch (mishap.type) {
    case "refuse":
      return void request.destroy(connectionRefused(url));
    case "drop":
      return withholdAnswer(handover, mishap.after, (emit) => fail(request, emit, hangUp()));
    case "delay":
      return delay(handover, mishap.schedule);
    case "answer": {
      const instead = (emit: Emit): void => answer(request, emit, mishap.status);
      if (mishap.after) return withholdAnswer(handover, mishap.after, instead);
      // The client may be inside `end`, with its listeners still to add.
      return void setImmediate(() => request.destroyed || instead(mute(request)));
    }
  }
}

function delay(handover: Handover, schedule: (land: () => Promise<void>) => void): void {
  const { request, body } = handover;
  const timedOut = socketError("read", "ETIMEDOUT");
  if (!body) {
    // A body that is still streaming cannot be kept for later, so it lands before the timeout.
    schedule(() => Promise.resolve());
    return withholdAnswer(handover, undefined, (emit) => fail(request, emit, timedOut));
  }
  // A copy, because the request itself would keep a place in the client's pool from its own retry.
  schedule(
    () =>
      new Promise((resolve) => {
        const land = (response: IncomingMessage): void =>
          resolve(handover.witness(response).then(() => void response.resume()));
        handover
          .copy()
          .on("error", () => resolve())
          .on("response", land)
          .end(body);
      }),
  );
  handover.lose(timedOut);
  // A client that set a timeout makes its own error of it. Any other hears from the system.
  request.emit("timeout");
  setImmediate(() => request.destroy(timedOut));
}

/** Lets the request leave, and keeps its answer from the client. */
function withholdAnswer(
  handover: Handover,
  after: (() => Promise<void>) | undefined,
  instead: (emit: Emit) => void,
): void {
  const { request } = handover;
  const emit: Emit = request.emit.bind(request);
  request.emit = (event: string, ...args: unknown[]): boolean => {
    if (event !== "response") return emit(event, ...args);
    mute(request);
    void handover
      .witness(args[0] as IncomingMessage)
      .then(after)
      .then(() => instead(emit));
    return true;
  };
  handover.release();
}

/** From now on the client hears only what the returned function is given. */
function mute(request: ClientRequest): Emit {
  const emit: Emit = request.emit.bind(request);
  request.emit = () => true;
  return emit;
}

function fail(request: ClientRequest, emit: Emit, error: Error): void {
  request.destroy();
  process.nextTick(() => (emit("error", error), emit("close")));
}

function answer(request: ClientRequest, emit: Emit, statusCode: number): void {
  const { statusText, headers, body } = answerWith(statusCode);
  const response = Object.assign(new IncomingMessage(new Socket()), {
    req: request,
    httpVersion: "1.1",
    statusCode,
    statusMessage: statusText,
    headers,
    rawHeaders: Object.entries(headers).flat(),
    complete: true,
  });
  response.push(body);
  response.push(null);
  response.once("close", () => emit("close"));
  if (!emit("response", response)) response.resume();
  request.destroy();
}

function hangUp(): Error {
  return Object.assign(new Error("socket hang up"), { code: "ECONNRESET" });
}
