import {
  convertToModelMessages,
  type LanguageModel,
  stepCountIs,
  streamText,
  tool,
  type UIMessage,
} from "ai";
import type { Guard } from "onceward";
import { chatRun, guardTools } from "onceward/ai";
import { ticketTool } from "../support/tool.js";

export interface ChatOptions {
  guard: Guard;
  model: LanguageModel;
  /** The ticket service's address. */
  serviceUrl: string;
  /** Whether the user is asked before a ticket is opened. */
  needsApproval?: boolean;
}

/** The handler that `useChat` posts to. In Next.js: `export const POST = chatRoute({ … })`. */
export function chatRoute(options: ChatOptions): (request: Request) => Promise<Response> {
  const { guard, model, serviceUrl, needsApproval = false } = options;
  const { description, schema, execute, policy } = ticketTool(serviceUrl);
  const tools = guardTools(
    guard,
    { create_ticket: tool({ description, inputSchema: schema, needsApproval, execute }) },
    { create_ticket: policy },
  );

  return async (request) => {
    const body = (await request.json()) as { id: string; messages: UIMessage[] };
    const messages = await convertToModelMessages(body.messages, { tools });
    // The client chooses these ids. Where users sign in, add the user's own: `{ ...chatRun(body), tenant }`.
    const result = guard.stream(chatRun(body), () =>
      streamText({ model, tools, messages, stopWhen: stepCountIs(5), abortSignal: request.signal }),
    );
    // Converted outside, so that the guard knows both how the model ended and whether the client read it all.
    return result.toUIMessageStreamResponse();
  };
}
