import { createDispatcher } from "onceward/openai";
import OpenAI from "openai";
import { zodFunction } from "openai/helpers/zod";
import { type AgentParts, INSTRUCTIONS, type SupportAgent } from "./agent.js";

const MAX_STEPS = 10;

export function supportAgent({ guard, model, ticket }: AgentParts): SupportAgent {
  const { name, description, schema, execute, policy } = ticket;
  const client = new OpenAI({ baseURL: model.baseURL, apiKey: model.apiKey });
  const tools = [zodFunction({ name, description, parameters: schema })];
  const dispatcher = createDispatcher(guard, { [name]: { handler: execute, schema, policy } });

  return async (message) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: "system", content: INSTRUCTIONS },
      { role: "user", content: message },
    ];
    for (let step = 0; step < MAX_STEPS; step++) {
      const completion = await client.chat.completions.create({ model: model.name, messages, tools });
      const reply = completion.choices[0]?.message;
      if (!reply?.tool_calls?.length) return reply?.content ?? "";
      messages.push(reply, ...(await dispatcher.chat(reply)));
    }
    throw new Error(`The model was still calling tools after ${MAX_STEPS} steps.`);
  };
}
