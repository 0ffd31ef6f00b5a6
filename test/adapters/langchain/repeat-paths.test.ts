import { tool } from "@langchain/core/tools";
import { Command, interrupt } from "@langchain/langgraph";
import { humanInTheLoopMiddleware, summarizationMiddleware, toolRetryMiddleware } from "langchain";
import { guardMiddleware } from "onceward/langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { sampled } from "../../support/slow.js";
import {
  ask,
  chatModel,
  failOnce,
  NOTE,
  onceInsteadOf,
  oneNode,
  OPEN,
  RETRY,
  type Scene,
  texts,
  THREAD,
  ticketsMade,
  Titled,
} from "./support.js";

const SIBLING = { name: "sibling", args: {} };
const sibling = (body) => tool(body, { name: "sibling", schema: z.object({}) });

/** After a lost answer, a service with keys gives the ticket, and for one without the model is told to check. */
function expectSettled({ wrapped, keys }: Scene, text: string | undefined) {
  if (wrapped) expect(text).toMatch(keys ? /^Opened ticket 1\./ : /may already have happened/);
}

/** Resolves once the first ticket is committed and answered, so that a sibling can fail after it. */
function afterTicket({ post }: Scene) {
  let done;
  const opened = new Promise((resolve) => (done = resolve));
  const body = ({ title }) => post(title).finally(() => setImmediate(() => done()));
  return { opened, openTicket: tool(body, { name: "open_ticket", schema: Titled }) };
}

