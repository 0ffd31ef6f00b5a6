export interface ToolCall {
  name: string;
  /** A string is sent as it is, so a script can send malformed JSON. */
  args: unknown;
  /** Default: a new id, as a real model mints. */
  id?: string;
}

/** What the model says: text, tool calls, or both under a chosen message id. */
export type Reply = string | ToolCall | ToolCall[] | { id?: string; content?: string; toolCalls: ToolCall[] };

export interface Completion {
  id: string;
  model: string;
  content: string | null;
  calls: { id: string; type: "function"; function: { name: string; arguments: string } }[];
}

const USAGE = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

/** `serial` numbers the request, and makes the ids that the script left out. */
export function complete(reply: Reply, model: string, serial: number): Completion {
  const { id = `chatcmpl-${serial}`, content = null, toolCalls } = expand(reply);
  const calls = toolCalls.map(({ name, args, id: callId }, index) => ({
    id: callId ?? `call_${serial}_${index + 1}`,
    type: "function" as const,
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  return { id, model, content, calls };
}

export function asBody({ id, model, content, calls }: Completion): object {
  const message = {
    role: "assistant",
    content,
    refusal: null,
    ...(calls.length ? { tool_calls: calls } : {}),
  };
  const choice = { index: 0, message, logprobs: null, finish_reason: finishReason(calls) };
  return { id, object: "chat.completion", created: 0, model, choices: [choice], usage: USAGE };
}

/** Text and arguments arrive in pieces, so a client has to join them as it does for a real model. */
export function asChunks({ id, model, content, calls }: Completion): object[] {
  const chunk = (delta: object, finish: string | null = null): object => ({
    id,
    object: "chat.completion.chunk",
    created: 0,
    model,
    choices: [{ index: 0, delta, logprobs: null, finish_reason: finish }],
  });
  return [
    chunk({ role: "assistant", content: content === null ? null : "" }),
    ...pieces(content ?? "").map((piece) => chunk({ content: piece })),
    ...calls.flatMap((call, index) => [
      chunk({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: "" } }] }),
      ...pieces(call.function.arguments).map((piece) =>
        chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
      ),
    ]),
    chunk({}, finishReason(calls)),
  ];
}

function expand(reply: Reply): { id?: string; content?: string; toolCalls: ToolCall[] } {
  if (typeof reply === "string") return { content: reply, toolCalls: [] };
  return "toolCalls" in reply ? reply : { toolCalls: [reply].flat() };
}

function finishReason(calls: Completion["calls"]): string {
  return calls.length ? "tool_calls" : "stop";
}

function pieces(text: string): string[] {
  return text.match(/.{1,12}/gsu) ?? [];
}
