import { mcpTool } from "@anthropic-ai/sdk/helpers/beta/mcp";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { ConfigError } from "onceward";
import { createDispatcher, guardTool, guardTools } from "onceward/anthropic";
import { expect, test } from "vitest";
import { z } from "zod";
import { inOrder } from "../../support/model.js";
import { REQUEST, startAnthropic } from "../support/anthropic.js";
import { runExample } from "../support/example.js";
import { call, failingAfter, NAME, newGuard, setUp, textsIn, ticketSchema, VPN } from "../support/setup.js";

/** Its default differs on every call. */
const inputSchema = ticketSchema.extend({ requestId: z.number().default(Math.random) });
const toolOf = (run) => betaZodTool({ name: NAME, description: "Opens a ticket", inputSchema, run });

async function run(tools, script, options = {}) {
  const model = await startAnthropic(script);
  await model.client.beta.messages.toolRunner({ ...REQUEST, ...options, tools });
  return model;
}

const PATHS = {
  "a re-issued call": (tools) => run(tools, inOrder(call(), call(), "Done."), { stream: true }),
  "parallel calls": (tools) => run(tools, inOrder([call(), call()], "Done.")),
  async "generateToolResponse after setMessagesParams"(tools) {
    const { client } = await startAnthropic(inOrder(call(), "Done."));
    const runner = client.beta.messages.toolRunner({ ...REQUEST, tools });
    for await (const _ of runner) {
      await runner.generateToolResponse();
      runner.setMessagesParams((params) => ({ ...params, max_tokens: 128 }));
      await runner.generateToolResponse();
      break;
    }
  },
  async "an eager call whose stream breaks"([tool]) {
    let cut: (now: boolean) => void;
    const ran = new Promise<boolean>((resolve) => (cut = resolve));
    const telling = { ...tool, run: (...args) => tool.run(...args).finally(() => cut(true)) };
    const { client } = await startAnthropic(inOrder(call(), "Done."), () => ran);
    const eager = { stream: true, runToolsEagerly: true } as const;
    const broken = client.beta.messages.toolRunner({ ...REQUEST, ...eager, tools: [telling] });
    await expect(broken.runUntilDone()).rejects.toThrow(/terminated|connection/i);
    await run([tool], inOrder(call(), "Done."), eager);
  },
};

test.for(Object.keys(PATHS))("%s makes two records unwrapped, and one wrapped", async (path) => {
  const { guard, openTicket, titles } = await setUp();
  const tools = [toolOf((args) => openTicket(args))];
  await PATHS[path](tools);
  expect(await titles()).toHaveLength(2);
  await guard.run("job", () => PATHS[path](guardTools(guard, tools)));
  expect([(await titles()).length, (await guard.report("job")).safety]).toEqual([3, "safe"]);
});

test('the runner\'s own repeat of a call is one call, even with repeats "new"', async () => {
  const { guard, openTicket, titles } = await setUp();
  const tools = [guardTool(guard, toolOf(openTicket), { repeats: "new" })];
  await guard.run("job", () => PATHS["generateToolResponse after setMessagesParams"](tools));
  expect(await titles()).toEqual(["VPN"]);
});

test("the requests to the model are the same, wrapped or not", async () => {
  const guard = newGuard();
  const callTool = async () => ({
    content: [{ type: "text" as const, text: "No such queue." }],
    isError: true,
  });
  const tools = [
    betaZodTool({
      name: NAME,
      description: "",
      inputSchema: ticketSchema,
      run: () => [{ type: "text", text: "Opened." }],
    }),
    mcpTool({ name: "remote", inputSchema: { type: "object" } }, { callTool }),
    { type: "web_search_20250305", name: "web_search" },
  ];
  const sent = async (given) => {
    const script = inOrder([call(), { ...call(), name: "remote" }, call({ title: 1 })], "Done.");
    return (await guard.run("job", () => run(given, script))).bodies;
  };
  expect(await sent(guardTools(guard, tools))).toEqual(await sent(tools));
});

