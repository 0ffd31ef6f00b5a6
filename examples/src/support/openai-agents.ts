import { Agent, OpenAIProvider, Runner } from "@openai/agents";
import { defineTool } from "onceward/openai-agents";
import { type AgentParts, INSTRUCTIONS, type SupportAgent } from "./agent.js";

export function supportAgent({ guard, model, ticket }: AgentParts): SupportAgent {
  const { name, description, schema, execute, policy } = ticket;
  const agent = new Agent({
    name: "Support",
    instructions: INSTRUCTIONS,
    model: model.name,
    tools: [defineTool(guard, { name, description, parameters: schema, execute }, policy)],
  });
  const runner = new Runner({
    modelProvider: new OpenAIProvider({ baseURL: model.baseURL, apiKey: model.apiKey, useResponses: false }),
    tracingDisabled: true,
  });

  return async (message) => (await runner.run(agent, message)).finalOutput ?? "";
}
