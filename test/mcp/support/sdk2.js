import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { addTickets, openTicket, ticketSchemas } from "./tickets.js";

export function sdk2Server(url, prepare = (server) => server) {
  const server = addTickets(prepare(new McpServer({ name: "tickets", version: "1" })), url);
  server.registerTool("approve", ticketSchemas, (args, { mcpReq }) => {
    if (mcpReq.inputResponses?.sure) return openTicket(url, args);
    const requestedSchema = { type: "object", properties: {} };
    return inputRequired({
      inputRequests: { sure: inputRequired.elicit({ message: "Sure?", requestedSchema }) },
    });
  });
  const inputSchema = z.object({ title: z.string().meta({ "x-mcp-header": "Title" }) });
  server.registerTool("route", { inputSchema }, (args) => openTicket(url, args));
  return server;
}
