import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Annotation, Command, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  answers,
  ask,
  failOnce,
  NOTE,
  OPEN,
  RETRY,
  type Scene,
  setUp,
  texts,
  THREAD,
  Titled,
  toolCall,
} from "./support.js";

const state = Annotation.Root({
  ...MessagesAnnotation.spec,
  opened: Annotation<number>({ reducer: (sum, more) => sum + more, default: () => 0 }),
});

function commanding(
  { post }: Scene,
  fields = (answer, _runtime) => ({ update: { opened: 1, messages: [answer] } }),
) {
  return tool(
    async ({ title }, runtime) => {
      const answer = new ToolMessage({ content: await post(title), tool_call_id: runtime.toolCall.id });
      return new Command(fields(answer, runtime));
    },
    { name: "open_ticket", schema: Titled },
  );
}

const job = (thread_id: string) => ({
  configurable: { thread_id, onceward: { id: "job-1", thread: "shared" } },
});

test.each([
  ["one after another", [OPEN, OPEN, OPEN]],
  ["in parallel", [[OPEN, OPEN, OPEN]]],
])("three calls %s add their update once, in the first delivery and in the next", async (_, script) => {
  const scene = await setUp();
  const graph = await scene.graph(script, { state, tools: scene.wrap([commanding(scene)]) });

  // The second thread starts from nothing, as a redelivered job without a checkpointer does.
  for (const thread of ["first", "second"]) {
    const result = await graph.invoke(ask(), job(thread));
    const calls = result.messages.flatMap((message) => message.tool_calls ?? []);
    expect(result.opened).toBe(1);
    expect(answers(result).map(({ tool_call_id }) => tool_call_id)).toEqual(calls.map(({ id }) => id));
    expect(texts(result)).toEqual(Array(3).fill(expect.stringMatching(/^Opened ticket 1\./)));
  }
  expect((await graph.invoke(ask(), job("first"))).opened).toBe(1);
  expect(await scene.titles()).toEqual(["VPN"]);
});

test("an update that a failed node never applied is applied by its retry", async () => {
  const scene = await setUp();
  const node = new ToolNode(scene.wrap([commanding(scene)]));
  const flaky = failOnce();
  const work = async (input, config) => {
    const output = await node.invoke(input, config);
    flaky();
    return output;
  };
  const graph = new StateGraph(state).addNode("tools", work, RETRY).addEdge(START, "tools").compile();
  const caller = new AIMessage({ content: "", tool_calls: [toolCall(OPEN.name, OPEN.args, "call-1")] });
  const result = await graph.invoke({ messages: [...ask().messages, caller] });

  expect(result.opened).toBe(1);
  expect(texts(result)).toEqual(["Opened ticket 1."]);
  expect(await scene.titles()).toEqual(["VPN"]);
});

test("a message written as a plain object is answered under the new call's id", async () => {
  const scene = await setUp();
  const plain = ({ content, tool_call_id }) => ({
    update: { messages: [{ role: "tool", content, tool_call_id }] },
  });
  const agent = await scene.agent([OPEN, OPEN], { tools: scene.wrap([commanding(scene, plain)]) });

  expect(answers(await agent.invoke(ask(), THREAD))).toMatchObject([
    { tool_call_id: "call_1_1", content: "Opened ticket 1." },
    { tool_call_id: "call_2_1", content: expect.stringMatching(NOTE) },
  ]);
});

test("a command whose message has an error status is not stored as a success", async () => {
  const scene = await setUp();
  const body = (_, { toolCall: { id } }) =>
    new Command({
      update: { messages: [new ToolMessage({ status: "error", content: "Busy.", tool_call_id: id })] },
    });
  const tools = scene.wrap([tool(body, { name: "open_ticket", schema: z.object({}) })]);
  await (await scene.agent([OPEN, OPEN], { tools })).invoke(ask(), job("first"));

  expect((await scene.guard.report("job-1")).counts).toMatchObject({ executed: 2, replayed: 0 });
});

test.each([
  ["a node's name", () => "billing"],
  ["a Send", () => new Send("billing", { messages: [] })],
])(
  "a replayed handoff to %s of the parent graph still hands off, with this conversation",
  async (_, goto) => {
    const scene = await setUp();
    const handoff = commanding(scene, (answer, runtime) => ({
      graph: Command.PARENT,
      goto: goto(),
      update: { opened: 1, messages: [...runtime.state.messages, answer] },
    }));
    const desk = await scene.graph([OPEN], { state, tools: scene.wrap([handoff]) });
    const parent = new StateGraph(state)
      .addNode("desk", desk, { ends: ["billing"] })
      .addNode("billing", () => ({ messages: [new AIMessage("Billing here.")] }))
      .addEdge(START, "desk")
      .compile();
    const outline = ({ opened, messages }) => ({ opened, types: messages.map(({ type }) => type) });

    const first = await parent.invoke(ask(), job("first"));
    const second = await parent.invoke(ask(), job("second"));

    expect(second.messages.at(-1).text).toBe("Billing here.");
    expect(outline(second)).toEqual(outline(first));
    expect(answers(second).map(({ tool_call_id }) => tool_call_id)).toEqual(
      answers(first).map(() => "call_2_1"),
    );
    expect(await scene.titles()).toEqual(["VPN"]);
  },
);
