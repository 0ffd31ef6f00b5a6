import { ConfigError } from "#core";
import { allEnded, answer, type Call, isObject, notedText, register, type Registry, toText } from "#kit";
import type { ContextOf, Guard, Handlers } from "./core-types.js";
import type { Dispatcher, OutputItem, ToolMessage } from "./dispatcher-types.js";
import { notedOutput, toOutput } from "./output.js";

/** For a hand-written loop: runs the tool calls of a model's reply, and gives the answers to send back. */
export function createDispatcher<Args, Functions>(
  guard: Guard,
  handlers: Handlers<Args, Functions>,
): Dispatcher<ContextOf<Functions>> {
  const registry = register(guard, handlers);
  return {
    chat: (message, ...[context]) => chat(registry, message, context),
    responses: (response, ...[context]) => responses(registry, response, context),
  };
}

async function chat(registry: Registry, message: unknown, context: unknown): Promise<ToolMessage[]> {
  const calls = isObject(message) ? (message.tool_calls ?? []) : undefined;
  // A completion has no calls of its own, and answering none would look like a model that made none.
  if (
    !isObject(message) ||
    !Array.isArray(calls) ||
    ["choices", "message", "output", "length"].some((key) => key in message)
  ) {
    throw new ConfigError("dispatcher.chat takes one assistant message: completion.choices[0].message.");
  }
  return allEnded(
    calls.filter(isObject).map(async (item): Promise<ToolMessage> => {
      const custom = item.type === "custom";
      const fields = custom ? item.custom : item.function;
      const call = callOf(item.id, isObject(fields) ? fields : {}, custom);
      const content = toText(await answer(registry, { ...call, message }, context, notedText));
      return { role: "tool", tool_call_id: call.id, content };
    }),
  );
}

async function responses(registry: Registry, response: unknown, context: unknown): Promise<OutputItem[]> {
  if (!isObject(response) || !Array.isArray(response.output)) {
    throw new ConfigError("dispatcher.responses takes a whole response, which has an `output` array.");
  }
  const items = response.output
    .filter(isObject)
    .filter(({ type }) => type === "function_call" || type === "custom_tool_call");
  return allEnded(
    items.map(async (item) => {
      const custom = item.type === "custom_tool_call";
      const call: Call = {
        ...callOf(item.call_id, item, custom),
        namespace: textOf(item.namespace),
        cutOff: item.status === "incomplete",
        messageId: textOf(response.id),
        message: textOf(response.id) ?? response,
      };
      return {
        type: custom ? "custom_tool_call_output" : "function_call_output",
        call_id: call.id,
        output: toOutput(await answer(registry, call, context, notedOutput)),
        // A call that a program made is answered to that program.
        ...(item.caller ? { caller: item.caller } : {}),
      } as OutputItem;
    }),
  );
}

function callOf(id: unknown, fields: Record<string, unknown>, custom: boolean): Call {
  const given = custom ? fields.input : fields.arguments;
  // Some compatible servers send the arguments already decoded.
  const input = isObject(given) ? JSON.stringify(given) : (textOf(given) ?? "");
  return { id: id as string, name: textOf(fields.name) ?? "", input, custom };
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
