import { join } from "node:path";
import { tool } from "@langchain/core/tools";
import { guardTool } from "onceward/langchain";
import { provider } from "onceward/providers";
import { beforeEach, describe, expect, test } from "vitest";
import { tempDir } from "../support/cli.js";
import type { Reply } from "../support/model.js";
import { SLOW } from "../support/slow.js";
import { type Adapter, adapters, type Subject } from "./support/adapters.js";
import { FATAL, meet } from "./support/fatal.js";
import { mcpAdapters } from "./support/mcp.js";
import {
  answersIn,
  call,
  NAME,
  REPLAYED,
  setUp,
  textsIn,
  ticketSchema,
  VPN,
  warnings,
} from "./support/setup.js";

const URGENT = { ...VPN, priority: 2 };
const PRINTER = { title: "Printer", priority: 3 };
const OPENED = "Opened ticket 1.";
const LINED = expect.stringMatching(/Opened ticket 1\..*To make another/s);

/** Short, plain and actionable: no codes, keys or stack, and a next step. */
function expectPlain(text: string | undefined) {
  expect(text).toMatch(/tell the user|ask the user|check|treat it as|give every/i);
  expect(text).not.toMatch(/[A-Z]\w+Error|[A-Z]{3,}_[A-Z]+|[\da-f]{8}-[\da-f]{4}|\n\s+at |guard\./);
  expect(text).not.toMatch(/try again|retry|fix your mistakes/i);
  expect(text?.length).toBeLessThan(400);
}

