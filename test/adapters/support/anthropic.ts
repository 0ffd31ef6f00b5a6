import { json } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { onTestFinished } from "vitest";
import { complete, type Completion } from "../../../examples/src/model/completion.js";
import { listen, send } from "../../../examples/src/tickets/loopback.js";
import type { ChatMessage, ChatRequest, Script } from "../../support/model.js";

type Block = { type: string; tool_use_id?: string; content?: ChatMessage["content"]; is_error?: boolean };
type Body = { messages: { role: string; content: string | Block[] }[]; stream?: boolean; thread?: object };

export const REQUEST = {
  model: "scripted",
  max_tokens: 64,
  messages: [{ role: "user" as const, content: "Open a ticket." }],
};

/**
 * A scripted Messages server on loopback, and a client of it. Its script sees each request in the form of Chat
 * Completions. `cutAfter` is awaited when a reply's calls have been streamed, and cuts the stream if it gives true.
 */
export async function startAnthropic(script: Script, cutAfter?: () => Promise<boolean>) {
  const bodies: Body[] = [];
  const requests: ChatRequest[] = [];
  const server = await listen(async (request, response) => {
    const body = (await json(request)) as Body;
    // Within a thread, a request holds only the new messages.
    const last = "previous_message_id" in (body.thread ?? {}) ? requests.at(-1) : undefined;
    const earlier = last ? [...last.messages, { role: "assistant" }] : [];
    const chat = { model: "scripted", messages: [...earlier, ...body.messages.flatMap(asMessages)] };
    bodies.push(body);
    const serial = requests.push(chat);
    const message = asMessage(complete(await script(chat), "scripted", serial));
    if (!body.stream) return send(response, { status: 200, body: message });

    response.writeHead(200, { "content-type": "text/event-stream" });
    const emit = (type: string, fields?: object) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    emit("message_start", { message: { ...message, content: [], stop_reason: null } });
    for (const [index, block] of message.content.entries()) {
      const [empty, delta] =
        "input" in block
          ? [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }]
          : [{ text: "" }, { type: "text_delta", text: block.text }];
      emit("content_block_start", { index, content_block: { ...block, ...empty } });
      emit("content_block_delta", { index, delta });
      emit("content_block_stop", { index });
    }
    emit("message_delta", { delta: { stop_reason: message.stop_reason }, usage: message.usage });
    if (await cutAfter?.()) return void response.destroy();
    emit("message_stop");
    response.end();
  });
  onTestFinished(() => server.close());
  const client = new Anthropic({ baseURL: server.url, apiKey: "test", maxRetries: 0, openTelemetry: false });
  return { client, url: server.url, bodies, requests };
}

function asMessages({ role, content }: Body["messages"][number]): ChatMessage[] {
  const results = typeof content === "string" ? [] : content.filter(({ type }) => type === "tool_result");
  if (results.length === 0) return [{ role }];
  return results.map((block) => ({ role: "tool", tool_call_id: block.tool_use_id, content: block.content }));
}

function asMessage({ id, content, calls }: Completion) {
  const uses = calls.map(({ id: useId, function: { name, arguments: text } }) => ({
    type: "tool_use",
    id: useId,
    name,
    input: JSON.parse(text),
  }));
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model: "scripted",
    content: content === null ? uses : [{ type: "text", text: content }],
    stop_reason: uses.length ? "tool_use" : "end_turn",
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}
