// An agent on the built package, whose checkpoints and records outlive it. Its parent kills it in mid-call.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { ToolMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { createGuard } from "onceward";
import { guardTools } from "onceward/langchain";
import { provider } from "onceward/providers";
import { z } from "zod";

class FileSaver extends MemorySaver {
  constructor(file) {
    super();
    this.file = file;
    if (existsSync(file)) Object.assign(this, deserialize(readFileSync(file)));
  }

  flush = (result) => {
    writeFileSync(this.file, serialize({ storage: this.storage, writes: this.writes }));
    return result;
  };

  put = (...args) => super.put(...args).then(this.flush);
  putWrites = (...args) => super.putWrites(...args).then(this.flush);
}

async function work({ folder, modelUrl, serviceUrl, wrapped, keys, input, command }) {
  const openTicket = tool(
    async ({ title }, { toolCall }) => {
      const response = await fetch(`${serviceUrl}/tickets`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ title }),
      });
      const { id } = await response.json();
      const content = `Opened ticket ${id}.`;
      if (!command) return content;
      const messages = [new ToolMessage({ content, tool_call_id: toolCall.id })];
      return new Command({ update: { ticket: id, messages } });
    },
    { name: "open_ticket", schema: z.object({ title: z.string() }) },
  );
  const guard = createGuard({ store: join(folder, "guard.db"), leaseMs: 1000 });
  const policy = { effects: "http", providers: keys ? [provider({ baseUrl: serviceUrl })] : [] };
  const agent = createAgent({
    model: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL: modelUrl } }),
    tools: wrapped ? guardTools(guard, [openTicket], { open_ticket: policy }) : [openTicket],
    stateSchema: z.object({ ticket: z.number().optional() }),
    checkpointer: command ? undefined : new FileSaver(join(folder, "checkpoints")),
  });
  const configurable = { thread_id: "thread-1", ...(command && { onceward: "job-1" }) };
  const { messages, ticket } = await agent.invoke(input, { configurable, durability: "sync" });
  await guard.close();
  return { ticket, answers: messages.filter(({ type }) => type === "tool").map(({ text }) => text) };
}

// Several jobs share a process, since loading the frameworks is most of its life.
const results = await Promise.all(JSON.parse(process.argv[2]).map(work));
process.send(results, () => process.exit(0));
