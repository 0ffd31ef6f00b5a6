import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { guardTool, guardTools } from "onceward/mastra";
import { provider } from "onceward/providers";
import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod3";
import { inOrder, startModel } from "../../support/model.js";
import { aiModel } from "../support/ai-model.js";
import { runExample } from "../support/example.js";
import { call, failingAfter, NAME, newGuard, setUp, textsIn, ticketSchema, VPN } from "../support/setup.js";

const PROMPT = "Open a ticket.";
const outputSchema = z.string();
const toolOf = (execute, options = {}) =>
  createTool({ id: NAME, description: "Opens a ticket", inputSchema: ticketSchema, execute, ...options });

function agentOf(tool, { model }, options = {}) {
  const agent = new Agent({
    id: "desk",
    name: "desk",
    instructions: "Help.",
    model,
    tools: { [NAME]: tool },
    ...options,
  });
  return new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false }).getAgent("agent");
}

function workflowOf(tool, options = {}) {
  const workflow = createWorkflow({ id: "desk", inputSchema: ticketSchema, outputSchema, ...options })
    .then(createStep(tool))
    .commit();
  return new Mastra({ workflows: { workflow }, storage: new InMemoryStore(), logger: false }).getWorkflow(
    "workflow",
  );
}

const startRun = (workflow) => workflow.createRun({ runId: "job" });
const asking = { outputSchema, suspendSchema: z.object({}), resumeSchema: z.object({ go: z.boolean() }) };
const suspend = ({ agent, workflow }) => (agent ?? workflow).suspend({});
const resumed = ({ agent, workflow }) => (agent ?? workflow).resumeData;

/** Each makes Mastra run one intention twice, in the run "job". `wrap` guards a tool, or leaves it. */
const PATHS = {
  "a re-issued call": (wrap, open) =>
    agentOf(wrap(toolOf(open)), aiModel(inOrder(call(), call(), "Done."))).generate(PROMPT, { runId: "job" }),
  async "a step's retry"(wrap, open) {
    let tries = 0;
    const flaky = async (args) =>
      [await open(args), ++tries === 1 && (await Promise.reject(new Error("Busy.")))][0];
    const workflow = workflowOf(wrap(toolOf(flaky, { outputSchema })), { retryConfig: { attempts: 1 } });
    expect((await (await startRun(workflow)).start({ inputData: VPN })).status).toBe("success");
  },
  async "a processor's retry"(wrap, open) {
    const replies = [call(), "Rejected.", call(), "Done."];
    const processOutputStep = ({ text, abort, messages }) =>
      text === "Rejected." ? abort("Again.", { retry: true }) : messages;
    const options = { outputProcessors: [{ id: "check", processOutputStep }], maxProcessorRetries: 1 };
    await agentOf(
      wrap(toolOf(open)),
      aiModel(() => replies.shift()!),
      options,
    ).generate(PROMPT, { runId: "job" });
  },
  async "code before suspend()"(wrap, open) {
    const tool = toolOf(async (args, context) => {
      const opened = await open(args);
      return resumed(context) ? opened : suspend(context);
    }, asking);
    const run = await startRun(workflowOf(wrap(tool)));
    await run.start({ inputData: VPN });
    expect((await run.resume({ resumeData: { go: true } })).status).toBe("success");
  },
  async "time travel"(wrap, open) {
    const run = await startRun(workflowOf(wrap(toolOf(open, { outputSchema }))));
    await run.start({ inputData: VPN });
    await run.timeTravel({ step: NAME, inputData: VPN });
  },
  async "starting a run id again"(wrap, open) {
    const workflow = workflowOf(wrap(toolOf(open, { outputSchema })));
    const results = [];
    for (const _ of [1, 2]) results.push(await (await startRun(workflow)).start({ inputData: VPN }));
    expect(results[1].result).toMatch(/^Opened ticket \d\.$/);
  },
};

