import { randomUUID } from "node:crypto";
import { ConfigError, InProgressError, NoRunError } from "onceward";
import { provider } from "onceward/providers";
import { createDispatcher, type Dispatcher } from "onceward/openai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod3";
import { NAME, newGuard, REPLAYED, setUp, ticketSchema, VPN } from "../support/setup.js";

type Call = [name: string, input: string, kind?: "custom"];
const OPEN: Call = [NAME, JSON.stringify(VPN)];

/** Each sends the calls in one reply, checks that all are answered under their own ids, and gives the answers. */
const apis = {
  async chat(dispatcher: Dispatcher, calls: Call[], context?: unknown): Promise<unknown[]> {
    const tool_calls = calls.map(([name, input, kind], index) => ({
      id: `call_${index}`,
      ...(kind
        ? { type: kind, custom: { name, input } }
        : { type: "function", function: { name, arguments: input } }),
    }));
    const answers = await dispatcher.chat({ role: "assistant", tool_calls }, context);
    expect(answers).toEqual(
      tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: expect.any(String) })),
    );
    return answers.map(({ content }) => content);
  },
  async responses(dispatcher: Dispatcher, calls: Call[], context?: unknown): Promise<unknown[]> {
    const items = calls.map(([name, input, kind], index) => ({
      call_id: `call_${index}`,
      name,
      ...(kind ? { type: "custom_tool_call", input } : { type: "function_call", arguments: input }),
    }));
    const output = [{ type: "reasoning" }, ...items, { type: "web_search_call" }];
    const answers = await dispatcher.responses({ id: randomUUID(), output }, context);
    expect(answers).toEqual(
      items.map(({ type, call_id }) => ({ type: `${type}_output`, call_id, output: expect.anything() })),
    );
    return answers.map((answer) => answer.output);
  },
};

