import { createDispatcher } from "onceward/openai";
import type OpenAI from "openai";
import { z } from "zod";
import { exactly, guard, type Order, order, refund } from "./shared.js";

declare const message: OpenAI.ChatCompletionMessage;
declare const response: OpenAI.Responses.Response;
declare const messages: OpenAI.ChatCompletionMessageParam[];
declare const input: OpenAI.Responses.ResponseInput;

const dispatcher = createDispatcher(guard, {
  refund,
  inline: {
    schema: order,
    handler: async (args) => ({ refundId: exactly<Order>()(args) }),
    policy: {
      identity: (args) => exactly<Order>()(args),
      ignoreArgs: ["lines.note"],
      reconcile: async () => ({ status: "success", result: { refundId: "re_1" } }),
    },
  },
  annotated: {
    handler: refund,
    policy: {
      identity: (args) => exactly<Order>()(args),
      stillApplies: (result) => exactly<string>()(result.refundId) !== "",
    },
  },
  converted: {
    schema: z.string().transform(Number),
    handler: (args) => exactly<number>()(args),
    policy: "read",
  },
  loose: (args) => args.anything,
  looseWithPolicy: { handler: (args) => args.anything, policy: { identity: (args) => args.anything } },
  none: () => "ok",
});
messages.push(...(await dispatcher.chat(message)));
input.push(...(await dispatcher.responses(response, "any context")));

// @ts-expect-error no such argument
createDispatcher(guard, { a: { schema: order, handler: (args) => args.paymentId } });
// @ts-expect-error no such argument
createDispatcher(guard, { a: { schema: order, handler: () => 1, policy: { identity: (a) => a.id } } });
// @ts-expect-error no such path
createDispatcher(guard, { a: { handler: refund, policy: { ignoreArgs: ["note"] } } });
// @ts-expect-error the schema does not give what the handler takes
createDispatcher(guard, { a: { schema: z.object({ id: z.number() }), handler: refund } });

// @ts-expect-error no such option
createDispatcher(guard, { a: { handler: refund, policy: { identiy: () => 1 } } });

const reconcile = () => ({ status: "success" as const, result: { id: 1 } });
// @ts-expect-error not the handler's result
createDispatcher(guard, { a: { handler: refund, policy: { reconcile } } });
// @ts-expect-error not the handler's result
createDispatcher(guard, { a: { schema: order, handler: (args) => refund(args), policy: { reconcile } } });

interface Session {
  user: string;
}
const withContext = createDispatcher(guard, {
  refund,
  annotated: (_: Order, context: Session) => context.user,
  inline: { schema: order, handler: (args, context: Session) => exactly<Order>()(args) + context.user },
  loose: (args, context) => [args, context],
});
await withContext.chat(message, { user: "u1" });
// @ts-expect-error not the handlers' context
await withContext.chat(message, { team: "t1" });
// @ts-expect-error the handlers need a context
await withContext.responses(response);
