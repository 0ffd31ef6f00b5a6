import { json } from "node:stream/consumers";
import { listen, send } from "../tickets/loopback.js";
import { asBody, asChunks, complete, type Reply } from "./completion.js";

export type { Reply, ToolCall } from "./completion.js";

export interface ChatMessage {
  role: string;
  content?: string | { type: string; text?: string }[] | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

/** The body of a Chat Completions request. */
export interface ChatRequest {
  model: string;
  messages: ChatMessage[];
  tools?: { type: string; function: { name: string; description?: string; parameters?: unknown } }[];
  stream?: boolean;
}

/** Decides the model's reply. If it throws, the client gets a 500. */
export type Script = (request: ChatRequest) => Reply | Promise<Reply>;

export interface ScriptedModel {
  /** A client's `baseURL`; it ends in `/v1`. */
  url: string;
  requests: ChatRequest[];
  close(): Promise<void>;
}

/** A Chat Completions server on loopback, so that real clients run with no key and no network. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ChatRequest[] = [];
  const server = await listen(async (request, response) => {
    if (request.method !== "POST" || !request.url?.endsWith("/chat/completions")) {
      const message = "The scripted model serves only POST /chat/completions.";
      return send(response, { status: 404, body: { error: { message } } });
    }
    const chat = (await json(request)) as ChatRequest;
    const serial = requests.push(chat);
    const completion = complete(await script(chat), chat.model, serial);
    if (!chat.stream) return send(response, { status: 200, body: asBody(completion) });
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const chunk of asChunks(completion)) response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    response.end("data: [DONE]\n\n");
  });
  return { url: `${server.url}/v1`, requests, close: () => server.close() };
}

/** The text of each tool result since the user last spoke, oldest first. */
export function toolResults(request: ChatRequest): string[] {
  return currentTurn(request)
    .filter(({ role }) => role === "tool")
    .map(textOf);
}

/** A script that gives these replies in order within each user turn, and then repeats the last. */
export function inOrder(first: Reply, ...rest: Reply[]): Script {
  const replies = [first, ...rest];
  return (request) => {
    const step = currentTurn(request).filter(({ role }) => role === "assistant").length;
    return replies[Math.min(step, rest.length)] ?? first;
  };
}

export function textOf({ content }: ChatMessage): string {
  return typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("");
}

function currentTurn({ messages }: ChatRequest): ChatMessage[] {
  return messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
}
