// A ticket server as one writes it with either version of the SDK.
import { z } from "zod";

export const text = (words) => ({ content: [{ type: "text", text: words }] });

export async function openTicket(url, args) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${url}/tickets`, { method: "POST", headers, body: JSON.stringify(args) });
  if (!response.ok) throw new Error(`The service answered ${response.status}.`);
  const { id } = await response.json();
  return { ...text(`Opened ${id}`), structuredContent: { id } };
}

export const ticketSchemas = {
  inputSchema: z.object({ title: z.string() }),
  outputSchema: z.object({ id: z.number() }),
};

export function addTickets(server, url) {
  server.registerTool("open", ticketSchemas, (args) => openTicket(url, args));
  return server;
}