test("after a lost answer the model reads a warning and then a refusal, both as errors", async () => {
  const { guard, openTicket, service } = await setUp({ keys: false });
  service.dropNextAnswer();
  const model = await guard.run("job", () =>
    run([guardTool(guard, toolOf(openTicket))], inOrder(call(), call(), "Done.")),
  );
  expect(textsIn(model)).toEqual([
    expect.stringMatching(/^fetch failed\n.*Do not call it again/),
    expect.stringMatching(/^open_ticket may already have happened/),
  ]);
  expect(model.bodies.at(-1)?.messages.at(-1)?.content).toMatchObject([{ is_error: true }]);
});

test("the lazy runner keeps its run through guard.stream, whether it is iterated or awaited", async () => {
  const { guard, openTicket, titles } = await setUp();
  const tools = guardTools(guard, [toolOf(openTicket)]);
  const turn = async (id, script, read) => {
    const { client } = await startAnthropic(script);
    const runner = () => client.beta.messages.toolRunner({ ...REQUEST, tools, stream: true });
    await Promise.allSettled([read(guard.stream({ id, thread: "chat" }, runner))]);
    return [(await guard.report(id)).execution, (await titles()).length];
  };
  const iterate = async (runner) => {
    for await (const stream of runner) for await (const _ of stream);
  };
  expect(await turn("open one", failingAfter(call()), iterate)).toEqual(["failed", 1]);
  expect(await turn("try again", inOrder(call(), "Done."), iterate)).toEqual(["succeeded", 1]);
  expect(await turn("another", inOrder(call(), "Done."), (runner) => runner)).toEqual(["succeeded", 2]);
});

test("guard.write as run deduplicates", async () => {
  const { guard, openTicket, titles } = await setUp();
  const bare = betaZodTool({
    name: NAME,
    description: "",
    inputSchema: ticketSchema,
    run: guard.write(NAME, openTicket),
  });
  await guard.run("job", () => run([bare], inOrder(call(), call(), "Done.")));
  expect(await titles()).toEqual(["VPN"]);
});

test("the dispatcher answers every call in one message, and marks those that failed", async () => {
  const { guard, openTicket, titles } = await setUp();
  const blocks = [{ type: "text", text: "A chart." }];
  const dispatcher = createDispatcher(guard, {
    [NAME]: { schema: ticketSchema, handler: openTicket },
    chart: (_, context) => context,
    broken: () => Promise.reject(new Error("No such queue.")),
  });
  const uses = [
    [NAME, VPN],
    ["chart", {}],
    [NAME, {}],
    ["missing", {}],
    ["broken", {}],
    [NAME, { ...VPN, title: "Pri" }],
  ];
  const content = uses.map(([name, input], index) => ({
    type: "tool_use",
    id: `toolu_${index}`,
    name,
    input,
  }));
  const reply = {
    id: "msg_1",
    content: [{ type: "server_tool_use" }, ...content],
    stop_reason: "max_tokens",
  };
  const failed = (text) => ({ content: expect.stringContaining(text), is_error: true });
  const results = [
    { content: "Opened ticket 1." },
    { content: blocks },
    failed("invalid"),
    failed("no tool"),
    failed("No such queue"),
    failed("cut off"),
  ];
  expect(await guard.run("job", () => dispatcher.messages(reply, blocks))).toEqual([
    {
      role: "user",
      content: results.map((result, index) => ({
        type: "tool_result",
        tool_use_id: `toolu_${index}`,
        ...result,
      })),
    },
  ]);
  expect(await titles()).toEqual(["VPN"]);
  await expect(dispatcher.messages(content as never, blocks)).rejects.toThrow(ConfigError);
});

test("what cannot be guarded is a ConfigError", () => {
  const guard = newGuard();
  expect(() => guardTool(guard, { name: NAME, input_schema: {} })).toThrow("createDispatcher");
  expect(() => guardTools(guard, [{ name: NAME, execute() {} }])).toThrow("Another framework");
});

test("the page's example opens one ticket", async () => {
  const { url } = await startAnthropic(inOrder(call({ title: "VPN" }), call({ title: "VPN" }), "Done."));
  const printed = await runExample("anthropic.md", { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "test" });
  expect(printed).toContain("Tickets opened: 1\n");
});
