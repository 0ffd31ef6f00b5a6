import type { Guard } from "onceward";
import type { TicketTool } from "./tool.js";

export const INSTRUCTIONS =
  "You work at a support desk. Each line of the user's message is a request, as `reference: problem`. " +
  "Open a ticket for each. If a call fails, try it once more. Then tell the user what happened.";

/** A Chat Completions endpoint. Without `baseURL` and `apiKey`, the client reads them from the environment. */
export interface ModelAccess {
  name: string;
  baseURL?: string;
  apiKey?: string;
}

export interface AgentParts {
  guard: Guard;
  model: ModelAccess;
  ticket: TicketTool;
}

/** Answers one message. Call it inside `guard.run`. */
export type SupportAgent = (message: string) => Promise<string>;
