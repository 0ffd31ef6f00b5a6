import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { complete, type Completion } from "../../../examples/src/model/completion.js";
import { listen, send } from "../../../examples/src/tickets/loopback.js";
import type { ChatMessage, ChatRequest, Script } from "../../support/model.js";

interface Item {
  type?: string;
  role?: string;
  content?: ChatMessage["content"];
  call_id?: string;
  output?: ChatMessage["content"];
}

interface ResponsesRequest {
  model: string;
  input: string | Item[];
  instructions?: string;
  tools?: { name?: string }[];
  stream?: boolean;
}

/**
 * A scripted Responses server on loopback, closed when the test ends. Its script sees each request in the form
 * of Chat Completions, so one script drives both APIs. A call to `space.name` is sent with a namespace.
 */
export async function startResponsesModel(script: Script) {
  const bodies: ResponsesRequest[] = [];
  const requests: ChatRequest[] = [];
  const server = await listen(async (request, response) => {
    const body = (await json(request)) as ResponsesRequest;
    const chat = { model: body.model, messages: asMessages(body) };
    bodies.push(body);
    const serial = requests.push(chat);
    const answer = asResponse(complete(await script(chat), body.model, serial));
    if (!body.stream) return send(response, { status: 200, body: answer });
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const [index, event] of asEvents(answer).entries()) {
      response.write(
        `event: ${event.type}\ndata: ${JSON.stringify({ ...event, sequence_number: index })}\n\n`,
      );
    }
    response.end();
  });
  onTestFinished(() => server.close());
  return { url: `${server.url}/v1`, bodies, requests };
}

function asMessages({ input, instructions }: ResponsesRequest): ChatMessage[] {
  const messages: ChatMessage[] = instructions ? [{ role: "system", content: instructions }] : [];
  for (const item of typeof input === "string" ? [{ role: "user", content: input } as Item] : input) {
    if (item.role) {
      messages.push({ role: item.role, content: item.content });
    } else if (item.type === "function_call_output") {
      messages.push({ role: "tool", tool_call_id: item.call_id, content: item.output });
    } else if (messages.at(-1)?.role !== "assistant") {
      // Parallel calls are one item each here, and one message there.
      messages.push({ role: "assistant" });
    }
  }
  return messages;
}

function asResponse({ id, model, content, calls }: Completion) {
  const status = "completed";
  const output: object[] = calls.map(({ id: callId, function: { name, arguments: text } }) => ({
    type: "function_call",
    id: `fc_${id}_${callId}`,
    call_id: callId,
    name: name.split(".").at(-1),
    ...(name.includes(".") ? { namespace: name.split(".")[0] } : {}),
    arguments: text,
    status,
  }));
  if (content !== null) {
    const parts = [{ type: "output_text", text: content, annotations: [], logprobs: [] }];
    output.unshift({ type: "message", id: `msg_${id}`, role: "assistant", status, content: parts });
  }
  const usage = { input_tokens: 0, output_tokens: 0, total_tokens: 0 };
  return { id: `resp_${id}`, object: "response", created_at: 0, model, status, output, usage };
}

function asEvents(response: ReturnType<typeof asResponse>) {
  return [
    { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
    ...response.output.flatMap((item, index) => [
      { type: "response.output_item.added", output_index: index, item },
      { type: "response.output_item.done", output_index: index, item },
    ]),
    { type: "response.completed", response },
  ];
}
