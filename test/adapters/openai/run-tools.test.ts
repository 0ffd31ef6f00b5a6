import { randomUUID } from "node:crypto";
import { ConfigError, IdentityConflictError } from "onceward";
import { guardTool, guardTools } from "onceward/openai";
import { zodFunction, zodResponsesFunction } from "openai/helpers/zod";
import { ParsingToolFunction } from "openai/lib/RunnableFunction";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod3";
import { startModel } from "../../support/model.js";
import { clientOf, runTools, saying } from "../support/openai.js";
import {
  call,
  declaration,
  NAME,
  newGuard,
  REPLAYED,
  setUp,
  textsIn,
  ticketSchema,
  VPN,
} from "../support/setup.js";

function plain<Fields extends object>(fields: Fields) {
  return { type: "function" as const, function: { ...declaration, ...fields } };
}

function zodTool(fn: (args: z.infer<typeof ticketSchema>) => unknown, name = NAME) {
  return zodFunction({ name, parameters: ticketSchema, function: fn });
}

describe("nothing changes but the duplicates", () => {
  type Body = (args: object) => Promise<string>;
  const kinds: Record<string, (body: Body) => Parameters<typeof guardTool>[1]> = {
    "zod 4": zodTool,
    "zod 3": (body) =>
      zodFunction({
        name: NAME,
        parameters: z3.object({ title: z3.string(), priority: z3.number() }),
        function: body,
      }),
    "an async parse": (body) => plain({ function: body, parse: async (text: string) => JSON.parse(text) }),
    ParsingToolFunction: (body) =>
      new ParsingToolFunction({ ...declaration, function: body, parse: JSON.parse }),
    "a name taken from the callback": (body) =>
      plain({
        name: undefined,
        function: function open_ticket(text: string) {
          return body(JSON.parse(text));
        },
      }),
    "a frozen class instance with private fields": (body) => {
      class Declared {
        #body = body;
        #name = NAME;
        parameters = declaration.parameters;
        get name() {
          return this.#name;
        }
        function(text: string) {
          return this.#body(JSON.parse(text));
        }
      }
      return Object.freeze({ type: "function", function: Object.freeze(new Declared()) });
    },
  };

  test.for(Object.entries(kinds))("%s", async ([, make]) => {
    const { guard, openTicket, titles } = await setUp();
    const bare = make(openTicket);
    const tools = guardTools(guard, [bare]);
    const wrapped = await guard.run("job", () => runTools(tools as never, [call(), call()]));
    expect(await titles()).toHaveLength(1);
    expect(Object.getPrototypeOf(tools[0])).toBe(Object.getPrototypeOf(bare));
    expect(Object.keys(tools[0])).toEqual(Object.keys(bare));

    const unwrapped = await guard.run("job", () => runTools([bare] as never, [call(), call()]));
    expect(await titles()).toHaveLength(3);
    expect(wrapped.requests[0]).toEqual(unwrapped.requests[0]);
  });

  test("a zod function still validates", async () => {
    const { guard, openTicket, titles } = await setUp();
    const bad = [call({ title: 7 })];
    const bare = zodTool(openTicket);
    const texts = textsIn(await guard.run("job", () => runTools([guardTool(guard, bare)], bad)));
    expect(texts).toEqual(textsIn(await runTools([bare], bad)));
    expect(texts[0]).toContain("title");
    expect(await titles()).toEqual([]);
  });

  test("a function gets the model's own text, even malformed, with the runner and the context", async () => {
    const guard = newGuard();
    const seen: unknown[][] = [];
    const tools = guardTools(guard, [plain({ function: (...args: unknown[]) => seen.push(args) })]);
    const model = await startModel(saying([call("{ oops"), call("{ oops")]));
    const toolContext = { user: "u1" };
    await guard.run("job", async () => {
      const runner = clientOf(model).chat.completions.runTools({
        model: "scripted",
        messages: [],
        tools,
        toolContext,
      });
      await runner.done();
      expect(seen).toEqual([["{ oops", runner, toolContext]]);
    });
  });

  test("a body's own error ends the run, as it does unwrapped", async () => {
    const guard = newGuard();
    const bare = zodTool(() => Promise.reject(new RangeError("No such queue")));
    const unwrapped = await runTools([bare], [call()]).catch((error) => error);
    const wrapped = await guard
      .run("job", () => runTools([guardTool(guard, bare)], [call()]))
      .catch((error) => error);
    expect(wrapped).toEqual(unwrapped);
    expect(wrapped.cause).toBeInstanceOf(RangeError);
  });

  test("a write beside a call that throws is not repeated on redelivery", async () => {
    const { guard, openTicket, titles } = await setUp();
    const broken = zodTool(() => Promise.reject(new Error("down")), "notify");
    const tools = guardTools(guard, [zodTool(openTicket), broken]);
    const job = () => guard.run("job", () => runTools(tools, [[call(), { name: "notify", args: VPN }]]));
    await expect(job()).rejects.toThrow("down");
    await expect(job()).rejects.toThrow("down");
    expect(await titles()).toEqual(["VPN"]);
  });
});

