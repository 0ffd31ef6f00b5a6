import { checkAgent } from "onceward/testing";
import "onceward/vitest";
import { expect, test } from "vitest";
import { newGuard, retrying, ticketWorld } from "./agents.js";

test("a safe agent passes, and fails the negation", async () => {
  const { post, keyed } = await ticketWorld();
  const open = newGuard().write("open", post, keyed);
  const agent = () => open({ title: "VPN" });

  await expect(agent).toBeRetrySafe();
  await expect(expect(agent).not.toBeRetrySafe({ faults: ["lost_ack"] })).rejects.toThrow(
    "none of 2 scenarios failed",
  );
});

test("a failure names the fault, the tool, both attempts and the fix, once for each cause", async () => {
  const { post } = await ticketWorld();
  const open = newGuard({ mode: "observe" }).write("open", post);

  const message = await expect(() => retrying(() => open({ title: "VPN" })))
    .toBeRetrySafe({ faults: ["lost_ack", "failure_before", "late_arrival"] })
    .then(
      () => "passed",
      (error) => error.message,
    );

  expect(message).toContain("it is unsafe: 2 of 4 scenarios failed");
  expect(message).toMatch(/open \{"title":"VPN"\}\s+1\. success, answer lost[^]*2\. success[^]*Fix: \S/);
  expect(message).toContain("Seen in: lost_ack at open (POST /tickets)\n  Also in: late_arrival at open");
  expect(message.match(/duplicate_write in open/g)).toHaveLength(1);
});

test("an uncertain agent fails, unless failOn allows it", async () => {
  const add = newGuard().write("add", () => "ok");

  await expect(expect(add).toBeRetrySafe()).rejects.toThrow(
    /it is uncertain[^]*unknown_outcome in add[^]*Fix: Choose what fits:\n +- `reconcile`/,
  );
  await expect(add).toBeRetrySafe({ failOn: "unsafe" });
  await expect(expect(add).toBeRetrySafe({ failOn: "never" as never })).rejects.toThrow("`failOn` must be");
});

test("no advice asks for a clean-up, since a scenario's store is gone", async () => {
  for (const mode of ["enforce", "observe"] as const) {
    const check = await checkAgent(
      newGuard({ mode }).write("add", () => "ok"),
      { faults: ["lost_ack"] },
    );
    expect(check.safety).not.toBe("safe");
    expect(JSON.stringify(check)).not.toMatch(/onceward resolve|Check the service/);
  }
});

test("an agent that cannot be checked fails the negation too", async () => {
  await expect(expect(() => {}).not.toBeRetrySafe()).rejects.toThrow("no guarded write");
});
