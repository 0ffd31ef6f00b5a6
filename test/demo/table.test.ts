import { randomUUID } from "node:crypto";
import { EventEmitter, setMaxListeners } from "node:events";
import { createGuard } from "onceward";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { type Caller, runExperiment, type Setup } from "../../examples/src/demo/experiment.js";
import { ask, type Framework } from "../../examples/src/support/scene.js";
import { type TicketTool, ticketTool } from "../../examples/src/support/tool.js";
import { sampled, slowTest } from "../support/slow.js";

// LangChain listens to one signal once for each of a hundred parallel calls.
const usualLimit = EventEmitter.defaultMaxListeners;
setMaxListeners(1000);
afterAll(() => setMaxListeners(usualLimit));

/** The model asks for all the tickets at once, and again for each call that failed. */
function agent(framework: Framework): Caller {
  return async (guard, ticket, requests) => {
    const message = requests.map(({ reference, title }) => `${reference}: ${title}`).join("\n");
    const reply = await ask(framework, message, { guard, ticket });
    return reply.split("\n").filter((line) => line.startsWith("Opened ticket")).length;
  };
}

function randomKeyTool(url: string): TicketTool {
  return {
    ...ticketTool(url),
    async execute(request) {
      const init = { method: "POST", headers: { "Idempotency-Key": randomUUID() } };
      return (await fetch(`${url}/tickets`, { ...init, body: JSON.stringify(request) })).json();
    },
  };
}

function keylessTool(url: string): TicketTool {
  const tool = ticketTool(url);
  return { ...tool, policy: { ...tool.policy, providers: [] } };
}

function measuring(caller?: Caller) {
  return async (mode, setup: Partial<Setup> = {}) => {
    const guard = createGuard({ store: "memory:", mode });
    onTestFinished(() => guard.close());
    const { tally, report } = await runExperiment({ guard, run: "job", losses: 20, caller, ...setup });
    const findings = {};
    for (const { category } of report.findings) findings[category] = (findings[category] ?? 0) + 1;
    return { ...tally, findings };
  };
}

const AGENTS = {
  LangChain: agent("langchain"),
  "an OpenAI tool loop": agent("openai"),
  "the OpenAI Agents SDK": agent("openai-agents"),
};

describe.each(Object.entries({ core: undefined, ...AGENTS }))("through %s", (_name, caller) => {
  // The demo's own test has the agents in a quick run.
  const cell = caller ? slowTest : test;
  const measure = measuring(caller);
  const retried = { acknowledged: 100, attempts: 120, retries: 20, answersLost: 20, execution: "succeeded" };

  cell("an ordinary retry makes 20 extra tickets, and the report says so", async () => {
    expect(await measure("observe")).toEqual({
      ...retried,
      records: 120,
      extraWrites: 20,
      exactlyOnce: 80,
      safety: "unsafe",
      findings: { possible_duplicate_write: 20 },
    });
  });

  cell("a stable key makes none", async () => {
    expect(await measure("enforce")).toEqual({
      ...retried,
      records: 100,
      extraWrites: 0,
      exactlyOnce: 100,
      safety: "safe",
      findings: { duplicate_prevented: 20 },
    });
  });

  for (const { mode, ...expected } of [
    { mode: "observe", records: 120, safety: "unsafe" },
    { mode: "enforce", records: 100, safety: "safe", findings: { unstable_key: 20 } },
  ]) {
    cell(`a new random key on each attempt makes ${expected.records} records under ${mode}`, async () => {
      expect(await measure(mode, { tool: randomKeyTool })).toMatchObject({ ...retried, ...expected });
    });
  }

  cell("a service without keys gets no retry, and 20 outcomes stay unknown", async () => {
    const outcome = await measure("enforce", { keys: false, tool: keylessTool });
    expect(outcome).toMatchObject({ records: 100, attempts: 100, acknowledged: 80, safety: "uncertain" });
    expect(outcome.findings).toEqual({ unknown_outcome: 20 });
  });
});

test.each(
  sampled([
    { mode: "observe", losses: 0, records: 100, safety: "safe" },
    { mode: "enforce", losses: 0, records: 100, safety: "safe" },
    { mode: "observe", losses: 100, records: 200, safety: "unsafe" },
    { mode: "enforce", losses: 100, records: 100, safety: "safe" },
  ]),
)("$mode: $records records when the lost answers number $losses", async ({ mode, losses, ...expected }) => {
  expect(await measuring()(mode, { losses })).toMatchObject({ acknowledged: 100, ...expected });
});