test.for(Object.keys(PATHS))("%s makes two records unwrapped, and one wrapped", async (path) => {
  const { guard, openTicket, titles, service } = await setUp();
  const open = (args) => openTicket(args);
  await PATHS[path]((tool) => tool, open);
  expect(await titles()).toHaveLength(2);
  const policy = { effects: "http" as const, providers: [provider({ baseUrl: service.url })] };
  await PATHS[path]((tool) => guardTool(guard, tool, policy), open);
  expect([(await titles()).length, (await guard.report("job")).safety]).toEqual([3, "safe"]);
});

test.for(["the adapter", "guard.write"])(
  "through %s, suspend() is a pause, and the resume writes",
  async (way) => {
    const { guard, openTicket, titles } = await setUp();
    const body = (args, context) => (resumed(context) ? openTicket(args) : suspend(context));
    const tool =
      way === "guard.write"
        ? toolOf(guard.write(NAME, body), asking)
        : guardTool(guard, toolOf(body, asking));
    const model = aiModel(inOrder(call(), call(), "Done."));
    const agent = agentOf(tool, model);

    const asked = await guard.run("job", () => agent.generate(PROMPT));
    expect((await guard.report("job")).operations[0]?.attempts).toMatchObject([{ status: "paused" }]);
    await guard.run("job", () => agent.resumeGenerate({ go: true }, { runId: asked.runId }));
    expect(textsIn(model)).toEqual(["Opened ticket 1.", expect.stringContaining("Opened ticket 1.")]);
    expect([await titles(), (await guard.report("job")).safety]).toEqual([["VPN"], "safe"]);
  },
);

test("a tool that Mastra starts while the model still streams can suspend too", async () => {
  const { guard, openTicket, titles } = await setUp();
  let began: (value?: unknown) => void;
  const beginning = new Promise((resolve) => (began = resolve));
  const body = (args, context) => (resumed(context) ? openTicket(args) : (began(), suspend(context)));
  const tool = guardTool(guard, toolOf(body, { outputSchema }));
  const agent = agentOf(
    tool,
    aiModel(inOrder(call(), "Done."), () => beginning),
  );
  await (await agent.stream(PROMPT, { runId: "job" })).consumeStream();
  await (await agent.resumeStream({ go: true }, { runId: "job" })).consumeStream();
  const { operations, safety } = await guard.report("job");
  expect([await titles(), safety]).toEqual([["VPN"], "safe"]);
  expect(operations[0]?.attempts).toMatchObject([{ status: "paused" }, { status: "success" }]);
});

test("an approval is asked for first, and its run goes on under the same id", async () => {
  const { guard, openTicket, titles } = await setUp();
  const tool = guardTool(guard, toolOf(openTicket, { requireApproval: true }));
  const agent = agentOf(tool, aiModel(inOrder(call(), "Done.")));
  const { runId, suspendPayload } = await agent.generate(PROMPT);
  expect(await titles()).toEqual([]);
  await agent.approveToolCallGenerate({ runId, toolCallId: suspendPayload.toolCallId });
  expect([await titles(), (await guard.report(runId!)).counts.executed]).toEqual([["VPN"], 1]);
});

test('with repeats "new" and Mastra\'s own run, a later step writes again and a twin does not', async () => {
  const { guard, openTicket, titles } = await setUp();
  const tool = guardTool(guard, toolOf(openTicket), { repeats: "new" });
  const agent = agentOf(tool, aiModel(inOrder([call(), call()], call(), "Done.")));
  for (const _ of ["a job", "and its redelivery"]) {
    await agent.generate(PROMPT, { runId: "job", toolCallConcurrency: 1 });
    expect(await titles()).toHaveLength(2);
  }
});

test("the requests to the model are the same, wrapped or not", async () => {
  const guard = newGuard();
  const schemas = [ticketSchema, z3.object({ title: z3.string(), note: z3.string().optional() })];
  for (const [index, schema] of schemas.entries()) {
    const tool = toolOf(
      ({ title }) => (title === "VPN" ? { id: 1 } : Promise.reject(new Error("No such queue."))),
      {
        inputSchema: schema.describe("A ticket"),
      },
    );
    const sent = async (given) => {
      const model = aiModel(inOrder([call(), call({ title: 1 }), call({ ...VPN, title: "Other" })], "Done."));
      await agentOf(given, model).generate(PROMPT, { runId: `job ${index}` });
      expect(model.bodies).toHaveLength(2);
      return JSON.parse(
        JSON.stringify(model.bodies, (key, value) => (key === "providerOptions" ? undefined : value)),
      );
    };
    expect(await sent(guardTool(guard, tool))).toEqual(await sent(tool));
  }
});

