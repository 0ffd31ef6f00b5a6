import { Agent, RunState, tool, toolNamespace } from "@openai/agents";
import { defineTool } from "onceward/openai-agents";
import { describe, expect, test, vi } from "vitest";
import { type Script, textOf, toolResults } from "../../support/model.js";
import { agentWith, runAgent, startAgents } from "../support/agents.js";
import { PROMPT, saying } from "../support/openai.js";
import { call, NAME, REPLAYED, setUp, textsIn, ticketSchema, VPN } from "../support/setup.js";

const context = { runId: "job" };

async function start() {
  const world = await setUp({ keys: false });
  const options = {
    name: NAME,
    description: "Opens a ticket",
    parameters: ticketSchema,
    execute: world.openTicket,
  };
  return { ...world, options };
}

/** Gives each agent its own script. An agent's instructions are its name. */
function byAgent(scripts: Record<string, Script>): Script {
  return (request) => scripts[textOf(request.messages[0]!)]!(request);
}

describe("approvals", () => {
  /** Runs until the approval, and gives a way to resume from the serialised state. */
  async function pause(agent: Agent, script: Script = saying([call()])) {
    const { model, runner } = await startAgents(script);
    const paused = await runner.run(agent, PROMPT, { context });
    const saved = paused.state.toString();
    async function resume(decision: "approve" | "reject") {
      const state = await RunState.fromString(agent, saved);
      for (const item of state.getInterruptions()) state[decision](item);
      return runner.run(agent, state);
    }
    return { model, paused, resume };
  }

  test.for([true, async () => true])(
    "nothing runs before the approval, or after a rejection (%#)",
    async (needsApproval) => {
      const { guard, options, titles } = await start();
      const { paused, resume } = await pause(agentWith([defineTool(guard, { ...options, needsApproval })]));
      expect(paused.interruptions).toHaveLength(1);
      await resume("reject");
      expect(await titles()).toEqual([]);
      await resume("approve");
      expect(await titles()).toEqual(["VPN"]);
    },
  );

  test("unwrapped, one state resumed twice writes twice", async () => {
    const { options, titles } = await start();
    const { resume } = await pause(agentWith([tool({ ...options, needsApproval: true })]));
    await Promise.all([resume("approve"), resume("approve")]);
    expect(await titles()).toHaveLength(2);
  });

  test("one state resumed three times writes once, and each time the model reads the plain result", async () => {
    const { guard, options, titles } = await start();
    const { model, resume } = await pause(
      agentWith([defineTool(guard, { ...options, needsApproval: true })]),
    );
    await Promise.all([resume("approve"), resume("approve")]);
    await resume("approve");
    expect(await titles()).toEqual(["VPN"]);
    expect(model.requests.flatMap(toolResults)).toEqual(Array(3).fill("Opened ticket 1."));
    expect(await guard.report("job")).toMatchObject({ safety: "safe", counts: { executed: 1, replayed: 2 } });
  });

  test.for([true, false])(
    "two approved calls are two occurrences (each resume in a guard.run: %s)",
    async (tracked) => {
      const { guard, options, titles } = await start();
      const agent = agentWith([defineTool(guard, { ...options, needsApproval: true }, { repeats: "new" })]);
      const { runner } = await startAgents(saying([call(), call()]));
      let result = await runner.run(agent, PROMPT, { context });
      while (result.interruptions.length > 0) {
        const state = await RunState.fromString(agent, result.state.toString());
        for (const item of state.getInterruptions()) state.approve(item);
        const resume = () => runner.run(agent, state);
        result = await (tracked ? guard.run("job", resume) : resume());
      }
      expect([await titles(), (await guard.report("job")).safety]).toEqual([["VPN", "VPN"], "safe"]);
    },
  );

  test("a repeat of an approved call is put to the approver again", async () => {
    const { guard, options } = await start();
    const agent = agentWith([defineTool(guard, { ...options, needsApproval: true })]);
    const { resume } = await pause(agent, saying([call(), call()]));
    expect((await resume("approve")).interruptions).toHaveLength(1);
  });

  test("an approval inside an agent used as a tool, resumed twice, writes once", async () => {
    const { guard, options, titles } = await start();
    const clerk = agentWith([defineTool(guard, { ...options, needsApproval: true })], "clerk");
    const support = agentWith([clerk.asTool({ toolName: "ask_clerk", toolDescription: "Asks the clerk" })]);
    const script = byAgent({
      support: saying([{ name: "ask_clerk", args: { input: PROMPT } }]),
      clerk: saying([call()]),
    });
    const { resume } = await pause(support, script);
    expect(await titles()).toEqual([]);
    await resume("approve");
    await resume("approve");
    expect(await titles()).toEqual(["VPN"]);
  });
});

