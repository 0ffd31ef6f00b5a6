import { createParser } from "eventsource-parser";
import { type Line, MAX_LINE_BYTES } from "../wire/lines.js";

/** How an event stream that broke off is taken up again. */
export interface Resumption {
  lastEventId: string | undefined;
  retryMs: number;
}

export function isEventStream({ headers }: Response): boolean {
  return headers.get("content-type")?.includes("text/event-stream") === true;
}

/** The messages in an answer, whether it is JSON or an event stream. Throws if it breaks off or is too long. */
export async function* messagesIn(response: Response, resumption: Resumption): AsyncGenerator<Line> {
  const isStream = isEventStream(response);
  const events: string[] = [];
  const parser = createParser({
    onEvent({ id, event = "message", data }) {
      resumption.lastEventId = id ?? resumption.lastEventId;
      if (event === "message") events.push(data);
    },
    onRetry: (ms) => (resumption.retryMs = ms),
  });
  let [json, unread] = ["", 0];
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    if (isStream) parser.feed(chunk);
    else json += chunk;
    unread = events.length > 0 ? 0 : unread + chunk.length;
    if (unread > MAX_LINE_BYTES) throw new RangeError("The answer is too long.");
    yield* asLines(events.splice(0));
  }
  yield* asLines([json]);
}

/** In JSON, a line break can only stand between two tokens. */
function asLines(texts: string[]): Line[] {
  return texts
    .map((text) => ({ text: text.replace(/[\r\n]+/g, " ").trim() }))
    .filter(({ text }) => text !== "");
}
