import { Agent, type RunContext, tool } from "@openai/agents";
import { defineTool } from "onceward/openai-agents";
import { z } from "zod";
import { exactly, guard, type Order, order, refund } from "./shared.js";

const base = { name: "refund", description: "", parameters: order };

const guarded = defineTool(
  guard,
  {
    ...base,
    needsApproval: async (_, args) => exactly<Order>()(args) !== "",
    execute: async (args) => ({ refundId: exactly<Order>()(args) }),
  },
  {
    identity: (args) => exactly<Order>()(args),
    ignoreArgs: ["lines.note"],
    reconcile: async () => ({ status: "success", result: { refundId: "re_1" } }),
    stillApplies: (result) => exactly<string>()(result.refundId) !== "",
  },
);
const bare = tool({ ...base, execute: refund });
exactly<typeof bare>()(guarded);

// @ts-expect-error no such argument
defineTool(guard, { ...base, execute: (args) => args.paymentId });
// @ts-expect-error no such argument
defineTool(guard, { ...base, execute: refund }, { identity: (args) => args.paymentId });
// @ts-expect-error no such path
defineTool(guard, { ...base, execute: refund }, { ignoreArgs: ["note"] });

const reconcile = () => ({ status: "success" as const, result: { id: 1 } });
// @ts-expect-error not the tool's result
defineTool(guard, { ...base, execute: (args) => refund(args) }, { reconcile });

interface Session {
  runId: string;
}
const withContext = defineTool(guard, {
  ...base,
  execute: (args, run?: RunContext<Session>) => args.orderId + run?.context.runId,
});
const explicit = defineTool<typeof order, Session>(guard, {
  ...base,
  execute: (_, run) => exactly<Session | undefined>()(run?.context),
});
const structured = defineTool(
  guard,
  { ...base, outputSchema: z.object({ refundId: z.string() }), execute: refund },
  "read",
);
// @ts-expect-error the result does not fit the output schema
defineTool(guard, { ...base, outputSchema: z.object({ id: z.number() }), execute: refund });
const loose = defineTool(guard, {
  name: "log",
  description: "",
  strict: false,
  parameters: { type: "object", properties: {}, required: [], additionalProperties: true },
  execute: (args) => exactly<unknown>()(args),
});

export const agent = new Agent<Session>({
  name: "support",
  tools: [guarded, withContext, explicit, structured, loose],
});