const paths: Record<string, [bare: number, path: (scene: Scene) => Promise<unknown>]> = {
  "the model issues the call again": [
    2,
    async (scene) => {
      const [first, second] = texts(await (await scene.agent([OPEN, OPEN])).invoke(ask(), THREAD));
      expect(first).toBe("Opened ticket 1.");
      if (scene.wrapped) expect(second.split("\n")).toEqual([first, expect.stringMatching(NOTE)]);
    },
  ],
  "the model issues it again after a lost answer": [
    2,
    async (scene) => {
      scene.service.dropNextAnswer();
      expectSettled(scene, texts(await (await scene.agent([OPEN, OPEN])).invoke(ask(), THREAD))[1]);
    },
  ],
  "identical parallel calls": [
    3,
    async (scene) => {
      const state = await (await scene.agent([[OPEN, OPEN, OPEN]])).invoke(ask(), THREAD);
      expect(texts(state)).toEqual(Array(3).fill(expect.stringMatching(/^Opened ticket/)));
    },
  ],
  toolRetryMiddleware: [
    3,
    async (scene) => {
      scene.service.dropNextAnswer(2);
      const agent = await scene.agent([OPEN], { middleware: [toolRetryMiddleware({ initialDelayMs: 0 })] });
      expectSettled(scene, texts(await agent.invoke(ask(), THREAD))[0]);
    },
  ],
  "withRetry on a tool": [
    2,
    async (scene) => {
      scene.service.dropNextAnswer();
      const retrying = scene.wrap([scene.openTicket])[0].withRetry();
      const call = { type: "tool_call", id: "call-1", ...OPEN };
      const graph = oneNode(async () => ({ messages: [await retrying.invoke(call)] }));
      expectSettled(scene, texts(await graph.invoke(ask(), THREAD))[0]);
    },
  ],
  "withRetry on a graph, given a run id": [
    2,
    async (scene) => {
      const flaky = failOnce();
      const script = ({ messages }) => (messages.at(-1).role === "user" ? OPEN : (flaky(), "Done."));
      const { graph } = await scene.agent(script, { checkpointer: undefined });
      await graph.withRetry().invoke(ask(), { configurable: { onceward: "job-1" } });
    },
  ],
  "a queue delivers the job again, under guard.run": [
    2,
    async (scene) => {
      const agent = await scene.agent([OPEN], { checkpointer: undefined });
      await scene.guard.run("job-1", () => agent.invoke(ask()));
      await scene.guard.run("job-1", () => agent.invoke(ask()));
    },
  ],
  "a node's retryPolicy": [
    2,
    async (scene) => {
      scene.service.dropNextAnswer();
      const graph = await scene.graph([OPEN], { node: RETRY, handleToolErrors: false });
      expectSettled(scene, texts(await graph.invoke(ask(), THREAD))[0]);
    },
  ],
  "a node's retryPolicy, when only a sibling failed": [
    2,
    async (scene) => {
      const { opened, openTicket } = afterTicket(scene);
      const flaky = failOnce();
      const tools = scene.wrap([openTicket, sibling(() => opened.then(flaky))], { sibling: "read" });
      const graph = await scene.graph([[OPEN, SIBLING]], { tools, node: RETRY, handleToolErrors: false });
      const [answer] = texts(await graph.invoke(ask(), THREAD));
      // The model made one call, so it is told of no repeat.
      if (scene.wrapped) expect(answer).toBe("Opened ticket 1.");
    },
  ],
  "interrupt() after the effect, in the node": [
    2,
    async (scene) => {
      const [openTicket] = scene.wrap([scene.openTicket]);
      const graph = oneNode(async () => void interrupt(await openTicket.invoke(OPEN.args)));
      await graph.invoke(ask(), THREAD);
      expect(await graph.invoke(new Command({ resume: "ok" }), THREAD)).not.toHaveProperty("__interrupt__");
    },
  ],
  "interrupt() after the effect, in the tool": [
    2,
    async (scene) => {
      const body = async ({ title }) => `${await scene.post(title)} ${interrupt("Notify the owner?")}`;
      const tools = scene.wrap([tool(body, { name: "open_ticket", schema: Titled })]);
      const agent = await scene.agent([OPEN], { tools });
      await agent.invoke(ask(), THREAD);
      expectSettled(scene, texts(await agent.invoke(new Command({ resume: "ok" }), THREAD))[0]);
    },
  ],
  "interrupt() in a sibling under ToolNode": [
    2,
    async (scene) => {
      const { opened, openTicket } = afterTicket(scene);
      const asking = sibling(() => opened.then(() => interrupt("Go on?")));
      const graph = await scene.graph([[OPEN, SIBLING]], { tools: scene.wrap([openTicket, asking]) });
      await graph.invoke(ask(), THREAD);
      const state = await graph.invoke(new Command({ resume: "yes" }), THREAD);
      expect(texts(state)).toEqual([expect.stringMatching(/^Opened ticket \d\.$/), "yes"]);
    },
  ],
  "one approval resumed twice": [
    2,
    async (scene) => {
      const middleware = [humanInTheLoopMiddleware({ interruptOn: { open_ticket: true } })];
      const agent = await scene.agent([OPEN], { middleware });
      await agent.invoke(ask(), THREAD);
      const { config } = await agent.graph.getState(THREAD);
      const approve = () =>
        agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), config);
      await Promise.all([approve(), approve()]);
    },
  ],
  "time travel": [
    2,
    async (scene) => {
      const graph = await scene.graph([OPEN]);
      await graph.invoke(ask(), THREAD);
      for await (const { next, config } of graph.getStateHistory(THREAD)) {
        if (next.includes("tools")) return graph.invoke(null, config);
      }
    },
  ],
  "an abort, and a resume": [
    2,
    async (scene) => {
      const held = scene.service.holdNext("afterCommit");
      const agent = await scene.graph([OPEN], { handleToolErrors: false });
      const controller = new AbortController();
      void held.reached.then(() => controller.abort());
      await expect(agent.invoke(ask(), { ...THREAD, signal: controller.signal })).rejects.toThrow(/abort/i);
      held.release();
      expect(texts(await agent.invoke(null, THREAD))).toHaveLength(1);
    },
  ],
  "a node's timeout, and its retry": [
    2,
    async (scene) => {
      const held = scene.service.holdNext("afterCommit");
      // A heartbeat keeps the node alive except while the first answer is held, however slow the machine is.
      let beating = true;
      void held.reached.then(() => (beating = false));
      const [openTicket] = scene.wrap([scene.openTicket]);
      const work = async (_, config) => {
        beating = true;
        const timer = setInterval(() => beating && config.heartbeat(), 10);
        const call = openTicket.invoke({ type: "tool_call", id: "call-1", ...OPEN }, config);
        return { messages: [await call.finally(() => clearInterval(timer))] };
      };
      const node = { ...RETRY, timeout: { idleTimeout: 1500, refreshOn: "heartbeat" } };
      expectSettled(scene, texts(await oneNode(work, node).invoke(ask(), THREAD))[0]);
      held.release();
    },
  ],
  "a sub-agent that is delegated to again, in other words": [
    2,
    async (scene) => {
      const clerk = await scene.agent([OPEN], { checkpointer: undefined });
      const body = async ({ task }) => texts(await clerk.invoke(ask(task))).join();
      const tools = scene.wrap([tool(body, { name: "delegate", schema: z.object({ task: z.string() }) })]);
      const delegate = (task: string) => ({ name: "delegate", args: { task } });
      const agent = await scene.agent([delegate("Open a ticket."), delegate("File it, please.")], { tools });
      await agent.invoke(ask(), THREAD);
    },
  ],
  "summarisation in mid-turn, with guardMiddleware": [
    2,
    (scene) => summarised(scene, scene.wrapped ? [guardMiddleware(scene.guard)] : []),
  ],
  "summarisation in mid-turn, unaided": [2, (scene) => summarised(scene, [])],
  'a lost answer, and then "try again"': [
    2,
    async (scene) => {
      scene.service.dropNextAnswer();
      const agent = await scene.agent([OPEN]);
      await agent.invoke(ask(), THREAD);
      expectSettled(scene, texts(await agent.invoke(ask("Try again."), THREAD))[1]);
    },
  ],
};

/** The turn is not the thread's first, whose id a summary happens to keep. */
async function summarised(scene: Scene, middleware: object[]) {
  const replies = ["Hello.", OPEN, OPEN, "Done."];
  const { model } = await chatModel(() => "The user wants a ticket.");
  const summarise = summarizationMiddleware({ model, trigger: { messages: 5 }, keep: { messages: 2 } });
  const agent = await scene.agent(() => replies.shift() ?? "Done.", {
    middleware: [...middleware, summarise],
  });
  await agent.invoke(ask("Hello."), THREAD);
  const state = await agent.invoke(ask(), THREAD);
  expect(state.messages.map(({ text }) => text)).not.toContain("My VPN is down.");
  expect(texts(state).at(-1)).toMatch(/^Opened ticket/);
}

describe("one ticket, where the bare tool makes several", () => {
  test.each(sampled(Object.keys(paths), 2))("%s", async (name) => {
    const [bare, path] = paths[name];
    expect(await ticketsMade(path)).toEqual(onceInsteadOf(bare));
  });
});
