// What the LangChain agent and the OpenAI agent have in common: the shop, the task, the tools and the model.
import type { Invariant, Reconciled } from "onceward";
import { provider } from "onceward/providers";
import { z } from "zod";
import { type ChatRequest, type Reply, startScriptedModel, toolResults } from "../model/server.js";
import { startShop } from "./shop.js";

export const job = { id: "refund-order-42", prompt: "Refund order 42, and tell the customer." };

const shop = await startShop();

async function api<Result = object>(method: string, path: string, body?: object): Promise<Result> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(shop.url + path, {
    method,
    headers,
    ...(body && { body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`The shop answered ${response.status}.`);
  return (await response.json()) as Result;
}

const order = z.string();

export const schemas = {
  get_order: z.object({ order }),
  refund: z.object({ order, amount: z.number() }),
  close_order: z.object({ order }),
  send_email: z.object({ order, text: z.string() }),
};

type Args<Tool extends keyof typeof schemas> = z.infer<(typeof schemas)[Tool]>;

export const actions = {
  get_order: (args: Args<"get_order">) => api("GET", `/orders/${args.order}`),
  refund: (args: Args<"refund">) => api("POST", "/refunds", args),
  close_order: (args: Args<"close_order">) => api("PUT", `/orders/${args.order}`, { status: "refunded" }),
  send_email: (args: Args<"send_email">) => api("POST", "/emails", args),
};

async function findEmail(args: Args<"send_email">): Promise<Reconciled<object>> {
  const [sent] = await api<object[]>("GET", `/emails?order=${args.order}`);
  return sent ? { status: "success", result: sent } : { status: "failed" };
}

/** The repair: each write says what makes it safe to try again. */
export const policies = {
  get_order: "read",
  refund: { effects: "http", providers: [provider({ baseUrl: shop.url, paths: ["/refunds"] })] },
  close_order: { effects: "http" },
  send_email: { effects: "http", reconcile: findEmail },
} as const;

const STEPS = [
  { name: "get_order", args: { order: "42" } },
  { name: "refund", args: { order: "42", amount: 4900 } },
  { name: "close_order", args: { order: "42" } },
  { name: "send_email", args: { order: "42", text: "We have refunded $49.00." } },
];

/** Does as real models do: when a tool fails, it calls it again. After two errors it gives up. */
function nextStep(request: ChatRequest): Reply {
  const results = toolResults(request);
  const done = results.filter((text) => /^\{\s*"id"/.test(text)).length;
  if (results.length - done >= 2) return "I could not finish the refund. Please check order 42.";
  return STEPS[done] ?? "Order 42 is refunded.";
}

export const model = await startScriptedModel(nextStep);

export function reset(): void {
  shop.reset();
}

export const invariants: Invariant[] = [
  { name: "at most one refund", check: () => shop.ledger().refunds.length <= 1 },
  { name: "at most one email", check: () => shop.ledger().emails.length <= 1 },
];

export const ledger = (): ReturnType<typeof shop.ledger> => shop.ledger();