test("a transform runs once, a random default makes no new call, and a replay's note follows toModelOutput", async () => {
  const inputSchema = z.object({
    title: z.string().transform((title) => `${title}!`),
    requestId: z.number().default(Math.random),
  });
  const toModelOutput = ({ title }) => ({ type: "text", value: title });
  const tool = guardTool(
    newGuard(),
    toolOf(({ title }) => ({ title }), { inputSchema, toModelOutput }),
  );
  const model = aiModel(inOrder(call(), call(), "Done."));
  const { toolResults } = await agentOf(tool, model).generate(PROMPT);
  expect(toolResults.map(({ payload }) => payload.result)).toEqual([{ title: "VPN!" }, { title: "VPN!" }]);
  expect(textsIn(model)).toEqual(["VPN!", expect.stringContaining("VPN!\nNote:")]);
});

test("bad output comes after the effect, so the call is not made again", async () => {
  const guard = newGuard();
  let made = 0;
  const model = aiModel(inOrder(call(), call(), "Done."));
  await agentOf(
    guardTool(
      guard,
      toolOf(() => ++made, { outputSchema }),
    ),
    model,
  ).generate(PROMPT, { runId: "job" });
  expect(textsIn(model)).toEqual([
    expect.stringContaining("output"),
    expect.stringContaining("may already have happened"),
  ]);
  expect([made, (await guard.report("job")).safety]).toEqual([1, "uncertain"]);
});

test("through guard.stream, a model that fails after a write has not reached the user", async () => {
  const { guard, openTicket, titles } = await setUp();
  const tool = guardTool(guard, toolOf(openTicket));
  const turn = async (id, script) => {
    const result = await guard.stream({ id, thread: "chat" }, () =>
      agentOf(tool, aiModel(script)).stream(PROMPT, { modelSettings: { maxRetries: 0 } }),
    );
    for await (const _ of result.textStream);
    return [(await guard.report(id)).execution, (await titles()).length];
  };
  expect(await turn("open one", failingAfter(call()))).toEqual(["failed", 1]);
  expect(await turn("try again", inOrder(call(), "Done."))).toEqual(["succeeded", 1]);
  expect(await turn("another", inOrder(call(), "Done."))).toEqual(["succeeded", 2]);
});

test.for([
  ["succeeded", () => "Opened."],
  ["failed", () => Promise.reject(new Error("No such queue."))],
] as const)("a workflow's stream is known to have %s", async ([execution, body]) => {
  const guard = newGuard();
  const run = await startRun(workflowOf(guardTool(guard, toolOf(body, { outputSchema }))));
  for await (const _ of guard.stream("task", () => run.stream({ inputData: VPN })).fullStream);
  expect(await guard.report("task")).toMatchObject({ execution, counts: { executed: 1 } });
});

test("what cannot be guarded is a ConfigError", () => {
  const guard = newGuard();
  expect(() => guardTool(guard, toolOf(undefined))).toThrow("an id and an execute");
  expect(() => guardTools(guard, toolOf(() => "") as never)).toThrow("use guardTool");
});

test("the page's example opens one ticket", async () => {
  const { url } = await startModel(inOrder(call({ title: "VPN" }), call({ title: "VPN" }), "Done."));
  const onLoopback = (code: string) => {
    expect(code).toMatch(/model: ".*?"/);
    return code.replace(/model: ".*?"/, `model: ${JSON.stringify({ id: "local/scripted", url })}`);
  };
  expect(await runExample("mastra.md", {}, onLoopback)).toContain("Tickets opened: 1\n");
});
