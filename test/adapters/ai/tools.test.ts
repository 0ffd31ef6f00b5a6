import { json } from "node:stream/consumers";
import { createMCPClient } from "@ai-sdk/mcp";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as ai7 from "ai";
import * as ai6 from "ai6";
import { ConfigError, OutcomeUnknownError } from "onceward";
import { chatRun, guardTool, guardTools } from "onceward/ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { chatRoute } from "../../../examples/src/chat/route.js";
import { listen, send } from "../../../examples/src/tickets/loopback.js";
import { inOrder, type Reply } from "../../support/model.js";
import { aiModel } from "../support/ai-model.js";
import { runExample } from "../support/example.js";
import {
  call,
  failingAfter,
  NAME,
  newGuard,
  REPLAYED,
  setUp,
  textsIn,
  ticketSchema as inputSchema,
  VPN,
  warnings,
} from "../support/setup.js";

const { tool } = ai7;
const loop = { prompt: "Open a ticket.", stopWhen: ai7.stepCountIs(9), maxRetries: 0, onError() {} };

async function generate(tools, first: Reply, ...rest: Reply[]) {
  const scripted = aiModel(inOrder(first, ...rest, "Done."));
  return { ...scripted, result: await ai7.generateText({ ...loop, model: scripted.model, tools }) };
}

describe.for([
  ["7", ai7],
  ["6", ai6 as never as typeof ai7],
] as const)("version %s", ([, sdk]) => {
  /** Each takes a tool set and makes the framework run one intention twice. */
  const PATHS = {
    "a re-issued call": (tools) =>
      sdk.generateText({ ...loop, tools, ...aiModel(inOrder(call(), call(), "Done.")) }),
    "parallel calls under one id": (tools) =>
      sdk.streamText({ ...loop, tools, ...aiModel(inOrder([call(VPN, "a"), call(VPN, "a")], "Done.")) }).text,
    async "an approval sent twice"(bare) {
      const tools = { [NAME]: { ...bare[NAME], needsApproval: true } };
      const { model } = aiModel(inOrder(call(), "Done."));
      const asked = await sdk.generateText({ ...loop, model, tools });
      const { approvalId } = asked.content.find((part) => part.type === "tool-approval-request")!;
      const messages = [
        { role: "user", content: loop.prompt },
        ...asked.response.messages,
        { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] },
      ] as never;
      // Once as it is, and once as it comes back from a browser.
      for (const sent of [messages, structuredClone(messages)])
        await sdk.generateText({ model, tools, messages: sent });
    },
  };
  test.for(Object.keys(PATHS))("%s makes two records unwrapped, and one wrapped", async (path) => {
    const { guard, openTicket, titles } = await setUp();
    const schema = inputSchema.extend({ queue: z.string().default("it") });
    const tools = { [NAME]: sdk.tool({ inputSchema: schema, execute: (args) => openTicket(args) }) };
    await PATHS[path](tools);
    expect(await titles()).toHaveLength(2);
    await guard.run("job", () => PATHS[path](guardTools(guard, tools)));
    expect([(await titles()).length, (await guard.report("job")).safety]).toEqual([3, "safe"]);
  });

  test('an approval sent twice is one call, even with repeats "new"', async () => {
    const { guard, openTicket, titles } = await setUp();
    const bare = sdk.tool({ inputSchema, execute: (args) => openTicket(args) });
    const tools = guardTools(guard, { [NAME]: bare }, { [NAME]: { repeats: "new" } });
    await guard.run("job", () => PATHS["an approval sent twice"](tools));
    expect(await titles()).toEqual(["VPN"]);
  });

  test("the requests to the model are the same, wrapped or not", async () => {
    const guard = newGuard();
    const tools = {
      [NAME]: sdk.tool({
        description: "Opens a ticket",
        inputSchema: inputSchema.extend({ queue: z.string().default("it") }).describe("A ticket"),
        execute: () => ({ at: new Date(0), gone: undefined }),
      }),
      raw: sdk.tool({ inputSchema: sdk.jsonSchema({ type: "object" }), execute: () => undefined }),
      broken: sdk.tool({
        inputSchema,
        execute: (): string => {
          throw new RangeError("No such queue.");
        },
      }),
      client: sdk.tool({ inputSchema, outputSchema: z.string() }),
    };
    const sent = async (given) => {
      const calls = [call(), { ...call(), name: "raw" }, { ...call(), name: "broken" }, call({ title: 1 })];
      const { model, bodies } = aiModel(inOrder(calls, "Done."));
      await guard.run("job", () => sdk.generateText({ ...loop, model, tools: given }));
      expect(bodies).toHaveLength(2);
      return JSON.stringify(bodies);
    };
    expect(await sent(guardTools(guard, tools))).toBe(await sent(tools));
  });

  /** Each reads a streaming result as an application does. */
  const READERS = {
    textStream: async (result) => {
      for await (const _ of result.textStream);
    },
    text: (result) => result.text.then(undefined, () => {}),
    "a text response": (result) => result.toTextStreamResponse().text(),
    "a UI response, beside consumeStream": (result) => (
      result.consumeStream(),
      result.toUIMessageStreamResponse().text()
    ),
  };
  test.for(Object.keys(READERS))(
    "read by %s, a stream that fails after a write has not reached the user",
    async (name) => {
      const { guard, openTicket, titles } = await setUp();
      const tools = guardTools(guard, {
        [NAME]: sdk.tool({ inputSchema, execute: (args) => openTicket(args) }),
      });
      const turn = async (id, script) => {
        await READERS[name](
          guard.stream({ id, thread: "chat" }, () => sdk.streamText({ ...loop, ...aiModel(script), tools })),
        );
        await expect.poll(async () => (await guard.report(id)).execution).toMatch(/failed|succeeded/);
        return [(await guard.report(id)).execution, (await titles()).length];
      };
      expect(await turn("open one", failingAfter(call()))).toEqual(["failed", 1]);
      expect(await turn("try again", inOrder(call(), "Done."))).toEqual(["succeeded", 1]);
      expect(await turn("and another", inOrder(call(), "Done."))).toEqual(["succeeded", 2]);
    },
  );
});

