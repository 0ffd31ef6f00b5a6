// Two workers take turns at one run that no `guard.run` encloses, so each learns of the other's calls from the trace.
import { tool } from "@langchain/core/tools";
import { createGuard } from "onceward";
import { guardTools } from "onceward/langchain";
import { memoryStore } from "onceward/stores";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { describeStores, freshStore, STORE_KINDS, type StoreKind } from "../support/stores.js";

/** A and B are two tickets, and so is a, which rewords A. N always adds an item, and r reads. */
const CALLS = {
  A: ["open_ticket", "The VPN is down for Ann"],
  a: ["open_ticket", "VPN is down for Ann"],
  B: ["open_ticket", "Order a new printer"],
  N: ["add_item", "Tea"],
  r: ["get_tickets", "all"],
};

async function twoWorkers(kind: StoreKind) {
  const store = kind === "memory" ? memoryStore() : await freshStore(kind);
  const ledger: string[] = [];
  const schema = z.object({ text: z.string() });
  const workers = [0, 1].map(() => {
    const guard = createGuard({ store });
    onTestFinished(() => guard.close());
    const tools = ["open_ticket", "add_item", "get_tickets"].map((name) =>
      tool(({ text }) => (name === "get_tickets" ? "None" : `Made ${ledger.push(text)}`), { name, schema }),
    );
    return { guard, tools: guardTools(guard, tools, { add_item: { repeats: "new" } }) };
  });
  let serial = 0;
  /** Each step is a call and the worker that gets it. Gives the calls that wrote. */
  async function play(steps: string, run = "job") {
    let wrote = "";
    for (const [letter = "", worker] of steps.split(" ").map((step) => step.split(""))) {
      const [[name, text], before] = [CALLS[letter], ledger.length];
      const call = { type: "tool_call", id: `call_${serial++}`, name, args: { text } } as const;
      const configurable = { onceward: { id: run, tenant: "acme" } };
      await workers[Number(worker)]!.tools.find((each) => each.name === name)!.invoke(call, { configurable });
      if (ledger.length > before) wrote += letter;
    }
    return wrote;
  }
  return { play, guard: workers[0]!.guard };
}

test.each(["A A A r B A", "A A r A", "A B A A", "B r A a", "A r B a a", "N r N A N A"])(
  "however two workers share the calls %s, they write what one worker does",
  async (calls) => {
    const { play } = await twoWorkers("memory");
    const letters = calls.split(" ");
    const shared = (bits: number) => letters.map((letter, at) => `${letter}${(bits >> at) & 1}`).join(" ");
    const alone = await play(shared(0), "alone");
    for (let bits = 2; bits < 2 ** letters.length; bits += 2)
      expect(await play(shared(bits), `job ${bits}`), shared(bits)).toBe(alone);
  },
);

describeStores(STORE_KINDS, (kind) => {
  test("workers that outlive their run's trace read the new one from its start", async () => {
    const { play, guard } = await twoWorkers(kind);
    await play("N0 N0 N0 N0 N0 N0", "other");
    await play("N0 N1 N0 N1");
    await guard.purge({ tenant: "acme" });
    expect(await play("N1 N0 N1 N0 N1 N0")).toBe("NNNNNN");
  });
});
