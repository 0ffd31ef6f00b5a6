import { HumanMessage, RemoveMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { createMiddleware, summarizationMiddleware } from "langchain";
import { guardMiddleware } from "onceward/langchain";
import { describe, expect, test } from "vitest";
import { ask, chatModel, NOTE, OPEN, type Scene, setUp, texts, THREAD, Titled } from "./support.js";

const runsOf = async ({ guard }: Scene, query = {}) => (await guard.runs(query)).runs.map(({ run }) => run);
const message = (id: string) => ({ messages: [new HumanMessage({ id, content: "My VPN is down." })] });

describe.each([
  ["unaided", () => []],
  ["with guardMiddleware", ({ guard }) => [guardMiddleware(guard)]],
])("the user's turn is the run, %s", (_, middlewareOf) => {
  test("the same request in a later turn is a new write", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN, OPEN], { middleware: middlewareOf(scene) });
    await agent.invoke(ask(), THREAD);
    const state = await agent.invoke(ask(), THREAD);

    expect(await scene.titles()).toEqual(["VPN", "VPN"]);
    expect(await runsOf(scene)).toMatchObject([{ thread: "thread-1" }, { thread: "thread-1" }]);
    expect(Object.keys(state)).toEqual(["messages"]);
  });

  test("two threads whose messages have the same id are two runs", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN], { middleware: middlewareOf(scene) });
    await agent.invoke(message("1"), THREAD);
    await agent.invoke(message("1"), { configurable: { thread_id: "thread-2" } });

    expect(await scene.titles()).toHaveLength(2);
  });

  test("a whole graph that is retried is the same run only if its message has an id", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN], { middleware: middlewareOf(scene), checkpointer: undefined });
    for (const input of [message("event-7"), message("event-7")]) await agent.invoke(input);
    expect(await scene.titles()).toHaveLength(1);
    for (const input of [ask(), ask()]) await agent.invoke(input);

    expect(await scene.titles()).toHaveLength(3);
  });

  test("turns that are each summarised before they write are each a run", async () => {
    const scene = await setUp();
    const { model } = await chatModel(() => "The user wants a ticket.");
    const summarise = summarizationMiddleware({ model, trigger: { messages: 3 }, keep: { messages: 2 } });
    const look = tool(() => "Nothing found.", { name: "look", schema: Titled });
    const turn = [{ ...OPEN, name: "look" }, OPEN, OPEN, "Done."];
    const replies = [...turn, ...turn];
    const agent = await scene.agent(() => replies.shift(), {
      tools: [look, ...scene.wrap([scene.openTicket])],
      middleware: [...middlewareOf(scene), summarise],
    });
    await agent.invoke(ask(), THREAD);
    await agent.invoke(ask(), THREAD);

    expect(await scene.titles()).toHaveLength(2);
  });

  test("a tool's own error still reaches the model", async () => {
    const scene = await setUp();
    const broken = tool(() => Promise.reject(new Error("No such queue.")), {
      name: "open_ticket",
      schema: Titled,
    });
    const agent = await scene.agent([OPEN], { tools: scene.wrap([broken]), middleware: middlewareOf(scene) });

    expect(texts(await agent.invoke(ask(), THREAD))).toEqual([expect.stringContaining("No such queue.")]);
  });
});

test.each([
  ["adds a user message", () => [new HumanMessage("Remember to be brief.")]],
  [
    "trims the user's message",
    ([first]) => (first.type === "human" ? [new RemoveMessage({ id: first.id })] : []),
  ],
])("guardMiddleware keeps the turn when another middleware %s", async (_, change) => {
  const scene = await setUp();
  const replies = [OPEN, OPEN, "Done."];
  const other = createMiddleware({
    name: "Other",
    beforeModel: ({ messages }) => (messages.length > 1 ? { messages: change(messages) } : undefined),
  });
  const agent = await scene.agent(() => replies.shift(), {
    middleware: [guardMiddleware(scene.guard), other],
  });

  expect(texts(await agent.invoke(ask(), THREAD))[1]).toMatch(NOTE);
  expect(await scene.titles()).toHaveLength(1);
});

test("guard.run comes first, then configurable.onceward; thread_id fills in the thread", async () => {
  const scene = await setUp();
  const agent = await scene.agent([OPEN], { checkpointer: undefined });
  const invoke = (onceward: unknown) => agent.invoke(ask(), { configurable: { thread_id: 7, onceward } });
  await scene.guard.run("enclosing", () => invoke("ignored"));
  await invoke("named");
  await invoke({ id: "placed", thread: "other" });

  const runs = Object.fromEntries((await runsOf(scene)).map(({ id, thread }) => [id, thread]));
  expect(runs).toEqual({ enclosing: "7", named: "7", placed: "other" });
});

test("a tenant without an id keeps the turn as the run, and tenants apart", async () => {
  const scene = await setUp();
  const agent = await scene.agent([OPEN], { checkpointer: undefined });
  for (const tenant of ["north", "south", "north"]) {
    await agent.invoke(message("1"), { configurable: { onceward: { tenant } } });
  }

  expect(await scene.titles()).toHaveLength(2);
  expect(await runsOf(scene, { tenant: "south" })).toMatchObject([{ tenant: "south" }]);
});

