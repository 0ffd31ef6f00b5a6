import { ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { DynamicStructuredTool, DynamicTool, StructuredTool, Tool, tool } from "@langchain/core/tools";
import { createAgent } from "langchain";
import { guardTool } from "onceward/langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod3";
import { answers, ask, chatModel, NOTE, setUp, Titled, toolCall } from "./support.js";

type Post = (title: string) => Promise<string>;

const about = { name: "open_ticket", description: "Opens a ticket." };
const TEXT = { input: "VPN" };

class Private extends StructuredTool {
  name = about.name;
  description = about.description;
  schema = Titled;
  #post: Post;

  constructor(post: Post) {
    super();
    this.#post = post;
  }

  _call({ title }) {
    return this.#post(title);
  }
}

class Overriding extends Private {
  #calls = 0;

  override invoke(input, config) {
    this.#calls++;
    return super.invoke(input, config);
  }

  get calls() {
    return this.#calls;
  }
}

const kinds: Record<string, [make: (post: Post) => StructuredTool, args?: object]> = {
  "tool() with zod 4": [(post) => tool(({ title }) => post(title), { ...about, schema: Titled })],
  "tool() with zod 3": [
    (post) => tool(({ title }) => post(title), { ...about, schema: z3.object({ title: z3.string() }) }),
  ],
  "tool() with a JSON schema": [
    (post) =>
      tool(({ title }) => post(title), {
        ...about,
        schema: { type: "object", properties: { title: { type: "string" } }, required: ["title"] },
      }),
  ],
  "tool() with a string schema": [
    (post) => tool((title) => post(title), { ...about, schema: z.string() }),
    TEXT,
  ],
  DynamicTool: [(post) => new DynamicTool({ ...about, func: (title) => post(title) }), TEXT],
  DynamicStructuredTool: [
    (post) => new DynamicStructuredTool({ ...about, schema: Titled, func: ({ title }) => post(title) }),
  ],
  "a subclass with private fields": [(post) => new Private(post)],
  "a subclass whose own invoke uses private fields": [(post) => new Overriding(post)],
  "a subclass of Tool": [
    (post) =>
      new (class extends Tool {
        name = about.name;
        description = about.description;
        _call = (title) => post(title);
      })(),
    TEXT,
  ],
  "a transform": [
    (post) =>
      tool(({ title }) => post(title), {
        ...about,
        schema: z3.object({ title: z3.string().transform((title) => `${title}N`) }),
      }),
    { title: "VP" },
  ],
  "an object result": [
    (post) =>
      tool(async ({ title }) => ({ text: await post(title), at: new Date(0) }), { ...about, schema: Titled }),
  ],
  "a result with its own toJSON": [
    (post) =>
      tool(
        async ({ title }) =>
          new (class {
            hidden = "internal";
            text = "";
            toJSON = () => ({ shown: this.text });
            with = (text) => Object.assign(this, { text });
          })().with(await post(title)),
        { ...about, schema: Titled },
      ),
  ],
  "no result": [(post) => tool(({ title }) => post(title).then(() => {}), { ...about, schema: Titled })],
  "content blocks": [
    (post) =>
      tool(async ({ title }) => [{ type: "text", text: await post(title) }], { ...about, schema: Titled }),
  ],
  "an artifact": [
    (post) =>
      tool(async ({ title }) => [await post(title), { bytes: new Uint8Array([1, 2]), at: new Date(0) }], {
        ...about,
        schema: Titled,
        responseFormat: "content_and_artifact",
        metadata: { team: "support" },
      }),
  ],
  "its own ToolMessage": [
    (post) =>
      tool(
        async ({ title }, config) =>
          new ToolMessage({
            content: await post(title),
            tool_call_id: config.toolCall.id,
            name: "desk",
            status: "success",
            artifact: { queue: 4 },
          }),
        { ...about, schema: Titled },
      ),
  ],
  "a generator": [
    (post) =>
      tool(
        async function* ({ title }) {
          yield "Opening.";
          return { text: await post(title) };
        },
        { ...about, schema: Titled },
      ),
  ],
  "asTool()": [
    (post) => RunnableLambda.from(({ title }) => post(title)).asTool({ ...about, schema: Titled }),
  ],
};

const shape = ({ content, artifact, name, status = "success", metadata }: ToolMessage) => ({
  content,
  artifact,
  name,
  status,
  metadata,
});

describe.each(Object.keys(kinds))("%s", (kind) => {
  const [make, args = { title: "VPN" }] = kinds[kind];
  const call = { name: about.name, args };

  async function converse(wrapped: boolean, replies) {
    const { post, wrap, titles } = await setUp({ wrapped });
    const { model, server } = await chatModel(replies);
    const spans: string[] = [];
    const handler = {
      awaitHandlers: true,
      handleToolStart: (...seen) => void spans.push(`start ${seen[6]} ${seen[7]} ${seen[1]}`),
      handleToolEvent: (chunk) => void spans.push(`event ${chunk}`),
      handleToolEnd: () => void spans.push("end"),
      handleToolError: () => void spans.push("error"),
    };
    const state = await createAgent({ model, tools: wrap([make(post)]) }).invoke(ask(), {
      callbacks: [handler],
    });
    return { requests: server.requests, spans, results: answers(state), titles: await titles() };
  }

  test("the model, the callbacks and the state see what they see of the bare tool", async () => {
    const [bare, wrapped] = await Promise.all([converse(false, [call]), converse(true, [call])]);

    expect(JSON.stringify(wrapped.requests)).toBe(JSON.stringify(bare.requests));
    expect(wrapped.spans).toEqual(bare.spans);
    expect(wrapped.results.map(shape)).toEqual(bare.results.map(shape));
    expect(wrapped.titles).toEqual(["VPN"]);
  });

  test("a repeat gets the first answer and a note, under its own id and in a span of its own", async () => {
    const { results, spans, titles } = await converse(true, [call, call]);
    const [first, second] = results;

    expect(titles).toEqual(["VPN"]);
    expect(results.map(({ tool_call_id }) => tool_call_id)).toEqual(["call_1_1", "call_2_1"]);
    expect(second.text.slice(0, first.text.length)).toBe(first.text);
    expect(second.text.slice(first.text.length)).toMatch(NOTE);
    expect({ ...shape(second), content: first.content }).toEqual(shape(first));
    expect(spans.filter((span) => span.includes("call_2_1"))).toEqual([
      `start open_ticket call_2_1 ${JSON.stringify(args)}`,
    ]);
    expect(spans.at(-1)).toBe("end");
  });

  test("it keeps its class and schema, and the original is untouched", async () => {
    const { guard, post, titles } = await setUp();
    const bare = make(post);
    const before = Object.getOwnPropertyDescriptors(bare);
    const wrapped = guardTool(guard, bare);
    await guard.run("job-1", async () => {
      await wrapped.invoke(toolCall(about.name, args, "call-1"));
      await bare.invoke(toolCall(about.name, args, "call-2"));
    });

    expect(wrapped).toBeInstanceOf(bare.constructor);
    expect(wrapped.schema).toBe(bare.schema);
    expect(JSON.stringify(wrapped)).toBe(JSON.stringify(bare));
    expect(Object.getOwnPropertyDescriptors(bare)).toEqual(before);
    expect(await titles()).toEqual(["VPN", "VPN"]);
  });

  test("no way of calling it goes round the guard", async () => {
    const { guard, post, titles } = await setUp();
    const wrapped = guardTool(guard, make(post));
    const input = toolCall(about.name, args, "call-1");
    const drain = async (stream) => {
      for await (const _ of await stream);
    };
    await guard.run("job-1", async () => {
      await wrapped.invoke(input);
      await wrapped.batch([input]);
      await drain(wrapped.stream(input));
      await drain(wrapped.streamEvents(input, { version: "v2" }));
      await wrapped.withRetry().invoke(input);
      await wrapped.withConfig({ tags: ["a"] }).invoke(input);
      await wrapped.withFallbacks([]).invoke(input);
      await wrapped.pipe((output) => output).invoke(input);
      await wrapped.call?.(args, { toolCall: input });
    });

    expect(await titles()).toEqual(["VPN"]);
    expect((await guard.report("job-1")).counts.replayed).toBe(wrapped.call ? 8 : 7);
  });
});

test("a subclass's getters and methods still reach its private fields", async () => {
  const { guard, post } = await setUp();
  const wrapped = guardTool(guard, new Overriding(post));
  await guard.run("job-1", () => wrapped.invoke({ title: "VPN" }));

  expect(wrapped.calls).toBe(1);
  expect(await wrapped._call({ title: "Printer" })).toBe("Opened ticket 2.");
});
