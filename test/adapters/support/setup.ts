import { createGuard, type GuardOptions } from "onceward";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";
import { type ChatRequest, inOrder, type Reply, type Script, textOf } from "../../support/model.js";
import { type ServiceOptions, startService } from "../../support/service.js";

export const NAME = "open_ticket";
export const ticketSchema = z.object({ title: z.string(), priority: z.number() });
export type TicketArgs = z.infer<typeof ticketSchema>;

/** The tool as the model is told of it, for a framework that takes a JSON Schema. */
export const declaration = {
  name: NAME,
  description: "Opens a ticket",
  parameters: {
    type: "object" as const,
    properties: { title: { type: "string" as const }, priority: { type: "number" as const } },
    required: ["title", "priority"],
    additionalProperties: false as const,
  },
};

export const VPN: TicketArgs = { title: "VPN", priority: 1 };

/** A scripted call of the ticket tool. */
export function call(args: unknown = VPN, id?: string) {
  return { name: NAME, args, id };
}

/** The first ticket's result, followed by the one-line note of a replay. */
export const REPLAYED = /^Opened ticket 1\.\n+[^\n]*(already|again)[^\n]*$/;

export function newGuard(options?: GuardOptions) {
  const guard = createGuard({ store: "memory:", ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** A guard, the ticket service, and a tool body that reports an HTTP error in its result, as many do. */
export async function setUp(options?: ServiceOptions & { guard?: GuardOptions }) {
  const service = await startService(options);
  async function openTicket(args: object) {
    const response = await fetch(`${service.url}/tickets`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(args),
    });
    const { id } = (await response.json()) as { id: number };
    return response.ok ? `Opened ticket ${id}.` : `The service answered ${response.status}.`;
  }
  const titles = async () => (await service.tickets()).map(({ title }) => title);
  return { guard: newGuard(options?.guard), service, openTicket, titles };
}

/** The tool results that the model had read by its last request. */
export function answersIn({ requests }: { requests: ChatRequest[] }) {
  return (requests.at(-1)?.messages ?? [])
    .filter(({ role }) => role === "tool")
    .map((message) => ({ id: message.tool_call_id, text: textOf(message) }));
}

export function textsIn(model: { requests: ChatRequest[] }) {
  return answersIn(model).map(({ text }) => text);
}

/** The messages of the process warnings from now until the test ends, which are not printed. */
export function warnings() {
  const messages: string[] = [];
  const spy = vi.spyOn(process, "emitWarning").mockImplementation((text) => void messages.push(String(text)));
  onTestFinished(() => spy.mockRestore());
  return messages;
}

/** A script that gives these replies, and then fails. */
export function failingAfter(...replies: Reply[]): Script {
  const script = inOrder(replies[0] ?? "", ...replies.slice(1), "");
  return async (request) => (await script(request)) || Promise.reject(new Error("overloaded"));
}