describe("a stream", () => {
  const start = (guard, options = {}, stream = ai7.streamText) =>
    guard.stream("job", () => stream({ ...loop, ...aiModel(inOrder("Done.")), ...options }));

  test("whose client hangs up has failed, although the server drained it", async () => {
    const guard = newGuard();
    const result = start(guard);
    const reader = result.toUIMessageStreamResponse().body.getReader();
    await result.consumeStream();
    await reader.read();
    await reader.cancel();
    expect((await guard.report("job")).execution).toBe("failed");
  });

  test("that is aborted has failed", async () => {
    const [guard, controller] = [newGuard(), new AbortController()];
    const { model } = aiModel(() => (controller.abort(), "Done."));
    await start(guard, { model, abortSignal: controller.signal }).toTextStreamResponse().text();
    expect((await guard.report("job")).execution).toBe("failed");
  });

  test.for([
    ["succeeded", inOrder(call(), "Done.")],
    ["failed", failingAfter(call())],
  ] as const)("that keeps no parts is known to have %s", async ([execution, script]) => {
    const guard = newGuard();
    const tools = { [NAME]: tool({ inputSchema, execute: () => "Opened." }) };
    await start(guard, { ...aiModel(script), tools }, ai7.experimental_streamTextLowMemory as never)
      .toTextStreamResponse()
      .text();
    expect((await guard.report("job")).execution).toBe(execution);
  });

  test("that is piped to Node's response ends with it", async () => {
    const guard = newGuard();
    const server = await listen(async (_, response) => start(guard).pipeTextStreamToResponse(response));
    onTestFinished(() => server.close());
    expect(await (await fetch(server.url)).text()).toBe("Done.");
    await expect.poll(async () => (await guard.report("job")).execution).toBe("succeeded");
  });
});

test("a schema's random default does not make a repeat a new call", async () => {
  const { guard, openTicket, titles } = await setUp();
  const schema = inputSchema.extend({ requestId: z.number().default(Math.random) });
  const tools = guardTools(guard, {
    [NAME]: tool({ inputSchema: schema, execute: (args) => openTicket(args) }),
  });
  await guard.run("job", () => generate(tools, call(), call(), call({ ...VPN, requestId: 7 })));
  expect(await titles()).toHaveLength(2);
});

test("a streaming tool is one attempt, and its replay gives the last value", async () => {
  const { guard, openTicket, titles, service } = await setUp();
  async function* steps(args) {
    yield "Working.";
    yield await openTicket(args);
  }
  const outputs = async (id, execute) => {
    const tools = guardTools(guard, { [NAME]: tool({ inputSchema, execute }) });
    const result = guard.stream(id, () =>
      ai7.streamText({ ...loop, ...aiModel(inOrder(call(), call(), "Done.")), tools }),
    );
    const seen: unknown[] = [];
    for await (const part of result.fullStream)
      if (part.type === "tool-result") seen.push([part.output, !part.preliminary]);
    return seen;
  };
  const replayed = expect.stringMatching(REPLAYED);
  expect(await outputs("generator", steps)).toEqual([
    ["Working.", false],
    ["Opened ticket 1.", false],
    ["Opened ticket 1.", true],
    [replayed, false],
    [replayed, true],
  ]);
  expect(await outputs("function", (args) => steps(args))).toContainEqual(["Opened ticket 2.", true]);
  service.dropNextAnswer();
  expect(await outputs("lost", steps)).toEqual([["Working.", false]]);
  expect(await titles()).toHaveLength(3);
});