describe("identity", () => {
  const stamped = z.object({ due: z.coerce.date(), nonce: z.string().default(randomUUID) });
  const parse = (text: string) => stamped.parse(JSON.parse(text));
  const due = call({ due: "2030-01-01" });

  test.for([undefined, { identity: (args: z.infer<typeof stamped>) => args.due.getTime() }])(
    "a random default does not make a new call, and `identity` gets parsed values (%#)",
    async (policy) => {
      const { guard, openTicket, titles } = await setUp();
      const body = (args: z.infer<typeof stamped>) => openTicket({ title: args.nonce });
      const tool = guardTool(guard, plain({ parse, function: body }), policy);
      expect(textsIn(await guard.run("job", () => runTools([tool], [due, due])))[1]).toMatch(REPLAYED);
      expect(await titles()).toHaveLength(1);
    },
  );

  test("arguments edited after parsing are another call", async () => {
    const { guard, openTicket, titles } = await setUp();
    const tool = guardTool(
      guard,
      zodResponsesFunction({ name: NAME, parameters: ticketSchema, function: openTicket }),
    );
    await guard.run("job", async () => {
      for (const edit of [{}, { title: "Printer" }, {}]) {
        await tool.$callback?.(Object.assign(tool.$parseRaw(JSON.stringify(VPN)), edit));
      }
    });
    expect(await titles()).toEqual(["VPN", "Printer"]);
  });

  test("`name` keeps a renamed tool's operations", async () => {
    const { guard, openTicket, titles } = await setUp();
    await guard.run("job", () => runTools(guardTools(guard, [zodTool(openTicket)]), [call()]));
    const renamed = guardTools(guard, [zodTool(openTicket, "file_ticket")], { file_ticket: { name: NAME } });
    await guard.run("job", () => runTools(renamed, [{ name: "file_ticket", args: VPN }]));
    expect(await titles()).toEqual(["VPN"]);
  });
});

test("a replayed object reaches the model as its JSON and the note", async () => {
  const guard = newGuard();
  const tool = guardTool(
    guard,
    zodTool(() => ({ id: 1, at: new Date(0) })),
  );
  const [first, second] = textsIn(await guard.run("job", () => runTools([tool], [call(), call()])));
  expect(second?.split("\n")).toEqual([first, expect.stringMatching(/already|again/)]);
});

test("called with plain arguments, a tool returns the bare value or throws", async () => {
  const { guard, openTicket } = await setUp();
  const { $callback } = guardTool(guard, zodTool(openTicket), { identity: (args) => args.title });
  await guard.run("job", async () => {
    expect([await $callback?.(VPN), await $callback?.(VPN)]).toEqual([
      "Opened ticket 1.",
      "Opened ticket 1.",
    ]);
    await expect($callback?.({ ...VPN, priority: 2 })).rejects.toThrow(IdentityConflictError);
  });
});

describe("a list", () => {
  test("may hold a tool that guardTool has wrapped, and declarations that the SDK does not run", () => {
    const guard = newGuard();
    const guarded = guardTool(
      guard,
      zodTool(() => "ok"),
      "read",
    );
    const custom = { type: "custom", custom: { name: "sql" } };
    const [first, second] = guardTools(guard, [guarded, custom as never]);
    expect(first).toBe(guarded);
    expect(second).toBe(custom);
    expect(() => guardTools(guard, [guarded], { [NAME]: "read" })).toThrow(/already guarded/);
  });

  const ok = zodTool(() => "ok");
  test("with no guard is a ConfigError", () => {
    expect(() => guardTools(undefined as never, [ok])).toThrow(/createGuard/);
  });

  test.for<[string, unknown, unknown, RegExp]>([
    ["a policy that names no tool", [ok], { open_tickets: "read" }, /open_tickets/],
    ["a misspelt option", [ok], { [NAME]: { identiy: () => 1 } }, /identiy/],
    [
      "a tool with no function",
      [zodFunction({ name: NAME, parameters: ticketSchema })],
      {},
      /createDispatcher/,
    ],
    ["a bare declaration", [plain({})], {}, /createDispatcher/],
    ["a tool of the Agents SDK", [{ type: "function", name: NAME, invoke() {} }], {}, /defineTool/],
    ["a plain function", [() => "ok"], {}, /guard\.write/],
    ["one tool instead of a list", ok, {}, /guardTool\(/],
  ])("with %s is a ConfigError that names the fix", ([, tools, policies, message]) => {
    const wrap = () => guardTools(newGuard(), tools as never[], policies as never);
    expect(wrap).toThrow(ConfigError);
    expect(wrap).toThrow(message);
  });
});

test("twins in one message are one occurrence, and a later message's call is the next", async () => {
  const { guard, openTicket, titles } = await setUp();
  const bare = zodFunction({ name: NAME, parameters: ticketSchema, function: openTicket });
  await guard.run("job", () =>
    runTools([guardTool(guard, bare, { repeats: "new" })], [[call(), call()], call()]),
  );
  expect(await titles()).toHaveLength(2);
});
