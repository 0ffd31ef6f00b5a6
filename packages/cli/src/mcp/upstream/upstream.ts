import type { Line } from "../wire/lines.js";
import type { Message } from "../wire/message.js";

/** The server behind the proxy. */
export interface Upstream {
  /** Never rejects. */
  send(message: Message): Promise<void>;
  /** Resolves if the server ends by itself, once all that it said has been heard. */
  readonly ended: Promise<{ how: string; exitCode: number }>;
  /** Gives it time to end by itself, until `hurry` resolves. */
  close(hurry: Promise<unknown>): Promise<void>;
}

export interface Listener {
  hear(line: Line): Promise<void>;
  /** A request will get no answer. The error is `AnswerLost`, or a `NoEffectError` if it was not carried out. */
  unanswered(request: Message, error: Error): Promise<void>;
  inputSchemaOf(tool: string): unknown;
}
