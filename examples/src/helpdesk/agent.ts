import * as Sentry from "@sentry/node";
import type { Guard } from "onceward";
import { createDispatcher } from "onceward/openai";
import type OpenAI from "openai";
import { zodFunction } from "openai/helpers/zod";
import { z } from "zod";
import { type Action, actionsOn, AIDED, type ToolName, UNAIDED } from "./actions.js";
import type { Clients } from "./clients.js";
import { policiesFor } from "./policies.js";

const MAX_STEPS = 30;
const schema = z.object({ order: z.string() });

/** A tool that reports its error to Sentry, and returns it for the model to read. */
function catching(action: Action): (args: z.infer<typeof schema>) => Promise<unknown> {
  return async ({ order }) => {
    try {
      return await action(order);
    } catch (error) {
      Sentry.captureException(error);
      return { ok: false, error: String(error) };
    }
  };
}

export interface AgentOptions {
  guard: Guard;
  clients: Clients;
  names: readonly ToolName[];
  /** `false` leaves the tools as they were before Onceward. */
  guarded: boolean;
}

/** A tool loop that answers one customer's message. */
export function helpdeskAgent(options: AgentOptions): (message: string) => Promise<string> {
  const { guard, clients, names, guarded } = options;
  const actions = actionsOn(clients, guarded ? AIDED : UNAIDED);
  const policies = policiesFor(clients);
  const tools = names.map((name) => zodFunction({ name, parameters: schema }));
  const handlers = names.map((name) => {
    const policy = guarded ? policies[name] : ("skip" as const);
    return [name, { handler: catching(actions[name]), schema, policy }] as const;
  });
  const dispatcher = createDispatcher(guard, Object.fromEntries(handlers));

  return async (message) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: message }];
    for (let step = 0; step < MAX_STEPS; step++) {
      const { choices } = await clients.openai.chat.completions.create({
        model: "scripted",
        messages,
        tools,
      });
      const reply = choices[0]?.message;
      if (!reply?.tool_calls?.length) return reply?.content ?? "";
      messages.push(reply, ...(await dispatcher.chat(reply)));
    }
    throw new Error(`The model was still calling tools after ${MAX_STEPS} steps.`);
  };
}
