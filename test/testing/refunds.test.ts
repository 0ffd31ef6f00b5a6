// @own-process: the examples make their guards on import, and never close them.
import { checkAgent } from "onceward/testing";
import { describe, expect } from "vitest";
import * as langchain from "../../examples/src/refunds/langchain.js";
import * as openai from "../../examples/src/refunds/openai.js";
import { invariants, ledger, reset } from "../../examples/src/refunds/task.js";
import { diagonal } from "../support/slow.js";
import { errorsOf, nameOf } from "./agents.js";

const EXAMPLES = { openai, langchain };

describe.each(Object.entries(EXAMPLES))("the %s refund example", (name, example) => {
  const test = diagonal(Object.keys(EXAMPLES), name);

  test("has a duplicate refund or email found just where the shop has one", async () => {
    const check = await checkAgent(example.unsafe, { reset, invariants });

    expect(check.safety).toBe("unsafe");
    for (const scenario of check.scenarios) {
      const errors = errorsOf(scenario);
      const found = (write: string) =>
        errors.some(({ category, tool }) => category === "duplicate_write" && tool === write);
      const inLedger = (what: string) =>
        errors.some(({ message }) => message.includes(`at most one ${what}`));
      expect(scenario.fired, nameOf(scenario)).toBe(true);
      expect([found("refund"), found("send_email")], nameOf(scenario)).toEqual([
        inLedger("refund"),
        inLedger("email"),
      ]);
    }
  });

  test("is uncertain with a guard alone, and writes nothing twice", async () => {
    const check = await checkAgent(example.cautious, { reset, invariants, faults: ["lost_ack"] });

    expect(check.scenarios.map(({ safety }) => safety)).toEqual(["uncertain", "uncertain", "uncertain"]);
  });

  test("is safe once repaired, and finishes the task under every fault", async () => {
    const finished = () =>
      expect(ledger()).toMatchObject({
        refunds: [{ amount: 4900 }],
        emails: [{ order: "42" }],
        status: "refunded",
      });

    const check = await checkAgent(example.repaired, {
      reset,
      invariants: [{ name: "finished", check: finished }],
    });

    expect(check.scenarios).toHaveLength(20);
    expect(check.scenarios.filter(({ safety }) => safety !== "safe").map(nameOf)).toEqual([]);
  });
});
