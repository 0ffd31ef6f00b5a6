import { expect, test, vi } from "vitest";
import { simulate } from "./schedules.js";

const fault = vi.hoisted(() => ({ from: "", to: {} }));

vi.mock("../../packages/core/src/decide/decide.js", async (original) => {
  const real = await original<typeof import("../../packages/core/src/decide/decide.js")>();
  const decide = (...args: Parameters<typeof real.decide>) => {
    const decision = real.decide(...args);
    return decision.action === fault.from ? fault.to : decision;
  };
  return { ...real, decide };
});

test.each([
  [
    "takes an unknown write for safe to repeat",
    "reconcile",
    { action: "run", generation: "same", safeRepeat: true },
  ],
  ["takes over a live claim", "wait", { action: "run", generation: "same" }],
  ["runs a success again", "replay", { action: "run", generation: "renewed" }],
])("the simulation catches a decide that %s", async (_, from, to) => {
  Object.assign(fault, { from, to });
  const error = await simulate(2000, 1).catch((caught) => caught);
  expect(error?.cause?.message).toMatch(/took effect twice/);
});
