import { ConfigError, identify, sha256 } from "#core";
import { at, idOf, isObject } from "#kit";

/** So that a run can be found by eye. The digest after it is what tells runs apart. */
const SHOWN_ID = 64;

/**
 * The run of a chat request, from the body that `useChat` sends: its last user message, in the chat's thread.
 * `regenerate()` and an approval are the same run. An edited message keeps its id, and is a new run all the same.
 */
export function chatRun(body: unknown): { id: string; thread: string } {
  const thread = idOf(at(body, "id"));
  const messages = at(body, "messages") ?? [at(body, "message")];
  const message: unknown = Array.isArray(messages)
    ? messages.findLast((each) => at(each, "role") === "user")
    : undefined;
  const id = idOf(at(message, "id"));
  if (thread === undefined || id === undefined) {
    const lacking = thread === undefined ? "chat `id`" : "user message with an `id`";
    throw new ConfigError(
      `chatRun found no ${lacking} in the request. Give it the parsed body that useChat sends, ` +
        "{ id, messages }, with the messages as they are before convertToModelMessages.",
    );
  }
  const parts = at(message, "parts");
  const said = Array.isArray(parts) ? parts.map(contentOf) : at(message, "content");
  const digest = sha256(
    identify("chatRun", [thread, id, said]).canonical ?? JSON.stringify([thread, id, said]),
  );
  return { id: `${id.slice(0, SHOWN_ID)}-${digest.slice(0, 24)}`, thread };
}

/** Without the state and metadata that a part may gain when it is stored and loaded. */
function contentOf(part: unknown): unknown {
  return isObject(part) ? [part.type, part.text, part.url, part.data] : part;
}