function cases({ deliver, rounds, uniqueIds, hidesMessages, eager, remote, ownProcess }: Adapter) {
  async function start(options?: Parameters<typeof setUp>[0]) {
    const guard = { ...options?.guard, ...(ownProcess && { store: join(tempDir(), "store.db") }) };
    const world = await setUp({ ...options, guard });
    const job = (replies: Reply[], policy?: Subject["policy"], id = "job") =>
      world.guard.run(id, () => deliver({ ...world, policy, run: id, options: guard }, replies));
    /** Some frameworks end on a tool's error and others tell the model; either way the job comes again. */
    const loseAnswer = async (policy?: Subject["policy"]) => {
      world.service.dropNextAnswer();
      await Promise.allSettled([job([call()], policy)]);
    };
    /** An MCP server keeps the run under its caller. */
    const report = async () => {
      const tenant = (await world.guard.runs()).runs.find(({ run }) => run.tenant)?.run.tenant;
      return world.guard.report({ id: "job", tenant });
    };
    return { ...world, job, loseAnswer, report };
  }

  test("nine identical parallel calls make one effect and nine answers", async () => {
    const { job, titles, report } = await start({ keys: false });
    const ids = Array.from({ length: 9 }, (_, index) => `call_${index}`);
    const answers = answersIn(await job([ids.map((id) => call(VPN, id))]));
    expect(await titles()).toEqual(["VPN"]);
    expect(answers.map(({ id }) => id)).toEqual(ids);
    expect(answers.filter(({ text }) => text === OPENED)).toHaveLength(1);
    expect(answers.filter(({ text }) => REPLAYED.test(text))).toHaveLength(8);
    expect(await report()).toMatchObject({ safety: "safe", counts: { executed: 1, replayed: 8 } });
  });

  test.for(["read", "command", "skip"] as const)("a %s tool runs every time", async (policy) => {
    const { job, titles, report } = await start();
    expect(textsIn(await job([call(), call()], policy))).toEqual([OPENED, "Opened ticket 2."]);
    expect(await titles()).toHaveLength(2);
    const kinds = new Set((await report()).operations.map(({ kind }) => kind));
    expect([...kinds]).toEqual(policy === "skip" ? [] : [policy]);
  });

  test("reordered, padded or respelled JSON is the same call", async () => {
    const { job, titles } = await start();
    const spellings = ['{"priority":1,"title":"VPN"}', ' {\n  "title" : "\\u0056PN",\t"priority": 1.0 } '];
    const texts = textsIn(await job([call(), ...spellings.map((text) => call(text))]));
    expect(await titles()).toEqual(["VPN"]);
    expect(texts).toEqual([OPENED, expect.stringMatching(REPLAYED), expect.stringMatching(REPLAYED)]);
  });

  test("a reused call id with other arguments is another call", async () => {
    const { job, titles } = await start();
    const replies = [call(VPN, "call_0"), call(PRINTER, "call_0")];
    for (const conversation of uniqueIds ? replies.map((reply) => [reply]) : [replies])
      await job(conversation);
    expect(await titles()).toEqual(["VPN", "Printer"]);
  });

  test.skipIf(rounds)("ids that JSON.parse rounds to one number stay apart", async () => {
    const { job, titles } = await start();
    const calls = ["1", "2", "1"].map((last) => call(`{"title":"VPN","priority":123456789012345678${last}}`));
    await job(calls);
    expect(await titles()).toHaveLength(2);
    await job(calls, { identity: (args) => args.priority }, "with an identity");
    expect(await titles()).toHaveLength(4);
  });

  test.skipIf(remote)("a returned error status is not stored as a success", async () => {
    const { job, titles, service } = await start();
    service.failNext(429);
    expect(textsIn(await job([call(), call()]))).toEqual(["The service answered 429.", OPENED]);
    expect(await titles()).toEqual(["VPN"]);
  });

  test.skipIf(remote)("a returned error runs again, unless it hides a lost answer", async () => {
    const world = await start({ keys: false });
    const { guard, service, titles, report } = world;
    let tries = 0;
    const openTicket = async (args: object) =>
      ++tries === 1 ? "Error: the desk is closed." : world.openTicket(args).catch(() => "Failed to open it.");
    service.dropNextAnswer();
    const texts = textsIn(
      await guard.run("job", () => deliver({ guard, openTicket }, [call(), call(), call()])),
    );
    expect(texts).toEqual([
      "Error: the desk is closed.",
      expect.stringMatching(/^Failed to open it\./),
      expect.stringMatching(/may already have happened/),
    ]);
    expect([await titles(), (await report()).safety]).toEqual([["VPN"], "uncertain"]);
  });

  test.runIf(hidesMessages)('with repeats "new" each call writes, and a redelivery does not', async () => {
    const { job, titles } = await start();
    for (const _ of [1, 2]) await job([[call(), call()], call()], { repeats: "new" });
    expect(await titles()).toEqual(["VPN", "VPN", "VPN"]);
  });

  test.skipIf(hidesMessages)(
    'with repeats "new" a later message writes again, and a twin or a redelivery does not',
    async () => {
      const { job, titles, report } = await start();
      const replies = [[call(), call()], call()];
      const texts = textsIn(await job(replies, { repeats: "new" }));
      expect(texts.toSorted()).toEqual([OPENED, "Opened ticket 2.", expect.stringMatching(/next message/)]);
      // A replay may end before its twin starts. Both then get a result, and the model has no cause to send a third.
      await job(eager ? replies.slice(0, 1) : replies, { repeats: "new" });
      expect([await titles(), (await report()).safety]).toEqual([["VPN", "VPN"], "safe"]);
    },
  );

  test("a repeat after another write is asked about once", async () => {
    const { job, titles } = await start();
    const texts = textsIn(await job([call(), call(), call(PRINTER), call(), call()]));
    expect(await titles()).toEqual(["VPN", "Printer", "VPN"]);
    expect(texts[1]).toMatch(REPLAYED);
    expect(texts[3]).toMatch(/^open_ticket was not run.*next message/);
  });

  test("a loop gets the first result, and the line with the way through", async () => {
    const { job, titles, report } = await start();
    expect(textsIn(await job([call(), call(), call()])).slice(1)).toEqual([LINED, LINED]);
    expect([await titles(), (await report()).safety]).toEqual([["VPN"], "safe"]);
  });

  test("a redelivery that rewords its call is shown the first", async () => {
    const { job, titles } = await start();
    await job([call()]);
    const [text] = textsIn(await job([call({ ...VPN, title: "The tunnel is down" })]));
    expect([await titles(), text]).toEqual([["VPN"], expect.stringMatching(/was not run.*Opened ticket 1/)]);
  });

  test("a redelivered job writes nothing new, and another job does", async () => {
    const { job, titles } = await start();
    await job([call()]);
    expect(textsIn(await job([call()]))[0]).toContain(OPENED);
    expect(await titles()).toHaveLength(1);
    await job([call()], undefined, "another job");
    expect(await titles()).toHaveLength(2);
  });

  test.skipIf(remote)("after a lost answer, a service with keys gets the same key", async () => {
    const { job, loseAnswer, titles, service } = await start();
    const policy = { effects: "http" as const, providers: [provider({ baseUrl: service.url })] };
    await loseAnswer(policy);
    expect(textsIn(await job([call()], policy))).toEqual([OPENED]);
    expect(service.requests.map(({ outcome }) => outcome)).toEqual(["created", "replayed"]);
    expect(await titles()).toEqual(["VPN"]);
  });

  test("after a lost answer, a service without keys gets no second request", async () => {
    const { job, loseAnswer, titles, report } = await start({ keys: false });
    await loseAnswer();
    const [text] = textsIn(await job([call()]));
    expect(await titles()).toEqual(["VPN"]);
    expect(text).toMatch(/may (already )?have/);
    // The proxy adds a line with the command by which a person settles it.
    expectPlain(ownProcess ? text?.split("\n")[0] : text);
    expect((await report()).safety).toBe("uncertain");
  });

  test("reconcile gets the arguments, and its result reaches the model", async () => {
    const { job, loseAnswer, titles } = await start({ keys: false });
    const policy: Subject["policy"] = {
      reconcile: ({ title }) => ({ status: "success", result: `Found ${String(title)}.` }),
    };
    await loseAnswer(policy);
    expect(textsIn(await job([call()], policy))[0]).toMatch(/^Found VPN\./);
    expect(await titles()).toEqual(["VPN"]);
  });

  test("ignoreArgs leaves an argument out of the comparison", async () => {
    const { job, titles } = await start();
    expect(textsIn(await job([call(), call(URGENT)], { ignoreArgs: ["priority"] }))[1]).toMatch(REPLAYED);
    expect(await titles()).toEqual(["VPN"]);
  });

  test("a conflict is the call's result, and names the field", async () => {
    const { job, titles } = await start();
    const [, text] = textsIn(await job([call(), call(URGENT)], { identity: (args) => args.title }));
    expect(await titles()).toEqual(["VPN"]);
    expect(text).toContain("priority");
    expectPlain(text);
  });

  test("a repeat whose result was not kept is told that it is done", async () => {
    const { job, titles } = await start();
    const [, text] = textsIn(await job([call(), call()], { storeResult: false }));
    expect(await titles()).toEqual(["VPN"]);
    expect(text).toMatch(/already/);
    expectPlain(text);
  });

  test("a call with no identity does not run, and the model is told", async () => {
    const { job, titles } = await start();
    const [text] = textsIn(await job([call()], { identity: (args) => args.orderId }));
    expect(await titles()).toEqual([]);
    expect(text).toMatch(/not run|nothing (ran|was)|not called/i);
    expectPlain(text);
  });

  test("in observe mode the model reads just what it would without a guard", async () => {
    const { job, report } = await start({ guard: { mode: "observe" } });
    expect(textsIn(await job([call(), call()]))).toEqual([OPENED, "Opened ticket 2."]);
    expect((await report()).safety).toBe("unsafe");
  });
}

