import { DynamicStructuredTool, tool } from "@langchain/core/tools";
import { Command, interrupt } from "@langchain/langgraph";
import { createMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import {
  ask,
  converse,
  failOnce,
  oneNode,
  RETRY,
  type Scene,
  setUp,
  texts,
  THREAD,
  Titled,
} from "../support.js";

const call = (name: string) => ({ name, args: { title: name } });
const AB = [[call("a"), call("b")]];

function approving({ post }: Scene, before = async () => {}) {
  return async ({ title }) => {
    await before();
    return interrupt(`${title}?`) === "yes" ? post(title) : "Declined.";
  };
}
const asking = (scene: Scene, name: string, before?) =>
  tool(approving(scene, before), { name, schema: Titled });

describe.each([
  ["by value", false],
  ["by id", true],
])("resumed %s", (_, byId) => {
  const YES_NO = { "a?": "yes", "b?": "no" };

  test.each([
    ["a write", undefined],
    ["a read", "read"],
    ["skipped", "skip"],
  ])("of two siblings, the approved one runs once and the rejected one, %s, never", async (_, b) => {
    const scene = await setUp();
    const tools = scene.wrap([asking(scene, "a"), asking(scene, "b")], { b });
    const { asked, state } = await converse(await scene.graph(AB, { tools }), YES_NO, byId);

    expect(asked).toEqual(["a?", "b?"]);
    expect(texts(state)).toEqual(["Opened ticket 1.", "Declined."]);
    expect(await scene.titles()).toEqual(["a"]);
  });

  test.each([
    ["a", "b"],
    ["b", "a"],
  ])("with only %s guarded, each sibling still gets its own answer", async (guarded, bare) => {
    for (const approved of ["a", "b"]) {
      const scene = await setUp();
      // The unguarded one asks last, which is when it could meet an answer that a replay left behind.
      const late = () => new Promise((resolve) => setTimeout(resolve, approved === "a" ? 50 : 0));
      const tools = [...scene.wrap([asking(scene, guarded)]), asking(scene, bare, late)];
      const replies = { "a?": "no", "b?": "no", [`${approved}?`]: "yes" };
      const { asked, state } = await converse(await scene.graph(AB, { tools }), replies, byId);

      expect(new Set(asked)).toEqual(new Set(["a?", "b?"]));
      expect(texts(state)[approved === "a" ? 1 : 0]).toBe("Declined.");
      expect(new Set(await scene.titles())).toEqual(new Set([approved]));
    }
  });

  test("the answer goes to the call that asked, though another reaches interrupt() first", async () => {
    const scene = await setUp();
    let arrived;
    let second = new Promise((resolve) => (arrived = resolve));
    const a = asking(scene, "a", () => second.then(() => new Promise(setImmediate)));
    const b = asking(scene, "b", async () => arrived());
    const { state } = await converse(await scene.graph(AB, { tools: scene.wrap([a, b]) }), YES_NO, byId);

    expect(texts(state)).toEqual(["Opened ticket 1.", "Declined."]);
  });

  test.each([
    ["its answer was lost", {}, true],
    ["its result was not kept", { storeResult: false }, false],
  ])("a no stays a no when the approved sibling is refused because %s", async (_, a, drop) => {
    const scene = await setUp();
    if (drop) scene.service.dropNextAnswer();
    const tools = scene.wrap([asking(scene, "a"), asking(scene, "b")], { a });
    const { state } = await converse(await scene.graph(AB, { tools }), YES_NO, byId);

    expect(texts(state)).toEqual([expect.stringMatching(/already/), "Declined."]);
    expect(await scene.titles()).toEqual(["a"]);
  });

  test("tool classes, which read the node's ambient config, are kept apart too", async () => {
    const scene = await setUp();
    const make = (name) =>
      new DynamicStructuredTool({ name, description: "", schema: Titled, func: approving(scene) });
    await converse(await scene.graph(AB, { tools: scene.wrap([make("a"), make("b")]) }), YES_NO, byId);

    expect(await scene.titles()).toEqual(["a"]);
  });

  test("under createAgent", async () => {
    const scene = await setUp();
    const agent = await scene.agent(AB, { tools: scene.wrap([asking(scene, "a"), asking(scene, "b")]) });
    const { __interrupt__: pending } = await agent.invoke(ask(), THREAD);
    const ids = Object.fromEntries(pending.map(({ id, value }) => [value, id]));
    const first = await agent.invoke(new Command({ resume: { [ids["a?"]]: "yes" } }), THREAD);
    // The question that is still open keeps its id.
    expect(first.__interrupt__).toContainEqual({ id: ids["b?"], value: "b?" });
    const state = await agent.invoke(new Command({ resume: byId ? { [ids["b?"]]: "no" } : "no" }), THREAD);

    expect(texts(state)).toEqual(["Opened ticket 1.", "Declined."]);
    expect(await scene.titles()).toEqual(["a"]);
  });

  test("a middleware that asks after the tool does not read the tool's answer", async () => {
    const scene = await setUp();
    const review = createMiddleware({
      name: "Review",
      wrapToolCall: async (request, handler) => {
        const result = await handler(request);
        if (interrupt("b?") === "yes") await scene.post("b");
        return result;
      },
    });
    const agent = await scene.agent([call("a")], {
      tools: scene.wrap([asking(scene, "a")]),
      middleware: [review],
    });

    expect((await converse(agent, YES_NO, byId)).asked).toEqual(["a?", "b?"]);
    expect(await scene.titles()).toEqual(["a"]);
  });

  test("a node's own questions, around tools that ask twice, keep their answers through a retry", async () => {
    const scene = await setUp();
    const twice = tool(({ title }) => `${interrupt(`${title} 1`)} ${interrupt(`${title} 2`)}`, {
      name: "twice",
      schema: Titled,
    });
    const [guarded] = scene.wrap([twice]);
    const flaky = failOnce();
    const graph = oneNode(async () => {
      const heard = [interrupt("first"), await guarded.invoke({ title: "x" }), interrupt("between")];
      flaky();
      heard.push(await guarded.invoke({ title: "y" }), interrupt("last"));
      return { messages: [{ role: "assistant", content: heard.join(" ") }] };
    }, RETRY);
    const questions = ["first", "x 1", "x 2", "between", "y 1", "y 2", "last"];
    const { asked, state } = await converse(
      graph,
      Object.fromEntries(questions.map((q) => [q, `<${q}>`])),
      byId,
    );

    expect(asked).toEqual(questions);
    expect(state.messages.at(-1).text).toBe(questions.map((q) => `<${q}>`).join(" "));
  });

  test("guarded tools inside a guarded tool are kept apart", async () => {
    const scene = await setUp();
    const [a, b] = scene.wrap([asking(scene, "a"), asking(scene, "b")]);
    const both = tool(() => Promise.all([a.invoke({ title: "a" }), b.invoke({ title: "b" })]), {
      name: "both",
      schema: Titled,
    });
    const agent = await scene.agent([call("both")], { tools: scene.wrap([both]) });

    expect((await converse(agent, YES_NO, byId)).asked).toEqual(["a?", "b?"]);
    expect(await scene.titles()).toEqual(["a"]);
  });

  test("sibling sub-agents keep their own checkpoints and answers when the first is replayed", async () => {
    const scene = await setUp();
    const delegate = async (name: string) => {
      const clerk = await scene.agent([call(name)], {
        tools: [asking(scene, name)],
        checkpointer: undefined,
      });
      return tool(async () => texts(await clerk.invoke(ask())).join(), { name, schema: Titled });
    };
    const graph = await scene.graph(AB, { tools: scene.wrap([await delegate("a"), await delegate("b")]) });
    const { asked, state } = await converse(graph, YES_NO, byId);

    expect(asked).toEqual(["a?", "b?"]);
    expect(texts(state)).toEqual(["Opened ticket 1.", "Declined."]);
    expect(await scene.titles()).toEqual(["a"]);
  });
});

test("an approval that is sent again by id does not answer the next question", async () => {
  const scene = await setUp();
  const graph = await scene.graph(AB, { tools: scene.wrap([asking(scene, "a"), asking(scene, "b")]) });
  const [{ id }] = (await graph.invoke(ask(), THREAD)).__interrupt__;
  const approve = () => graph.invoke(new Command({ resume: { [id]: "yes" } }), THREAD);
  await approve();

  expect((await approve()).__interrupt__).toMatchObject([{ value: "b?" }]);
  expect(await scene.titles()).toEqual(["a"]);
});

test("an answer that fails responseSchema can be given again", async () => {
  const scene = await setUp();
  const body = () => interrupt("Which title?", { responseSchema: z.string() });
  const tools = scene.wrap([tool(() => scene.post(body()), { name: "a", schema: Titled })]);
  const graph = await scene.graph([call("a")], { tools, handleToolErrors: false });
  await graph.invoke(ask(), THREAD);
  await expect(graph.invoke(new Command({ resume: 7 }), THREAD)).rejects.toThrow(/string/);
  await graph.invoke(new Command({ resume: "VPN" }), THREAD);

  expect(await scene.titles()).toEqual(["VPN"]);
});

test("where the task's notes have an unknown shape, a sibling's pause is refused and nothing runs", async () => {
  const scene = await setUp();
  const tools = scene.wrap([asking(scene, "a"), asking(scene, "b")]);
  const graph = oneNode(async (_, config) => {
    delete config.configurable.__pregel_scratchpad.subgraphCounter;
    await Promise.all(tools.map((each) => each.invoke({ title: each.name })));
  });

  await expect(graph.invoke(ask(), THREAD)).rejects.toMatchObject({
    code: "CONFIG",
    message: expect.stringContaining("guard.write"),
  });
  expect(await scene.titles()).toEqual([]);
});
