import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import { createGuard, type GuardOptions } from "onceward";
import { guardTools } from "onceward/langchain";
import { provider } from "onceward/providers";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { inOrder, type Reply, type Script, startModel } from "../../support/model.js";
import { startService } from "../../support/service.js";

export const NOTE = /nothing was done again/i;
export const Titled = z.object({ title: z.string() });
export const OPEN = { name: "open_ticket", args: { title: "VPN" } };
export const THREAD = { configurable: { thread_id: "thread-1" } };

export const ask = (content = "My VPN is down.") => ({ messages: [{ role: "user", content }] });
export const toolCall = (name: string, args: object, id: string) => ({
  type: "tool_call" as const,
  name,
  args,
  id,
});
export const answers = (state: { messages: BaseMessage[] }) =>
  state.messages.filter((message) => ToolMessage.isInstance(message));
export const texts = (state: { messages: BaseMessage[] }) => answers(state).map(({ text }) => text);

export function newGuard(options?: GuardOptions) {
  const guard = createGuard({ store: "memory:", ...options });
  onTestFinished(() => guard.close());
  return guard;
}

export async function chatModel(script: Script | Reply[]) {
  const server = await startModel(
    Array.isArray(script) ? inOrder(script[0], ...script.slice(1), "Done.") : script,
  );
  const configuration = { baseURL: server.url };
  return {
    server,
    model: new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration }),
  };
}

/** A ticket service, a guard, and builders of agents whose tools are wrapped or left bare. */
export async function setUp({ wrapped = true, keys = false } = {}) {
  const service = await startService({ keys });
  const guard = newGuard();
  const policy = { effects: "http" as const, providers: keys ? [provider({ baseUrl: service.url })] : [] };

  async function post(title: string) {
    const response = await fetch(`${service.url}/tickets`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ title }),
    });
    return `Opened ticket ${((await response.json()) as { id: number }).id}.`;
  }
  const wrap = (tools, policies = {}) => {
    const writes = Object.fromEntries(tools.map(({ name }) => [name, policy]));
    return wrapped ? guardTools(guard, tools, { ...writes, ...policies }) : tools;
  };
  const openTicket = tool(({ title }) => post(title), { name: "open_ticket", schema: Titled });

  return {
    service,
    guard,
    wrapped,
    keys,
    post,
    wrap,
    openTicket,
    titles: async () => (await service.tickets()).map(({ title }) => title),

    async agent(
      script: Script | Reply[],
      { tools = wrap([openTicket]), ...options }: Record<string, unknown> = {},
    ) {
      const { model } = await chatModel(script);
      return createAgent({ model, tools, checkpointer: new MemorySaver(), ...options });
    },

    /** The classic loop, in which one `ToolNode` task runs all of a message's calls. */
    async graph(script: Script | Reply[], parts: GraphParts = {}) {
      const { tools = wrap([openTicket]), state = MessagesAnnotation, node = {}, handleToolErrors } = parts;
      const model = (await chatModel(script)).model.bindTools(tools);
      return new StateGraph(state)
        .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
        .addNode("tools", new ToolNode(tools, { handleToolErrors }), node)
        .addEdge(START, "model")
        .addConditionalEdges("model", toolsCondition)
        .addEdge("tools", "model")
        .compile({ checkpointer: new MemorySaver() });
    },
  };
}

interface GraphParts {
  tools?: ToolNode["tools"];
  state?: typeof MessagesAnnotation;
  node?: object;
  handleToolErrors?: boolean;
}

export type Scene = Awaited<ReturnType<typeof setUp>>;

export const RETRY = { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } };

/** A graph of one node. */
export function oneNode(node, options = {}) {
  return new StateGraph(MessagesAnnotation)
    .addNode("work", node, options)
    .addEdge(START, "work")
    .compile({ checkpointer: new MemorySaver() });
}

/** Answers each question as it comes, by value or by the interrupt's id. */
export async function converse(graph, replies: Record<string, string>, byId = false) {
  const asked: string[] = [];
  let state = await graph.invoke(ask(), THREAD);
  while (state.__interrupt__?.length && asked.length < 8) {
    const [{ id, value }] = state.__interrupt__;
    asked.push(value);
    state = await graph.invoke(
      new Command({ resume: byId ? { [id]: replies[value] } : replies[value] }),
      THREAD,
    );
  }
  return { asked, state };
}

export function failOnce() {
  let failed = false;
  return () => {
    if (failed) return;
    failed = true;
    throw new Error("Flaky.");
  };
}

/** Takes a path bare and wrapped, against a service with keys and one without, and counts the tickets of each. */
export async function ticketsMade(path: (scene: Scene) => Promise<unknown>) {
  const count = async (wrapped: boolean, keys: boolean) => {
    const scene = await setUp({ wrapped, keys });
    await path(scene);
    return (await scene.titles()).filter((title) => title === "VPN").length;
  };
  const [bare, bareKeyless, wrapped, wrappedKeyless] = await Promise.all([
    count(false, true),
    count(false, false),
    count(true, true),
    count(true, false),
  ]);
  return { bare: [bare, bareKeyless], wrapped: [wrapped, wrappedKeyless] };
}

export const onceInsteadOf = (bare: number) => ({ bare: [bare, bare], wrapped: [1, 1] });
