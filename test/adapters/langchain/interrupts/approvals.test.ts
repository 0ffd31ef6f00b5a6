import { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, interrupt } from "@langchain/langgraph";
import { humanInTheLoopMiddleware } from "langchain";
import { NoEffectError } from "onceward";
import { describe, expect, test } from "vitest";
import { ask, NOTE, OPEN, type Scene, setUp, texts, THREAD, Titled } from "../support.js";

const resume = (agent, value: unknown) => agent.invoke(new Command({ resume: value }), THREAD);
const ticketTool = (body) => tool(body, { name: "open_ticket", schema: Titled });

describe.each(["batched", "per_call"] as const)("humanInTheLoopMiddleware, %s", (interruptMode) => {
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { open_ticket: true }, interruptMode })];
  const decide = (agent, decision: object) =>
    resume(agent, interruptMode === "batched" ? { decisions: [decision] } : decision);

  test("an approver's edited arguments run", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN], { middleware });
    await agent.invoke(ask(), THREAD);
    const edited = { name: "open_ticket", args: { title: "VPN in Leeds" } };
    await decide(agent, {
      type: "edit",
      [interruptMode === "batched" ? "editedAction" : "edited_action"]: edited,
    });

    expect(await scene.titles()).toEqual(["VPN in Leeds"]);
  });

  test("a rejected call can be asked for again", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN, OPEN], { middleware });
    await agent.invoke(ask(), THREAD);
    await decide(agent, { type: "reject" });
    expect(await scene.titles()).toEqual([]);
    await decide(agent, { type: "approve" });

    expect(await scene.titles()).toEqual(["VPN"]);
  });
});

describe("a tool that asks for itself", () => {
  const asking = ({ post }: Scene, decline) =>
    ticketTool(({ title }, config) => (interrupt("Open it?") === "yes" ? post(title) : decline(config)));

  test("its pause reaches the caller, and is no failure in the report", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN], { tools: scene.wrap([asking(scene, () => "Declined.")]) });
    const paused = await scene.guard.run("job-1", () => agent.invoke(ask(), THREAD));
    expect(paused.__interrupt__).toMatchObject([{ value: "Open it?" }]);
    await scene.guard.run("job-1", () => resume(agent, "yes"));

    const { operations, safety } = await scene.guard.report("job-1");
    expect(operations[0].attempts.map(({ status }) => status)).toEqual(["paused", "success"]);
    expect(safety).toBe("safe");
    expect(await scene.titles()).toEqual(["VPN"]);
  });

  test("arguments edited in the state run, under an identity that the edit does not change", async () => {
    const scene = await setUp();
    const tools = scene.wrap([asking(scene, () => "Declined.")], { open_ticket: { identity: () => "one" } });
    const graph = await scene.graph([OPEN], { tools });
    const message = (await graph.invoke(ask(), THREAD)).messages.at(-1);
    message.tool_calls[0].args.title = "VPN in Leeds";
    await graph.updateState(THREAD, { messages: [message] }, "model");
    await resume(graph, "yes");

    expect(await scene.titles()).toEqual(["VPN in Leeds"]);
  });

  test("a thread that paused before the tool was guarded takes its answer", async () => {
    const scene = await setUp();
    const bare = asking(scene, () => "Declined.");
    const before = await scene.agent([OPEN], { tools: [bare] });
    await before.invoke(ask(), THREAD);
    await resume(
      await scene.agent([OPEN], { tools: scene.wrap([bare]), checkpointer: before.checkpointer }),
      "yes",
    );

    expect(await scene.titles()).toEqual(["VPN"]);
  });

  test.each([
    [
      "a ToolMessage with an error status",
      ({ toolCall }) => new ToolMessage({ status: "error", content: "Declined.", tool_call_id: toolCall.id }),
      {},
    ],
    ["NoEffectError", () => Promise.reject(new NoEffectError("Declined.")), {}],
    [
      "classify",
      () => "Declined.",
      { classify: ({ result }) => (result === "Declined." ? "failed" : undefined) },
    ],
  ])("declined by %s, it can be asked for again", async (_, decline, open_ticket) => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN, OPEN], {
      tools: scene.wrap([asking(scene, decline)], { open_ticket }),
    });
    await agent.invoke(ask(), THREAD);
    expect((await resume(agent, "no")).__interrupt__).toHaveLength(1);

    expect(texts(await resume(agent, "yes"))).toEqual([
      expect.stringContaining("Declined."),
      "Opened ticket 1.",
    ]);
    expect(await scene.titles()).toEqual(["VPN"]);
  });

  test("declined by a plain result, it is replayed like any other", async () => {
    const scene = await setUp();
    const agent = await scene.agent([OPEN, OPEN], { tools: scene.wrap([asking(scene, () => "Declined.")]) });
    await agent.invoke(ask(), THREAD);

    expect(texts(await resume(agent, "no"))).toEqual(["Declined.", expect.stringMatching(NOTE)]);
    expect(await scene.titles()).toEqual([]);
  });
});
