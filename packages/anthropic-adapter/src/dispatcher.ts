import { ConfigError } from "#core";
import { allEnded, answer, type Fields, isObject, register, type Registry, textOrNone } from "#kit";
import { notedContent, toContent } from "./content.js";
import type { ContextArgument, ContextOf, Guard, Handlers } from "./core-types.js";

interface ToolResult {
  type: "tool_result";
  tool_use_id: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- a handler's own blocks, which must fit the beta API and the plain one
  content: string | any[];
  is_error?: boolean;
}

interface Answers {
  role: "user";
  content: ToolResult[];
}

/** Runs a model's tool calls, in parallel, and answers each under its own id and in the model's order. */
export interface Dispatcher<Context = unknown> {
  /** Takes a reply of the Messages API, and gives the messages to append: one with every result, or none. */
  messages<Message extends { content: string | readonly object[] }>(
    message: Message,
    ...context: ContextArgument<Context>
  ): Promise<Answers[]>;
}

/** For a hand-written loop: runs the tool calls of a model's reply, and gives the answers to send back. */
export function createDispatcher<Args, Functions>(
  guard: Guard,
  handlers: Handlers<Args, Functions>,
): Dispatcher<ContextOf<Functions>> {
  const registry = register(guard, handlers);
  return { messages: (message, ...[context]) => dispatch(registry, message, context) };
}

async function dispatch(registry: Registry, message: unknown, context: unknown): Promise<Answers[]> {
  if (isObject(message) && typeof message.content === "string") return [];
  if (!isObject(message) || !Array.isArray(message.content)) {
    throw new ConfigError("dispatcher.messages takes one whole reply, which has a `content` array.");
  }
  const blocks = message.content.filter(isObject);
  const cutOff = message.stop_reason === "max_tokens" ? blocks.at(-1) : undefined;
  const resultOf = async (block: Fields): Promise<ToolResult> => {
    let failed = false;
    const call = {
      id: block.id as string,
      name: textOrNone(block.name) ?? "",
      input: JSON.stringify(block.input) ?? "",
      custom: false,
      cutOff: block === cutOff,
      message,
      messageId: textOrNone(message.id),
      onError: () => void (failed = true),
    };
    const content = toContent(await answer(registry, call, context, notedContent));
    return { type: "tool_result", tool_use_id: call.id, content, ...(failed ? { is_error: true } : {}) };
  };
  const content = await allEnded(blocks.filter(({ type }) => type === "tool_use").map(resultOf));
  return content.length > 0 ? [{ role: "user", content }] : [];
}
