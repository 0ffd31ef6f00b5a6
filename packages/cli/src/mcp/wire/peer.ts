import { randomUUID } from "node:crypto";
import { NoEffectError } from "#core";
import type { Fields } from "#kit";
import { withText } from "./json-text.js";
import type { Message } from "./message.js";

export type Send = (message: Message) => Promise<void>;

interface Waiter {
  resolve(response: Message): void;
  reject(error: Error): void;
}

/** The host or the server, with the requests to it whose answers the proxy itself awaits. */
export class Peer {
  readonly send: Send;
  private readonly waiting = new Map<unknown, Waiter>();
  private isClosed = false;

  constructor(send: Send) {
    this.send = send;
  }

  /** A request keeps its id, unless its sender has given up on one that had it, and which is still under way. */
  forward(request: Message): Promise<Message> {
    if (this.isClosed)
      return Promise.reject(new NoEffectError("The call was not sent, since the server has stopped."));
    if (this.waiting.has(request.id)) {
      const id = ownId();
      return this.forward({ ...request, id, text: withText(request.text, ["id"], JSON.stringify(id)) });
    }
    return new Promise((resolve, reject) => {
      this.waiting.set(request.id, { resolve, reject });
      void this.send(request);
    });
  }

  ask(method: string, params: Fields): Promise<Message> {
    const request = { jsonrpc: "2.0", id: ownId(), method, params };
    return this.forward({ ...request, text: JSON.stringify(request) });
  }

  /** False if the message answers nothing that is awaited here. */
  settle(message: Message): boolean {
    const waiter = message.method === undefined ? this.take(message.id) : undefined;
    waiter?.resolve(message);
    return waiter !== undefined;
  }

  fail(id: unknown, error: Error): boolean {
    const waiter = this.take(id);
    waiter?.reject(error);
    return waiter !== undefined;
  }

  close(error: Error): void {
    this.isClosed = true;
    for (const id of this.waiting.keys()) this.fail(id, error);
  }

  private take(id: unknown): Waiter | undefined {
    const waiter = this.waiting.get(id);
    this.waiting.delete(id);
    return waiter;
  }
}

function ownId(): string {
  return `onceward-${randomUUID()}`;
}
