import { tool } from "@langchain/core/tools";
import { interrupt, task } from "@langchain/langgraph";
import { describe, expect, test } from "vitest";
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

const YES_NO = { "a?": "yes", "b?": "no" };
const call = (name: string) => ({ name, args: { title: name } });
const approve = task("approve", (title: string) => interrupt(`${title}?`));
const named = (name: string, body) => tool(body, { name, schema: Titled });
const asking = ({ post }: Scene, name: string) =>
  named(name, async ({ title }) => ((await approve(title)) === "yes" ? post(title) : "Declined."));

describe.each([
  ["by value", false],
  ["by id", true],
])("a replayed tool does not leave its task()'s answer, given %s,", (_, byId) => {
  test("to the next tool, or to the node", async () => {
    const scene = await setUp();
    const [a, b] = scene.wrap([asking(scene, "a"), asking(scene, "b")]);
    const graph = oneNode(async () => {
      const heard = [await a.invoke({ title: "a" }), await b.invoke({ title: "b" }), await approve("node")];
      return { messages: [{ role: "assistant", content: heard.join(" ") }] };
    });
    const { asked, state } = await converse(graph, { ...YES_NO, "node?": "maybe" }, byId);

    expect(asked).toEqual(["a?", "b?", "node?"]);
    expect(state.messages.at(-1).text).toBe("Opened ticket 1. Declined. maybe");
    expect(await scene.titles()).toEqual(["a"]);
  });

  test("to a tool that comes after the guarded tools inside it", async () => {
    const scene = await setUp();
    const [inner, b] = scene.wrap([asking(scene, "inner"), asking(scene, "b")]);
    const [a] = scene.wrap([named("a", (args) => inner.invoke(args))]);
    const graph = oneNode(async () => {
      await a.invoke({ title: "a" });
      await b.invoke({ title: "b" });
      return {};
    });

    expect((await converse(graph, YES_NO, byId)).asked).toEqual(["a?", "b?"]);
    expect(await scene.titles()).toEqual(["a"]);
  });
});

test("siblings in a tool node each get their own task()'s answer", async () => {
  const scene = await setUp();
  const tools = scene.wrap([asking(scene, "a"), asking(scene, "b")]);
  const { state } = await converse(await scene.graph([[call("a"), call("b")]], { tools }), YES_NO, true);

  expect(texts(state)).toEqual(["Opened ticket 1.", "Declined."]);
  expect(await scene.titles()).toEqual(["a"]);
});

test("a sub-agent keeps its checkpoint when an earlier tool, with guarded tools inside it, is replayed", async () => {
  const scene = await setUp();
  const delegate = async (name: string) => {
    const asks = named(name, ({ title }) =>
      interrupt(`${title}?`) === "yes" ? scene.post(title) : "Declined.",
    );
    const clerk = await scene.agent([call(name)], { tools: [asks], checkpointer: undefined });
    return named(name, async () => texts(await clerk.invoke(ask())).join());
  };
  const [a, b] = scene.wrap([await delegate("a"), await delegate("b")]);
  const [outer] = scene.wrap([named("outer", (args) => a.invoke(args))]);
  const graph = oneNode(async () => {
    const heard = [await outer.invoke({ title: "a" }), await b.invoke({ title: "b" })];
    return { messages: [{ role: "assistant", content: heard.join(" ") }] };
  });
  const { asked, state } = await converse(graph, YES_NO);

  expect(asked).toEqual(["a?", "b?"]);
  expect(state.messages.at(-1).text).toBe("Opened ticket 1. Declined.");
});

test.each([false, true])("a node's retry starts a read's task() anew (wrapped: %s)", async (wrapped) => {
  const scene = await setUp({ wrapped });
  const flaky = failOnce();
  let runs = 0;
  const count = task("count", () => ++runs);
  const body = async () => {
    const counted = await count();
    flaky();
    return `Run ${counted}.`;
  };
  const tools = scene.wrap([named("a", body)], { a: "read" });
  const graph = await scene.graph([call("a")], { tools, handleToolErrors: false, node: RETRY });

  expect(texts(await graph.invoke(ask(), THREAD))).toEqual(["Run 2."]);
});
