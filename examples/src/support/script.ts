import { type ChatMessage, type Script, textOf } from "../model/server.js";
import type { TicketRequest } from "./tool.js";

const TRIES = 2;

/** Does what the agents' instructions ask. Like a real model, it retries under a new call id. */
export const supportScript: Script = ({ messages }) => {
  const progress = requestsIn(messages).map((request) => {
    const results = resultsFor(request, messages);
    return { request, tries: results.length, ticket: /"id":\s*(\d+)/.exec(results.at(-1) ?? "")?.[1] };
  });
  const open = progress.filter(({ ticket, tries }) => !ticket && tries < TRIES);
  if (open.length) return open.map(({ request }) => ({ name: "create_ticket", args: request }));
  return progress
    .map(({ request: { reference }, ticket }) =>
      ticket ? `Opened ticket ${ticket} for ${reference}.` : `I could not confirm a ticket for ${reference}.`,
    )
    .join("\n");
};

function requestsIn(messages: ChatMessage[]): TicketRequest[] {
  const lines = messages.filter(({ role }) => role === "user").flatMap((each) => textOf(each).split("\n"));
  return lines.map((line, index) => {
    const [, reference = `line ${index + 1}`, title = line] = /^(\S+): (.+)$/.exec(line) ?? [];
    return { reference, title };
  });
}

function resultsFor(request: TicketRequest, messages: ChatMessage[]): string[] {
  const args = JSON.stringify(request);
  const calls = messages.flatMap((each) => each.tool_calls ?? []);
  const ids = new Set(calls.filter((call) => call.function.arguments === args).map(({ id }) => id));
  return messages.filter(({ tool_call_id: id }) => id && ids.has(id)).map(textOf);
}