for (const [column, adapter] of [...adapters, ...mcpAdapters].entries()) {
  describe.skipIf(adapter.skip)(adapter.name, () => {
    // A quick run gives each adapter every fifth case, and so each case several adapters.
    beforeEach(({ task, skip }) =>
      skip(!SLOW && (Number(task.suite?.tasks.indexOf(task)) + column) % 5 !== 0),
    );
    cases(adapter);
  });
}

// A LangChain tool node handles what a tool throws. The Responses runner throws an error of its own, with no cause.
describe.for(adapters.filter(({ name, swallows }) => !swallows && !/LangChain|Responses runner/.test(name)))(
  "$name",
  ({ deliver }) => {
    test.for(Object.keys(FATAL))("%s is thrown, not told to the model", async (name) => {
      const thrown = await meet(name, (subject) => deliver(subject, [call()]));
      expect([thrown, thrown?.cause, thrown?.error]).toContainEqual(expect.objectContaining({ name }));
    });
  },
);

describe.for(adapters.filter(({ swallows }) => swallows))("$name", ({ name: adapter, deliver }) => {
  // A Mastra agent always has a run.
  const errors = Object.keys(FATAL).filter(
    (name) => !(adapter.startsWith("Mastra") && name === "NoRunError"),
  );
  test.for(errors)("the developer is warned of a %s", async (name) => {
    const warned = warnings();
    await meet(name, (subject) => deliver(subject, [call()]));
    expect(warned).toContainEqual(expect.stringContaining(name));
  });
});

test.for(Object.keys(FATAL))("LangChain: a tool throws %s at a model's call", async (name) => {
  const thrown = await meet(name, ({ guard, openTicket, policy }) => {
    const bare = tool((args) => openTicket(args), { name: NAME, schema: ticketSchema });
    return guardTool(guard, bare, policy).invoke({ type: "tool_call", id: "call_1", name: NAME, args: VPN });
  });
  expect(thrown).toMatchObject({ name });
});
