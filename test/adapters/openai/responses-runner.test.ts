import { guardTool, guardTools } from "onceward/openai";
import { zodResponsesFunction } from "openai/helpers/zod";
import { describe, expect, test } from "vitest";
import { hasVersion7, loadResponsesRunner, runResponses } from "../support/openai.js";
import { call, declaration, NAME, newGuard, setUp, textsIn, ticketSchema } from "../support/setup.js";

const tool = { type: "function" as const, ...declaration, strict: true };

async function staged(fn: (args: object) => unknown) {
  const { runnerFunction } = await loadResponsesRunner();
  return runnerFunction(zodResponsesFunction({ name: NAME, parameters: ticketSchema, function: fn }));
}

/** The runner hides a tool's error behind its own, which names the calls that it began. */
const stopped = (attempted: number) => ({
  name: "ResponsesToolRunnerError",
  attemptedCallIds: Array(attempted).fill(expect.any(String)),
  completedCallIds: [],
});

describe.skipIf(!hasVersion7)("Responses runner", () => {
  test("the hidden entry point is guarded, and the model's request is unchanged", async () => {
    const { guard, openTicket, titles } = await setUp();
    const bare = await staged(openTicket);
    const wrapped = await guard.run("job", () => runResponses(guardTools(guard, [bare]), [call(), call()]));
    expect(await titles()).toHaveLength(1);
    const unwrapped = await runResponses([bare], [call(), call()]);
    expect(await titles()).toHaveLength(3);
    expect(wrapped.bodies[0]).toEqual(unwrapped.bodies[0]);
  });

  test("one invalid call stops the whole batch before any of it runs", async () => {
    const { guard, openTicket, titles } = await setUp();
    const tools = guardTools(guard, [await staged(openTicket)]);
    await expect(
      guard.run("job", () => runResponses(tools, [[call(), call({ title: 7 })]])),
    ).rejects.toMatchObject(stopped(0));
    expect(await titles()).toEqual([]);
  });

  test("independent calls that start early, mid-stream, make one effect", async () => {
    const { guard, openTicket, titles } = await setUp();
    const tools = guardTools(guard, [{ tool, independent: true, execute: openTicket }]);
    const eager = { stream: true, eager: true, maxConcurrentCalls: 3 };
    const model = await guard.run("job", () => runResponses(tools, [[call(), call(), call()]], eager));
    expect(await titles()).toEqual(["VPN"]);
    expect(textsIn(model)).toHaveLength(3);
  });

  test("twins that the runner takes one after another are one occurrence", async () => {
    const { guard, openTicket, titles } = await setUp();
    const tools = guardTools(guard, [await staged(openTicket)], { [NAME]: { repeats: "new" } });
    await guard.run("job", () => runResponses(tools, [[call(), call()], call()]));
    expect(await titles()).toHaveLength(2);
  });

  test("execute keeps its `this` and its signal", async () => {
    const guard = newGuard();
    const bare = {
      tool,
      queue: "it",
      execute(_: unknown, options?: { signal: AbortSignal | undefined }) {
        return `${this.queue} ${options?.signal?.aborted}`;
      },
    };
    const { signal } = new AbortController();
    const model = await guard.run("job", () => runResponses([guardTool(guard, bare)], [call()], { signal }));
    expect(textsIn(model)).toEqual(["it false"]);
  });

  test("replayed content keeps its parts, and gains the note as one more", async () => {
    const guard = newGuard();
    const parts = [{ type: "input_image", file_id: "file_1", detail: "low" }];
    const tools = guardTools(guard, [{ tool, execute: () => parts }]);
    const { requests } = await guard.run("job", () => runResponses(tools, [call(), call()]));
    expect(requests.at(-1)?.messages.at(-1)?.content).toEqual([
      ...parts,
      { type: "input_text", text: expect.stringMatching(/already|again/) },
    ]);
  });

  test("an object given to resolve reaches the model as text", async () => {
    const { guard, service, openTicket } = await setUp({ keys: false });
    const tools = guardTools(guard, [await staged(openTicket)]);
    const job = () => guard.run("job", () => runResponses(tools, [call()]));
    service.dropNextAnswer();
    await expect(job()).rejects.toMatchObject(stopped(1));
    const [open] = await guard.unresolved();
    await guard.resolve(open!.key, { status: "success", result: { id: 1 } });
    expect(textsIn(await job())[0]).toMatch(/^\{"id":1\}/);
  });

  test("a write outside any run ends the runner, and nothing runs", async () => {
    const { guard, openTicket, titles } = await setUp();
    await expect(runResponses(guardTools(guard, [await staged(openTicket)]), [call()])).rejects.toMatchObject(
      stopped(1),
    );
    expect(await titles()).toEqual([]);
  });
});
