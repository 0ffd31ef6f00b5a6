import type { Guard, Report } from "onceward";
import { startScriptedModel } from "../model/server.js";
import { startTicketService, type Ticket } from "../tickets/service.js";
import type { AgentParts, ModelAccess, SupportAgent } from "./agent.js";
import { supportScript } from "./script.js";
import { ticketTool } from "./tool.js";

/** Loaded on demand, as each framework takes a while to import. */
export const FRAMEWORKS = {
  langchain: () => import("./langchain.js"),
  openai: () => import("./openai.js"),
  "openai-agents": () => import("./openai-agents.js"),
} satisfies Record<string, () => Promise<{ supportAgent: (parts: AgentParts) => SupportAgent }>>;

export type Framework = keyof typeof FRAMEWORKS;

export interface Scene {
  framework: Framework;
  message: string;
  reply: string;
  /** From the service's ledger. */
  tickets: Ticket[];
  report: Report;
}

/** Asks a framework's agent one thing. Without a `model`, the scripted one answers. */
export async function ask(
  framework: Framework,
  message: string,
  parts: Omit<AgentParts, "model"> & { model?: ModelAccess },
): Promise<string> {
  const { supportAgent } = await FRAMEWORKS[framework]();
  if (parts.model) return supportAgent({ ...parts, model: parts.model })(message);
  const scripted = await startScriptedModel(supportScript);
  try {
    const model = { name: "scripted", baseURL: scripted.url, apiKey: "none" };
    return await supportAgent({ ...parts, model })(message);
  } finally {
    await scripted.close();
  }
}

/** One request to an agent, where the service commits the first ticket and its answer is lost. */
export async function playLostAnswer(
  framework: Framework,
  guard: Guard,
  model?: ModelAccess,
): Promise<Scene> {
  const message = "REQ-7: The VPN drops every ten minutes";
  const run = `support-${framework}`;
  // Imported first, so that the run's duration is the agent's own.
  await FRAMEWORKS[framework]();
  const service = await startTicketService();
  try {
    service.dropNextAnswer();
    const ticket = ticketTool(service.url);
    const reply = await guard.run(run, () => ask(framework, message, { guard, model, ticket }));
    return { framework, message, reply, tickets: await service.tickets(), report: await guard.report(run) };
  } finally {
    await service.close();
  }
}
