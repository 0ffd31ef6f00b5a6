import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { checkAgent } from "onceward/testing";
import { expect, test } from "vitest";
import { sized } from "../support/slow.js";
import { errorsOf, nameOf, newGuard, retrying, ticketWorld } from "./agents.js";

const agents = fc.record({
  mode: fc.constantFrom("enforce", "observe"),
  serviceHasKeys: fc.boolean(),
  declares: fc.constantFrom("nothing", "http", "provider", "reconcile"),
  retries: fc.constantFrom("never", "the call", "the request"),
  writes: fc.constantFrom("one", "two in turn", "two at once", "two in one tool"),
  run: fc.constantFrom("stable", "changing", "none"),
});

test("whatever the agent, no duplicate in the ledger is called safe, and none is made up", async () => {
  const property = fc.asyncProperty(
    agents,
    async ({ mode, serviceHasKeys, declares, retries, writes, run }) => {
      const { post, keyed, reset, tickets } = await ticketWorld({ keys: serviceHasKeys });
      const guard = newGuard({ mode });
      const send = (title: string) =>
        retries === "the request" ? retrying(() => post({ title })) : post({ title });
      const reconcile = async (titles: string[]) => {
        const found = (await tickets()).filter(({ title }) => titles.includes(title)).length;
        if (found === titles.length) return { status: "success" as const, result: undefined };
        return { status: found === 0 ? ("failed" as const) : ("unknown" as const) };
      };
      const policies = {
        nothing: {},
        http: { effects: keyed.effects },
        provider: keyed,
        reconcile: { reconcile },
      };
      const open = guard.write(
        "open",
        async (titles: string[]) => {
          for (const title of titles) await send(title);
        },
        policies[declares],
      );
      const call = (...titles: string[]) =>
        retries === "the call" ? retrying(() => open(titles)) : open(titles);
      const work = {
        one: () => call("a"),
        "two in turn": () => call("a").then(() => call("b")),
        "two at once": () => Promise.all([call("a"), call("b")]),
        "two in one tool": () => call("a", "b"),
      }[writes];
      const noneTwice = async () => {
        const titles = (await tickets()).map(({ title }) => title);
        return new Set(titles).size === titles.length;
      };

      const { scenarios } = await checkAgent(
        () => (run === "none" ? work() : guard.run(run === "stable" ? "job" : randomUUID(), work)),
        { reset, invariants: [{ name: "ledger", check: noneTwice }] },
      );

      for (const scenario of scenarios) {
        const errors = errorsOf(scenario).map(({ category }) => category);
        const inLedger = errors.includes("invariant_violated");
        expect(scenario.fired, nameOf(scenario)).toBe(true);
        if (inLedger) expect(errors.join(), nameOf(scenario)).toContain("duplicate_write");
        else expect(errors, nameOf(scenario)).not.toContain("duplicate_write");
      }
    },
  );

  await fc.assert(property, { seed: 6, numRuns: sized(4, 12) });
});
