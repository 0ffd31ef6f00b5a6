import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { guardTool } from "onceward/langchain";
import { type AgentParts, INSTRUCTIONS, type SupportAgent } from "./agent.js";

export function supportAgent({ guard, model, ticket }: AgentParts): SupportAgent {
  const { name, description, schema, execute, policy } = ticket;
  const agent = createAgent({
    model: new ChatOpenAI({
      model: model.name,
      apiKey: model.apiKey,
      configuration: { baseURL: model.baseURL },
    }),
    systemPrompt: INSTRUCTIONS,
    tools: [guardTool(guard, tool(execute, { name, description, schema }), policy)],
  });

  return async (message) => {
    const { messages } = await agent.invoke({ messages: [{ role: "user", content: message }] });
    return messages.at(-1)?.text ?? "";
  };
}