test("replayed data keeps its shape for the application, and the model is told", async () => {
  const guard = newGuard();
  const bare = tool({ inputSchema, execute: () => ({ id: 1 }) });
  const mapped = {
    ...bare,
    toModelOutput: ({ output }) => ({ type: "text", value: `Ticket ${output.id}.` }),
  };
  for (const [given, text] of [
    [bare, '{"id":1}'],
    [mapped, "Ticket 1."],
  ] as const) {
    const model = await guard.run(text, () => generate(guardTools(guard, { [NAME]: given }), call(), call()));
    expect(model.result.steps.flatMap(({ toolResults }) => toolResults.map(({ output }) => output))).toEqual([
      { id: 1 },
      { id: 1 },
    ]);
    expect(textsIn(model)).toEqual([text, expect.stringContaining(`${text}\nNote:`)]);
  }
});

test("after a lost answer the model is warned, and the application gets errors of the right class", async () => {
  const { guard, openTicket, service } = await setUp({ keys: false });
  const toModelOutput = () => expect.unreachable("an error is no output");
  const tools = guardTools(guard, {
    [NAME]: tool({ inputSchema, execute: (args) => openTicket(args), toModelOutput }),
  });
  service.dropNextAnswer();
  const model = await guard.run("job", () => generate(tools, call(), call()));
  expect(textsIn(model)).toEqual([
    expect.stringMatching(/^fetch failed\n.*Do not call it again/),
    expect.stringMatching(/^open_ticket may already have happened/),
  ]);
  const errors = model.result.steps.flatMap(({ content }) =>
    content.flatMap((part) => ("error" in part ? [part.error] : [])),
  );
  expect(errors).toEqual([expect.any(TypeError), expect.any(OutcomeUnknownError)]);
});

test("of an MCP server's tools, a read runs each time, and an error result is not stored", async () => {
  const guard = newGuard();
  const server = new McpServer({ name: "desk", version: "1" });
  const ran: string[] = [];
  const answer = (name) => () => ({
    content: [{ type: "text" as const, text: "An answer." }],
    isError: ran.push(name) === 1,
  });
  server.registerTool(NAME, { inputSchema: inputSchema.shape }, answer(NAME));
  server.registerTool("list", { annotations: { readOnlyHint: true } }, answer("list"));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  const client = await createMCPClient({ transport: near as never });
  onTestFinished(() => client.close());

  const [tools, list] = [guardTools(guard, await client.tools()), { name: "list", args: {} }];
  const model = await guard.run("job", () => generate(tools, call(), call(), call(), list, list));
  expect(ran).toEqual([NAME, NAME, "list", "list"]);
  expect(textsIn(model)[2]).toMatch(/^An answer\.Note:/);
  // The first call may have had an effect on the server before it failed.
  expect((await guard.report("job")).safety).toBe("uncertain");
});

test("an MCP client's own resend cannot be prevented, and is not reported as safe", async () => {
  const guard = newGuard();
  let writes = 0;
  const server = await listen(async (request, response) => {
    if (request.method !== "POST") return send(response, { status: 405, body: {} });
    const { id, method, params } = (await json(request)) as { id?: number; method: string; params };
    if (method === "tools/call" && ++writes === 1) return send(response, { status: 504, body: {} });
    const serverInfo = { name: "desk", version: "1" };
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
      "tools/list": { tools: [{ name: NAME, inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: "Opened." }] },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
    send(response, { status: id === undefined ? 202 : 200, body: { jsonrpc: "2.0", id, ...answer } });
  });
  onTestFinished(() => server.close());
  const client = await createMCPClient({ transport: { type: "http", url: server.url }, maxRetries: 1 });
  onTestFinished(() => client.close());
  const tools = guardTools(guard, await client.tools());
  await guard.run("job", () => generate(tools, call()));
  expect([writes, (await guard.report("job")).safety]).toEqual([2, "uncertain"]);
});

