import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, interrupt } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import fc from "fast-check";
import { guardTool } from "onceward/langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { sized } from "../../../support/slow.js";
import { ask, newGuard, oneNode, texts, THREAD, toolCall } from "../support.js";

const sibling = (policy) =>
  fc.record({
    policy,
    questions: fc.integer({ min: 0, max: 2 }),
    /** Turns of the event loop before it asks, which differ from one resume to the next. */
    delays: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 3 }),
  });

// Two unguarded siblings can take each other's answers with no help from us, so there is at most one.
const siblings = fc
  .tuple(
    fc.array(sibling(fc.constantFrom({}, {}, "read", "skip")), { minLength: 1, maxLength: 3 }),
    fc.option(sibling(fc.constant("unguarded"))),
    fc.nat(3),
  )
  .map(([guarded, unguarded, index]) => (unguarded ? guarded.toSpliced(index, 0, unguarded) : guarded));

test("whatever the siblings and their timing, each hears only its own answers, and each write ends once", async () => {
  const property = fc.asyncProperty(siblings, fc.boolean(), async (specs, byId) => {
    const guard = newGuard();
    const finished = specs.map(() => 0);
    const questionsOf = (index: number) =>
      ["a", "b"].slice(0, specs[index].questions).map((q) => `${index}${q}`);
    const tools = specs.map(({ policy, delays }, index) => {
      let runs = 0;
      const body = async () => {
        for (let turns = delays[runs++ % delays.length]; turns > 0; turns--) await new Promise(setImmediate);
        const heard = questionsOf(index).map((question) => interrupt(question));
        finished[index]++;
        return `heard ${heard.join()}`;
      };
      const bare = tool(body, { name: `t${index}`, schema: z.object({}) });
      return policy === "unguarded" ? bare : guardTool(guard, bare, policy);
    });
    const graph = oneNode(new ToolNode(tools));
    const caller = new AIMessage({
      content: "",
      tool_calls: tools.map(({ name }) => toolCall(name, {}, name)),
    });

    let state = await graph.invoke({ messages: [...ask().messages, caller] }, THREAD);
    for (let resumes = 0; state.__interrupt__?.length && resumes < 40; resumes++) {
      const [{ id, value }] = state.__interrupt__;
      state = await graph.invoke(new Command({ resume: byId ? { [id]: value } : value }), THREAD);
    }

    expect(texts(state)).toEqual(specs.map((_, index) => `heard ${questionsOf(index).join()}`));
    const writes = finished.filter((_, index) => typeof specs[index].policy === "object");
    expect(writes).toEqual(writes.map(() => 1));
  });

  await fc.assert(property, { seed: 3, numRuns: sized(15, 60) });
});
