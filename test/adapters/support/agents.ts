import { Agent, OpenAIProvider, Runner, type Tool } from "@openai/agents";
import type { Reply, Script } from "../../support/model.js";
import { PROMPT, saying } from "./openai.js";
import { startResponsesModel } from "./responses-model.js";

export function runnerOf({ url }: { url: string }, useResponses = true) {
  const modelProvider = new OpenAIProvider({ baseURL: url, apiKey: "test", useResponses });
  return new Runner({ modelProvider, tracingDisabled: true });
}

export async function startAgents(script: Script) {
  const model = await startResponsesModel(script);
  return { model, runner: runnerOf(model) };
}

export function agentWith(tools: Tool[], name = "support") {
  return new Agent({ name, instructions: name, model: "scripted", tools });
}

export async function runAgent(tools: Tool[], replies: Reply[], context?: unknown) {
  const { model, runner } = await startAgents(saying(replies));
  const result = await runner.run(agentWith(tools), PROMPT, { context });
  return { ...model, result };
}