test("guard.write as execute deduplicates, and a generator is sent to the adapter", async () => {
  const { guard, openTicket, titles } = await setUp();
  const plain = { [NAME]: tool({ inputSchema, execute: guard.write(NAME, openTicket) }) };
  await guard.run("job", () => generate(plain, call(), call()));
  expect(await titles()).toEqual(["VPN"]);

  const warned = warnings();
  const execute = guard.write("steps", async function* (args: object) {
    yield await openTicket(args);
  });
  await guard.run("job", () => generate({ [NAME]: tool({ inputSchema, execute }) }, call()));
  expect(warned).toEqual([expect.stringContaining('guardTools from "onceward/ai"')]);
  expect(await guard.unresolved()).toEqual([]);
});

test("wrong use is a ConfigError that names the fix", () => {
  const guard = newGuard();
  const bare = tool({ inputSchema, execute: () => "" });
  const uses = [
    [() => guardTools(guard, [bare] as never), "object of tools by name"],
    [() => guardTools(guard, bare as never), "use guardTool"],
    [() => guardTools(guard, { bare }, { other: "read" } as never), "no such tool"],
    [() => guardTool(guard, bare as never, {}), "no name of its own"],
    [() => guardTool(guard, NAME, tool({ inputSchema })), "no execute"],
    [() => guardTool(newGuard(), NAME, guardTool(guard, NAME, bare)), "already guarded"],
  ] as const;
  for (const [use, text] of uses) {
    expect(use).toThrow(ConfigError);
    expect(use).toThrow(text);
  }
});

test("the page's example opens one ticket", async () => {
  const { model } = aiModel(inOrder(call({ title: "VPN" }), call({ title: "VPN" }), "Done."));
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", { specificationVersion: "v4", languageModel: () => model });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await runExample("ai.md")).toMatch(/Done\.\nTickets opened: 1\n.*succeeded/s);
});

describe("the example's chat route", () => {
  const request = { name: "create_ticket", args: { reference: "R-1", title: "VPN" } };

  /** The SDK's own client, as `useChat` has it, whose requests go straight to the route. */
  async function openChat(script, needsApproval = false) {
    const { guard, service, titles } = await setUp();
    const route = chatRoute({ guard, model: aiModel(script).model, serviceUrl: service.url, needsApproval });
    const bodies: string[] = [];
    const post = (body: string) => route(new Request("http://127.0.0.1/api/chat", { method: "POST", body }));
    const fetch = (_url, { body }) => (bodies.push(body), post(body));
    const state = {
      status: "ready",
      messages: [] as unknown[],
      pushMessage: (message) => state.messages.push(message),
      popMessage: () => state.messages.pop(),
      replaceMessage: (index, message) => (state.messages[index] = message),
      snapshot: structuredClone,
    };
    const transport = new ai7.DefaultChatTransport({ fetch: fetch as never });
    const chat = Reflect.construct(ai7.AbstractChat, [{ state, transport }]);
    return { chat, titles, bodies, post };
  }

  test("regenerate() writes nothing new, and an edited message does", async () => {
    const { chat, titles } = await openChat(inOrder(request, "Done."));
    await chat.sendMessage({ text: "Open a ticket." });
    await chat.regenerate();
    expect([chat.status, await titles()]).toEqual(["ready", ["VPN"]]);
    await chat.sendMessage({ text: "Open another.", messageId: chat.messages[0].id });
    expect(await titles()).toHaveLength(2);
  });

  test("an approval that is sent twice writes once", async () => {
    const { chat, titles, bodies, post } = await openChat(inOrder(request, "Done."), true);
    await chat.sendMessage({ text: "Open a ticket." });
    expect(await titles()).toEqual([]);
    const { approval } = chat.lastMessage.parts.find((part) => part.approval);
    await chat.addToolApprovalResponse({ id: approval.id, approved: true });
    await chat.sendMessage();
    expect(await (await post(bodies.at(-1)!)).text()).toContain('"title":"VPN","id":1');
    expect(await titles()).toEqual(["VPN"]);
  });

  test("a run is told apart by its chat, its message and what that says", () => {
    const message = (text, more = {}) => ({
      id: "m1",
      role: "user",
      parts: [{ type: "text", text, ...more }],
    });
    const run = chatRun({ id: "c1", messages: [message("Hi")] });
    expect(run).toEqual({ id: expect.stringMatching(/^m1-/), thread: "c1" });
    expect(chatRun({ id: "c1", message: message("Hi", { state: "done" }) })).toEqual(run);
    expect(chatRun({ id: "c2", messages: [message("Hi")] }).id).not.toBe(run.id);
    for (const body of [
      undefined,
      { messages: [message("Hi")] },
      { id: "c1", messages: [{ role: "user", content: "Hi" }] },
    ]) {
      expect(() => chatRun(body)).toThrow(ConfigError);
    }
  });
});
