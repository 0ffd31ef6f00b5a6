// Opens one ticket twice through the named peer, as that version's users would, and prints what became of it.
import { createGuard } from "onceward";
import { z } from "zod";

const [peer, url] = process.argv.slice(2);
const name = "open_ticket";
const schema = z.object({ title: z.string() });
const VPN = { title: "VPN" };
let opened = 0;
const open = ({ title }) => `Opened ticket ${++opened}: ${title}`;

const twice = async (call) => [await call("call_1"), await call("call_2")];
const plain = (guard) => twice(() => guard.write(name, open)(VPN));

const WAYS = {
  store: plain,
  ioredis: plain,
  async langchain(guard) {
    const { guardTools } = await import("onceward/langchain");
    const { AIMessage } = await import("@langchain/core/messages");
    const { tool } = await import("@langchain/core/tools");
    const tools = guardTools(guard, [tool(open, { name, description: "Opens a ticket", schema })]);
    const { ToolNode } = await import("@langchain/langgraph/prebuilt");
    const asking = (id) => new AIMessage({ id, content: "", tool_calls: [{ id, name, args: VPN }] });
    return twice(
      async (id) => (await new ToolNode(tools).invoke({ messages: [asking(id)] })).messages[0].content,
    );
  },
  async openai(guard) {
    const { guardTools } = await import("onceward/openai");
    const { OpenAI } = await import("openai");
    const { zodFunction } = await import("openai/helpers/zod");
    const tools = guardTools(guard, [zodFunction({ name, parameters: schema, function: open })]);
    const { beta } = new OpenAI({ baseURL: url, apiKey: "test" });
    const runner = beta.chat.completions.runTools({
      model: "scripted",
      tools,
      messages: [{ role: "user", content: "Go." }],
    });
    await runner.done();
    return runner.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  },
  async agents(guard) {
    const { defineTool } = await import("onceward/openai-agents");
    const { Agent, OpenAIProvider, Runner } = await import("@openai/agents");
    const tools = [
      defineTool(guard, { name, description: "Opens a ticket", parameters: schema, execute: open }),
    ];
    const modelProvider = new OpenAIProvider({ baseURL: url, apiKey: "test", useResponses: false });
    const runner = new Runner({ modelProvider, tracingDisabled: true });
    const { newItems } = await runner.run(new Agent({ name: "Support", model: "scripted", tools }), "Go.");
    return newItems.filter(({ type }) => type === "tool_call_output_item").map(({ output }) => output);
  },
  async ai(guard) {
    const { guardTools } = await import("onceward/ai");
    const { tool } = await import("ai");
    const tools = guardTools(guard, { [name]: tool({ inputSchema: schema, execute: open }) });
    return twice((toolCallId) => tools[name].execute(VPN, { toolCallId, messages: [] }));
  },
};

async function openStore() {
  if (peer !== "ioredis") return { store: peer === "store" ? url : "memory:" };
  const [{ redisStore }, ioredis] = [await import("onceward/stores"), await import("ioredis")];
  const client = new ioredis.default(url);
  return { store: redisStore(client), client };
}

const { store, client } = await openStore();
const guard = createGuard({ store });
const outcome = await guard
  .run("job", () => WAYS[peer](guard))
  .then(
    (answers) => ({ answers }),
    ({ code, message }) => ({ code, message }),
  );
console.log(JSON.stringify({ ...outcome, opened }));
await guard.close();
client?.disconnect();
