// An MCP server in front of the ticket service. As a script, it serves standard input and output.
import { fileURLToPath } from "node:url";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

export function ticketServer(serviceUrl) {
  const server = new McpServer({ name: "tickets", version: "1.0.0" });
  const say = (text) => ({ content: [{ type: "text", text }] });
  server.registerTool("open_ticket", { inputSchema: { title: z.string() } }, async (ticket) => {
    const response = await fetch(`${serviceUrl}/tickets`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(ticket),
    });
    if (!response.ok) return { ...say("The queue is closed."), isError: true };
    const { id } = await response.json();
    return { ...say(`Opened ticket ${id}.`), structuredContent: { id } };
  });
  server.registerTool("count_tickets", { annotations: { readOnlyHint: true } }, async () => {
    const tickets = await (await fetch(`${serviceUrl}/tickets`)).json();
    return say(`${tickets.length} open.`);
  });
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await ticketServer(process.argv[2]).connect(new StdioServerTransport());
}
