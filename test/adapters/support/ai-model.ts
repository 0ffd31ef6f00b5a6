import { complete } from "../../../examples/src/model/completion.js";
import type { ChatMessage, ChatRequest, Script } from "../../support/model.js";

type Output = { type: string; value: unknown };
type Part = { type: string; toolCallId?: string; output?: Output };
type Options = { prompt: { role: string; content: string | Part[] }[]; tools?: unknown[] };

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/**
 * A scripted model for both versions of the AI SDK, and for Mastra. Its script sees each request in the form of Chat
 * Completions, and fails the request if it throws. `beforeFinish` is awaited when a step's calls have been streamed.
 */
export function aiModel(script: Script, beforeFinish?: () => Promise<unknown>) {
  const bodies: Options[] = [];
  const requests: ChatRequest[] = [];
  async function reply({ prompt, tools }: Options) {
    bodies.push({ prompt, tools });
    const request = { model: "scripted", messages: prompt.flatMap(asMessages) };
    const serial = requests.push(request);
    const { content, calls } = complete(await script(request), "scripted", serial);
    const toolCalls = calls.map(({ id, function: { name, arguments: input } }) => ({
      type: "tool-call",
      toolCallId: id,
      toolName: name,
      input,
    }));
    return { text: content, toolCalls, finishReason: { unified: calls.length ? "tool-calls" : "stop" } };
  }
  const model = {
    specificationVersion: "v3",
    provider: "openai.chat",
    modelId: "scripted",
    supportedUrls: {},
    async doGenerate(options: Options) {
      const { text, toolCalls, finishReason } = await reply(options);
      return { content: text ? [{ type: "text", text }] : toolCalls, finishReason, usage, warnings: [] };
    },
    async doStream(options: Options) {
      const { text, toolCalls, finishReason } = await reply(options);
      const texts = ["text-start", "text-delta", "text-end"].map((type) => ({
        type,
        id: "text",
        delta: text,
      }));
      const stream = new ReadableStream({
        async start(controller) {
          for (const part of text ? texts : toolCalls) controller.enqueue(part);
          if (!text) await beforeFinish?.();
          controller.enqueue({ type: "finish", finishReason, usage });
          controller.close();
        },
      });
      return { stream };
    },
  };
  return { model: model as never, bodies, requests };
}

function asMessages({ role, content }: Options["prompt"][number]): ChatMessage[] {
  if (role !== "tool") return [{ role }];
  return (content as Part[])
    .filter(({ output }) => output)
    .map(({ toolCallId, output }) => {
      const { type, value } = output!;
      const shown = type.endsWith("json") ? JSON.stringify(value) : value;
      return { role, tool_call_id: toolCallId, content: shown as ChatMessage["content"] };
    });
}
