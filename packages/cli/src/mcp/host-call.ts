import { isDeepStrictEqual } from "node:util";
import { type Arguments, argumentsOf, at } from "#kit";
import { textAt } from "./wire/json-text.js";
import type { Message } from "./wire/message.js";

/** A `tools/call` from the host, from its arrival until its outcome is stored. */
export class HostCall {
  readonly request: Message;
  readonly name: string;
  readonly args: Arguments;
  /** The host has given up on it. */
  cancelled = false;
  /** Once it has been sent on: whether a cancellation is kept from the server. */
  held: boolean | undefined;
  /** The host has its answer, which may be only a task's handle. */
  answered = false;
  /** The host has its outcome, which may not be stored yet. */
  concluded = false;

  constructor(request: Message) {
    const args = at(request.params, "arguments");
    this.request = request;
    this.name = String(at(request.params, "name"));
    this.args =
      args == null ? argumentsOf({}, "{}") : argumentsOf(args, textAt(request.text, "params", "arguments"));
  }

  repeats(other: HostCall): boolean {
    return this.name === other.name && isDeepStrictEqual(this.args.exactArgs, other.args.exactArgs);
  }
}
