import { guardTool, guardTools } from "onceward/openai";
import { ResponsesToolRunner, runnerFunction } from "openai/helpers/responses-tool-runner";
import { zodResponsesFunction } from "openai/helpers/zod";
import { exactly, guard, type Order, order } from "./shared.js";

const typed = zodResponsesFunction({ name: "refund", parameters: order, function: () => "ok" });

const inline = guardTools(
  guard,
  [
    {
      tool: { type: "function", name: "log", parameters: {}, strict: false },
      independent: true,
      execute: (args) => exactly<Record<string, unknown>>()(args),
    },
  ],
  { log: { identity: (args) => args.id } },
);
// @ts-expect-error no such tool
guardTools(guard, inline, { logs: "read" });

const reconcile = () => ({ status: "success" as const, result: { id: 1 } });
// @ts-expect-error the runner takes text or content
guardTool(guard, runnerFunction(typed), { reconcile });

export const runners = [
  new ResponsesToolRunner({ functions: inline }),
  new ResponsesToolRunner({
    functions: guardTools(guard, [runnerFunction(typed)], { refund: { identity: (args) => args.orderId } }),
  }),
  new ResponsesToolRunner({
    functions: [runnerFunction(guardTool(guard, typed, { identity: (args) => exactly<Order>()(args) }))],
  }),
];