describe.for(Object.entries(apis))("%s", ([, send]) => {
  test.for<[string, Call, RegExp]>([
    ["malformed JSON", [NAME, '{"title": "VP'], /did not run.*not valid JSON.*Call it again/],
    ["a wrong type", [NAME, '{"title":7,"priority":1}'], /did not run.*title: .*string.*Correct them/],
    ["no arguments", [NAME, ""], /did not run.*title.*priority/],
    ["no text and no schema", ["loose", ""], /not valid JSON/],
    ["an unknown tool", ["close_ticket", "{}"], /no tool named "close_ticket".*open_ticket, loose/],
    ["a name from Object.prototype", ["constructor", "{}"], /no tool named "constructor"/],
  ])("%s gets a clear answer, and only the call beside it runs", async ([, bad, message]) => {
    const { guard, openTicket, titles } = await setUp();
    const dispatcher = createDispatcher(guard, {
      [NAME]: { schema: ticketSchema, handler: openTicket },
      loose: () => openTicket({ title: "Loose" }),
    });
    const answers = await guard.run("job", () => send(dispatcher, [bad, OPEN]));
    expect(answers).toEqual([expect.stringMatching(message), "Opened ticket 1."]);
    expect(await titles()).toEqual(["VPN"]);
  });

  test("a handler gets any JSON value and the context", async () => {
    const guard = newGuard();
    const dispatcher = createDispatcher(guard, { echo: (args, context) => [args, context] });
    const values = ["null", "7", '"text"', "[1]", "{}"];
    const answers = await guard.run("job", () =>
      send(
        dispatcher,
        values.map((value) => ["echo", value]),
        "u1",
      ),
    );
    expect(answers).toEqual(values.map((value) => `[${value},"u1"]`));
  });

  test("a custom tool gets its text untouched, and is guarded", async () => {
    const { guard, openTicket, titles } = await setUp();
    const dispatcher = createDispatcher(guard, { note: (title: string) => openTicket({ title }) });
    await guard.run("job", async () => {
      for (const text of ["{ not json", "{ not json", "[1]", "[ 1 ]"])
        await send(dispatcher, [["note", text, "custom"]]);
    });
    expect(await titles()).toEqual(["{ not json", "[1]", "[ 1 ]"]);
  });

  test("calls run in parallel, and are answered in the model's order", async () => {
    const { guard, service, openTicket } = await setUp();
    const hold = service.holdNext("afterCommit");
    const dispatcher = createDispatcher(guard, {
      [NAME]: openTicket,
      release: () => hold.reached.then(() => hold.release()),
    });
    expect(await guard.run("job", () => send(dispatcher, [OPEN, ["release", "{}"]]))).toEqual([
      "Opened ticket 1.",
      "Done.",
    ]);
  });

  test("a body's error is that call's answer, and the call may be made again", async () => {
    const { guard, openTicket, titles } = await setUp();
    const failures = [new Error("The queue is closed")];
    const dispatcher = createDispatcher(guard, {
      [NAME]: (args) => (failures.length > 0 ? Promise.reject(failures.pop()) : openTicket(args)),
    });
    await guard.run("job", async () => {
      expect(await send(dispatcher, [OPEN])).toEqual([`${NAME} ended with an error: The queue is closed`]);
      await send(dispatcher, [OPEN]);
    });
    expect(await titles()).toEqual(["VPN"]);
  });

  test.for([true, false])(
    "a lost answer warns against a repeat only where it would be refused (keys: %s)",
    async (keys) => {
      const { guard, service, openTicket } = await setUp({ keys });
      const policy = keys
        ? { effects: "http" as const, providers: [provider({ baseUrl: service.url })] }
        : {};
      const dispatcher = createDispatcher(guard, { [NAME]: { handler: openTicket, policy } });
      service.dropNextAnswer();
      const [answer] = await guard.run("job", () => send(dispatcher, [OPEN]));
      expect(answer).toContain("ended with an error");
      expect(String(answer).includes("Do not call it again")).toBe(!keys);
    },
  );

  test("an error of the guard's own is thrown, once every other call has ended", async () => {
    const { guard, openTicket, titles } = await setUp();
    const dispatcher = createDispatcher(guard, {
      [NAME]: openTicket,
      other: { handler: () => openTicket({ title: "Other" }), policy: "skip" },
    });
    await expect(send(dispatcher, [OPEN, ["other", "{}"]])).rejects.toThrow(NoRunError);
    expect(await titles()).toEqual(["Other"]);
  });

  test("a duplicate that outwaits the first call throws InProgressError", async () => {
    const { guard, service, openTicket } = await setUp({ guard: { waitMs: 20 } });
    const dispatcher = createDispatcher(guard, { [NAME]: openTicket });
    const hold = service.holdNext("beforeCommit");
    const first = guard.run("job", () => send(dispatcher, [OPEN]));
    await hold.reached;
    await expect(guard.run("job", () => send(dispatcher, [OPEN]))).rejects.toThrow(InProgressError);
    hold.release();
    expect(await first).toEqual(["Opened ticket 1."]);
  });

  test("a result that JSON cannot hold is still answered", async () => {
    const guard = newGuard();
    const cycle: Record<string, unknown> = {};
    cycle.self = cycle;
    const dispatcher = createDispatcher(guard, { big: () => ({ id: 2n ** 64n }), cycle: () => cycle });
    const answers = await guard.run("job", () =>
      send(dispatcher, [
        ["big", "{}"],
        ["cycle", "{}"],
      ]),
    );
    expect(answers).toEqual(['{"id":"18446744073709551616"}', expect.stringMatching(/^Done\./)]);
  });
});