test.each([[7], [""], [{ runId: "job-1" }], [{ id: 7 }]])(
  "configurable.onceward of %j is refused",
  async (onceward) => {
    const scene = await setUp();
    const [openTicket] = scene.wrap([scene.openTicket]);

    await expect(openTicket.invoke(OPEN.args, { configurable: { onceward } })).rejects.toMatchObject({
      code: "CONFIG",
      message: expect.stringContaining("configurable.onceward"),
    });
    expect(await scene.titles()).toEqual([]);
  },
);

test.each([["skip"], ["read"], [{ mode: "observe" }]])(
  "a malformed configurable.onceward does not stop a tool whose policy is %j",
  async (open_ticket) => {
    const scene = await setUp();
    const [openTicket] = scene.wrap([scene.openTicket], { open_ticket });

    expect(await openTicket.invoke(OPEN.args, { configurable: { onceward: 7 } })).toBe("Opened ticket 1.");
  },
);

test.each([["skip"], ["read"], [undefined]])(
  "a sub-agent on a thread of its own inherits the run from a tool whose policy is %s",
  async (delegate) => {
    const scene = await setUp();
    const clerk = await scene.agent([OPEN], { middleware: [guardMiddleware(scene.guard)] });
    const body = async ({ title }) =>
      texts(await clerk.invoke(ask(), { configurable: { thread_id: title } })).join();
    const tools = scene.wrap([tool(body, { name: "delegate", schema: Titled })], { delegate });
    const calls = ["first", "second"].map((title) => ({ name: "delegate", args: { title } }));
    await (await scene.agent(calls, { tools })).invoke(ask(), THREAD);

    expect(await scene.titles()).toEqual(["VPN"]);
    expect(await runsOf(scene)).toMatchObject([{ thread: "thread-1" }]);
  },
);

test("a stream that is read after guard.run has returned still belongs to it", async () => {
  const scene = await setUp();
  const agent = await scene.agent([OPEN, OPEN]);
  const stream = await scene.guard.run("job-1", () =>
    agent.stream(ask(), { ...THREAD, streamMode: "messages" }),
  );
  const answered: string[] = [];
  for await (const [chunk] of stream) if (chunk.type === "tool") answered.push(chunk.text);

  expect(answered).toEqual(["Opened ticket 1.", expect.stringMatching(NOTE)]);
  expect((await scene.guard.report("job-1")).counts).toMatchObject({ executed: 1, replayed: 1 });
});

test("a graph with no messages is told how to name its run, and a read needs none", async () => {
  const scene = await setUp();
  const look = tool(() => "Nothing found.", { name: "look", schema: Titled });
  const [read, write] = scene.wrap([look, scene.openTicket], { look: "read" });
  const graph = new StateGraph(Annotation.Root({ title: Annotation<string> }))
    .addNode("work", async (state) => ({ title: `${await read.invoke(state)} ${await write.invoke(state)}` }))
    .addEdge(START, "work")
    .compile();

  await expect(graph.invoke({ title: "VPN" }, THREAD)).rejects.toMatchObject({
    code: "NO_RUN",
    message: expect.stringMatching(/^open_ticket .*guard\.run.*configurable.*guardMiddleware/),
  });
  expect(await scene.titles()).toEqual([]);
  expect(await graph.invoke({ title: "VPN" }, { configurable: { onceward: "job-1" } })).toEqual({
    title: "Nothing found. Opened ticket 1.",
  });
});

describe.each([true, false])("repeats, with each invocation in a guard.run: %s", (tracked) => {
  const MAIL = { ...OPEN, args: { title: "Mail" } };

  test.each([
    ["new", [OPEN, [OPEN, OPEN], OPEN], ["VPN", "VPN", "VPN"]],
    ["confirm", [OPEN, OPEN, MAIL, OPEN, OPEN], ["VPN", "Mail", "VPN"]],
  ])('"%s" goes on counting from each checkpoint', async (repeats, script, tickets) => {
    const scene = await setUp();
    const graph = await scene.graph(script, {
      tools: scene.wrap([scene.openTicket], { open_ticket: { repeats } }),
    });
    for (const input of [ask(), ...script.map(() => null)]) {
      const step = () => graph.invoke(input, { ...THREAD, interruptBefore: ["tools"] });
      await (tracked ? scene.guard.run("job", step) : step());
    }
    expect(await scene.titles()).toEqual(tickets);
  });

  test("an agent that starts its task over replays each occurrence", async () => {
    const scene = await setUp();
    const tools = scene.wrap([scene.openTicket], { open_ticket: { repeats: "new" } });
    const task = async () => {
      for (const _ of [1, 2])
        await (
          await scene.graph([OPEN, OPEN], { tools })
        ).invoke(ask(), { configurable: { thread_id: "t", onceward: "job" } });
    };
    await (tracked ? scene.guard.run("job", task) : task());
    expect([await scene.titles(), (await scene.guard.report("job")).safety]).toEqual([
      ["VPN", "VPN"],
      "safe",
    ]);
  });
});