describe("timeouts", () => {
  // The clock is the SDK's own, so the body ends only after the model has asked again.
  test.for([
    ["unwrapped", 2],
    ["wrapped", 1],
  ] as const)("%s, a body that outlives its timeout and a retry leave %i", async ([kind, expected]) => {
    const { guard, options, openTicket, titles } = await start();
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    const bodies: Promise<string>[] = [];
    const slow = {
      ...options,
      timeoutMs: 300,
      execute(args: object) {
        bodies.push(released.then(() => openTicket(args)));
        return bodies.at(-1);
      },
    };
    const tools = [kind === "wrapped" ? defineTool(guard, slow) : tool(slow)];
    const [first, second] = textsIn(await runAgent(tools, [call(), call()], context));
    expect(first).toMatch(/timed out/);
    expect(second).not.toMatch(/try again/i);
    release();
    await Promise.all(bodies);
    expect(await titles()).toHaveLength(expected);
  });

  test("the late result settles the operation, and the next call gets it", async () => {
    const { guard, service, options, titles } = await start();
    const hold = service.holdNext("afterCommit");
    const { runner } = await startAgents(saying([call()]));
    const agent = agentWith([
      defineTool(guard, { ...options, timeoutMs: 1000, timeoutBehavior: "raise_exception" }),
    ]);
    await expect(runner.run(agent, PROMPT, { context })).rejects.toThrow(/timed out/);
    await vi.waitFor(async () => expect(await guard.unresolved()).toHaveLength(1), 20_000);
    hold.release();
    await vi.waitFor(async () => expect(await guard.unresolved()).toEqual([]), 20_000);
    expect(textsIn(await runAgent([defineTool(guard, options)], [call()], context))[0]).toContain(
      "Opened ticket 1.",
    );
    expect(await titles()).toEqual(["VPN"]);
  });
});

describe("several agents", () => {
  test("an agent that is handed the task does not repeat the write", async () => {
    const { guard, options, titles } = await start();
    const clerk = agentWith([defineTool(guard, options)], "clerk");
    const support = new Agent({
      name: "support",
      model: "scripted",
      tools: [defineTool(guard, options)],
      handoffs: [clerk],
    });
    const { model, runner } = await startAgents(
      saying([call(), { name: "transfer_to_clerk", args: {} }, call()]),
    );
    const result = await runner.run(support, PROMPT, { context });
    expect(result.lastAgent).toBe(clerk);
    expect(textsIn(model).at(-1)).toMatch(REPLAYED);
    expect(await titles()).toEqual(["VPN"]);
  });

  test.for(["context.runId", "guard.run"])(
    "an agent used as a tool, asked twice, inherits %s",
    async (source) => {
      const { guard, options, titles } = await start();
      const clerk = agentWith([defineTool(guard, options)], "clerk");
      const support = agentWith([clerk.asTool({ toolName: "ask_clerk", toolDescription: "Asks the clerk" })]);
      const asks = [PROMPT, "Please do open it."].map((input) => ({ name: "ask_clerk", args: { input } }));
      const { runner } = await startAgents(byAgent({ support: saying(asks), clerk: saying([call()]) }));
      await (source === "guard.run"
        ? guard.run("job", () => runner.run(support, PROMPT))
        : runner.run(support, PROMPT, { context }));
      expect(await titles()).toEqual(["VPN"]);
      expect((await guard.report("job")).counts).toMatchObject({ executed: 1, replayed: 1 });
    },
  );

  test("tools of one name in two namespaces are two operations", async () => {
    const { guard, options, titles } = await start();
    const tools = ["it", "hr"].flatMap((name) =>
      toolNamespace({ name, description: name, tools: [defineTool(guard, options)] }),
    );
    await runAgent(
      tools,
      ["it", "hr", "it"].map((space) => ({ name: `${space}.${NAME}`, args: VPN })),
      context,
    );
    expect(await titles()).toHaveLength(2);
    expect((await guard.report("job")).operations.map((operation) => operation.tool)).toEqual([
      `it.${NAME}`,
      `hr.${NAME}`,
    ]);
  });
});

describe("the run", () => {
  test("guard.run wins over context.runId, and outlasts a stream that it returns", async () => {
    const { guard, options, titles } = await start();
    const { runner } = await startAgents(saying([call(), call()]));
    const agent = agentWith([defineTool(guard, options)]);
    const stream = await guard.run("outer", () => runner.run(agent, PROMPT, { context, stream: true }));
    await stream.completed;
    expect(await titles()).toEqual(["VPN"]);
    expect((await guard.runs()).runs.map(({ run }) => run.id)).toEqual(["outer"]);
  });

  test.for([
    [42, { id: "42" }],
    [
      { id: "job", thread: "chat", tenant: "acme" },
      { id: "job", thread: "chat", tenant: "acme" },
    ],
  ])("context.runId may be %j", async ([runId, run]) => {
    const { guard, options } = await start();
    await runAgent([defineTool(guard, options)], [call()], { runId });
    expect((await guard.runs()).runs).toMatchObject([{ run }]);
  });
});
