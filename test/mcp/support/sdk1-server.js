// usage: sdk1-server.js SERVICE_URL
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/index.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { addTickets, openTicket, text, ticketSchemas } from "./tickets.js";

const url = process.argv[2];
const capabilities = { tasks: { requests: { tools: { call: {} } } } };
const server = new McpServer(
  { name: "tickets", version: "1" },
  { capabilities, taskStore: new InMemoryTaskStore() },
);
addTickets(server, url);
server.registerResource("motd", "note://motd", {}, ({ href }) => ({
  contents: [{ uri: href, text: "Hello" }],
}));
server.registerPrompt("greet", {}, () => ({ messages: [{ role: "user", content: text("Hi").content[0] }] }));

server.registerTool("chat", {}, async ({ _meta, sendNotification }) => {
  const params = { progressToken: _meta.progressToken, progress: 1 };
  await sendNotification({ method: "notifications/progress", params });
  const sampled = await server.server.createMessage({ messages: [], maxTokens: 1 });
  const requestedSchema = { type: "object", properties: {} };
  const { action } = await server.server.elicitInput({ message: "Sure?", requestedSchema });
  server.registerTool("late", {}, () => text("Late"));
  return text(`${sampled.content.text} ${action}`);
});

server.experimental.tasks.registerToolTask(
  "import",
  { inputSchema: ticketSchemas.inputSchema },
  {
    async createTask(args, { taskStore }) {
      const task = await taskStore.createTask({ pollInterval: 10 });
      void openTicket(url, args).then((result) =>
        taskStore.storeTaskResult(task.taskId, "completed", result),
      );
      return { task };
    },
    getTask: (_, { taskId, taskStore }) => taskStore.getTask(taskId),
    getTaskResult: (_, { taskId, taskStore }) => taskStore.getTaskResult(taskId),
  },
);
await server.connect(new StdioServerTransport());