describe("schemas", () => {
  test("the handler gets the schema's output, and a random default makes no new call", async () => {
    const { guard, openTicket, titles } = await setUp();
    const schema = z3.object({
      title: z3.string().transform(async (text) => text.toLowerCase()),
      nonce: z3.string().default(randomUUID),
    });
    const dispatcher = createDispatcher(guard, { [NAME]: { schema, handler: openTicket } });
    const again = () => guard.run("job", () => apis.chat(dispatcher, [OPEN]));
    await again();
    expect((await again())[0]).toMatch(REPLAYED);
    expect(await titles()).toEqual(["vpn"]);
  });

  test.for<[string, z.ZodType, string, RegExp]>([
    ["no text stands for no arguments", z.object({}), "", /^ran$/],
    [
      "a transform that throws is an invalid argument",
      z.string().transform((text) => new URL(text)),
      '"x"',
      /invalid.*URL/,
    ],
    [
      "many faults are cut short",
      z.array(z.string()),
      JSON.stringify(Array(99).fill(0)),
      /4: [^;]*; and 94 more/,
    ],
  ])("%s", async ([, schema, input, expected]) => {
    const dispatcher = createDispatcher(newGuard(), {
      check: { schema, handler: () => "ran", policy: "read" },
    });
    expect((await apis.chat(dispatcher, [["check", input]]))[0]).toMatch(expected);
  });
});

describe("Responses items", () => {
  const item = { type: "function_call", call_id: "call_1", name: "create", arguments: "{}" };

  test("content parts pass through, and a replay adds the note as a part", async () => {
    const guard = newGuard();
    const parts = [{ type: "input_file", file_id: "file_1" }];
    const dispatcher = createDispatcher(guard, { create: () => parts });
    const again = () => guard.run("job", () => apis.responses(dispatcher, [["create", "{}"]]));
    expect(await again()).toEqual([parts]);
    expect(await again()).toEqual([
      [...parts, { type: "input_text", text: expect.stringMatching(/already|again/) }],
    ]);
  });

  test("a namespace picks the handler, a caller is echoed, and a call that was cut off does not run", async () => {
    const guard = newGuard();
    const dispatcher = createDispatcher(guard, { "crm.create": () => "crm", create: () => "plain" });
    const caller = { type: "program", caller_id: "program_1" };
    const output = [
      { ...item, namespace: "crm" },
      { ...item, call_id: "call_2", caller },
      { ...item, status: "incomplete" },
    ];
    expect(await guard.run("job", () => dispatcher.responses({ output }))).toMatchObject([
      { output: "crm" },
      { output: "plain", caller },
      { output: expect.stringContaining("cut off") },
    ]);
  });

  test("one response dispatched by two runs of a thread writes once, with no note", async () => {
    const { guard, openTicket, titles } = await setUp();
    const dispatcher = createDispatcher(guard, { create: () => openTicket(VPN) });
    const turn = (id: string, responseId: string) =>
      guard.run({ id, thread: "chat" }, () => dispatcher.responses({ id: responseId, output: [item] }));
    expect(await turn("first", "resp_1")).toEqual(await turn("second", "resp_1"));
    expect(await titles()).toHaveLength(1);
    await turn("third", "resp_2");
    expect(await titles()).toHaveLength(2);
  });
});

describe("a mistake is a ConfigError that names the fix", () => {
  const handler = () => "ok";
  test.for<[unknown, RegExp]>([
    [[handler], /takes an object/],
    [{ pay: { function: handler } }, /pay needs a function/],
    [{ pay: { handler, identity: () => 1 } }, /"identity".*inside policy/],
    [{ pay: { handler, schema: { type: "object" } } }, /Standard Schema/],
    [{ pay: { handler, policy: "readonly" } }, /pay/],
  ])("handlers %#", ([handlers, message]) => {
    const create = () => createDispatcher(newGuard(), handlers as never);
    expect(create).toThrow(ConfigError);
    expect(create).toThrow(message);
  });

  test("a completion for a message, or items for a response", async () => {
    const dispatcher = createDispatcher(newGuard(), { handler });
    await expect(dispatcher.chat({ choices: [] } as never)).rejects.toThrow(/choices\[0\]\.message/);
    await expect(dispatcher.responses([] as never)).rejects.toThrow(/whole response/);
    expect(await dispatcher.chat({ role: "assistant", content: "Hello", tool_calls: null })).toEqual([]);
  });
});
