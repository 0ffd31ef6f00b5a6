import type Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { dynamicTool, streamText, tool } from "ai";
import * as ai6 from "ai6";
import * as ai from "onceward/ai";
import * as anthropic from "onceward/anthropic";
import * as mastra from "onceward/mastra";
import { z } from "zod";
import { exactly, guard, type Order, order, refund } from "./shared.js";

const wrongResult = { reconcile: () => ({ status: "success" as const, result: { id: 1 } }) };

const set = {
  refund: tool({ inputSchema: order, execute: refund }),
  old: ai6.tool({ inputSchema: order, execute: refund }),
  steps: tool({
    inputSchema: order,
    async *execute() {
      yield { done: true };
    },
  }),
  remote: dynamicTool({ inputSchema: order, execute: () => "" }),
};
const guardedSet = ai.guardTools(guard, set, {
  refund: {
    identity: (args) => exactly<Order>()(args),
    ignoreArgs: ["lines.note"],
    stillApplies: (result) => exactly<string>()(result.refundId) !== "",
  },
  old: {
    identity: (args) => exactly<Order>()(args),
    stillApplies: (result) => exactly<string>()(result.refundId) !== "",
  },
  steps: { stillApplies: (result) => exactly<boolean>()(result.done) !== "" },
  remote: { identity: (args) => exactly<unknown>()(args.orderId) },
});
exactly<typeof set>()(guardedSet);
// @ts-expect-error no such tool
ai.guardTools(guard, set, { other: "read" });
// @ts-expect-error no such argument
ai.guardTools(guard, set, { refund: { identity: (args) => args.paymentId } });
// @ts-expect-error not the tool's result
ai.guardTool(guard, "refund", set.refund, wrongResult);

const start = () => streamText({ model: "any", prompt: "", tools: { refund: guardedSet.refund } });
exactly<ReturnType<typeof start>>()(guard.stream("job", start));
exactly<Promise<Response>>()(guard.stream("job", async () => new Response()));

declare const client: Anthropic;
const runnable = betaZodTool({ name: "refund", description: "", inputSchema: order, run: () => "" });
const list = anthropic.guardTools(
  guard,
  [runnable, { type: "web_search_20250305" as const, name: "web_search" as const }],
  {
    refund: { identity: (args) => exactly<string>()(args.orderId) },
  },
);
const runner = () =>
  client.beta.messages.toolRunner({ model: "any", max_tokens: 1, messages: [], tools: list });
exactly<ReturnType<typeof runner>>()(guard.stream("job", runner));
anthropic.guardTool(guard, runnable, { identity: (args) => exactly<Order>()(args) });
// @ts-expect-error no tool has this argument
anthropic.guardTools(guard, [runnable], { refund: { identity: (args) => args.paymentId } });
// @ts-expect-error not a tool's result
anthropic.guardTool(guard, runnable, wrongResult);

const dispatcher = anthropic.createDispatcher(guard, {
  refund: { schema: order, handler: refund, policy: { identity: (args) => exactly<Order>()(args) } },
});
declare const [reply, betaReply]: [Anthropic.Message, Anthropic.Beta.BetaMessage];
export const answers: Anthropic.MessageParam[] = await dispatcher.messages(reply);
export const betaAnswers: Anthropic.Beta.BetaMessageParam[] = await dispatcher.messages(betaReply);

const outputSchema = z.object({ refundId: z.string() });
const created = createTool({
  id: "refund",
  description: "",
  inputSchema: order,
  outputSchema,
  execute: refund,
});
const tools = mastra.guardTools(
  guard,
  { refund: created },
  {
    refund: {
      identity: (args) => exactly<Order>()(args),
      stillApplies: (result) => exactly<string>()(result.refundId) !== "",
    },
  },
);
exactly<typeof created>()(tools.refund);
export const agent = new Agent({ id: "desk", name: "desk", instructions: "", model: "openai/gpt-5", tools });
// @ts-expect-error no such tool
mastra.guardTools(guard, { refund: created }, { other: "read" });
// @ts-expect-error no such path
mastra.guardTool(guard, created, { ignoreArgs: ["note"] });
// @ts-expect-error not the tool's result
mastra.guardTool(guard, created, wrongResult);
