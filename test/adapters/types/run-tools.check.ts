import { guardTool, guardTools } from "onceward/openai";
import { zodFunction, zodResponsesFunction } from "openai/helpers/zod";
import type { RunnableToolFunction } from "openai/lib/RunnableFunction";
import { z } from "zod";
import { client, exactly, guard, type Order, order, refund } from "./shared.js";

const request = { model: "any", messages: [] };
const zodRefund = zodFunction({ name: "refund", parameters: order, function: refund });
const zodSearch = zodFunction({
  name: "search",
  parameters: z.object({ query: z.string() }),
  function: () => [],
});

exactly<typeof zodRefund>()(guardTool(guard, zodRefund, { identity: (args) => exactly<Order>()(args) }));
guardTool(guard, zodRefund, { ignoreArgs: ["lines.note"] });
// @ts-expect-error no such argument
guardTool(guard, zodRefund, { identity: (args) => args.paymentId });
// @ts-expect-error no such path
guardTool(guard, zodRefund, { ignoreArgs: ["lines.notes"] });
// @ts-expect-error no such policy
guardTool(guard, zodRefund, "readonly");
// @ts-expect-error not a tool
guardTool(guard, refund);

const forResponses = zodResponsesFunction({ name: "refund", parameters: order, function: refund });
guardTool(guard, forResponses, { identity: (args) => exactly<Order>()(args) });

// The names of zod functions are lost to the compiler, so a list knows only the arguments of all its tools.
const zodTools = guardTools(guard, [zodRefund, zodSearch], {
  refund: { identity: (args) => exactly<string>()(args.orderId) },
  search: "read",
});
client.chat.completions.runTools({ ...request, tools: zodTools });
client.chat.completions.runTools({ ...request, stream: true, tools: guardTools(guard, [zodRefund]) });
// @ts-expect-error no tool has this argument
guardTools(guard, [zodRefund, zodSearch], { refund: { identity: (args) => args.paymentId } });

const inline = guardTools(
  guard,
  [
    {
      type: "function",
      function: {
        name: "refund",
        description: "",
        function: refund,
        parse: JSON.parse,
        parameters: { type: "object", required: ["orderId"] },
      },
    },
    {
      type: "function",
      function: { name: "log", description: "", function: (text: string) => text.length, parameters: {} },
    },
  ],
  {
    refund: {
      identity: (args) => exactly<Order>()(args),
      reconcile: async () => ({ status: "success", result: { refundId: "re_1" } }),
    },
    log: {
      identity: (args) => exactly<Record<string, unknown>>()(args),
      stillApplies: (result) => exactly<number>()(result) !== "",
    },
  },
);
client.chat.completions.runTools({ ...request, tools: inline });
// @ts-expect-error no such tool
guardTools(guard, inline, { refunds: "read" });
// @ts-expect-error not the tool's result
guardTools(guard, inline, { refund: { reconcile: () => ({ status: "success", result: { id: 1 } }) } });

declare const annotated: RunnableToolFunction<Order>[];
client.chat.completions.runTools({
  ...request,
  tools: guardTools(guard, annotated, { refund: { identity: (args) => exactly<string>()(args.orderId) } }),
});

client.chat.completions.runTools({
  ...request,
  tools: guardTools(
    guard,
    [
      {
        type: "function",
        function: {
          name: "log",
          description: "",
          strict: true,
          parameters: {},
          parse: JSON.parse,
          function: (args) => args.text,
        },
      },
    ],
    { log: { identity: (args) => args.text } },
  ),
});
