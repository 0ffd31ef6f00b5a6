import { randomUUID } from "node:crypto";
import axios from "axios";
import { checkAgent } from "onceward/testing";
import { expect, test } from "vitest";
import { errorsOf, nameOf, newGuard, retrying, ticketWorld, verdicts } from "./agents.js";

test("in observe mode, every verdict agrees with the service's ledger", async () => {
  const { post, reset, made } = await ticketWorld();
  const guard = newGuard({ mode: "observe" });
  const open = guard.write("open", post);

  const check = await checkAgent(() => guard.run("job", () => retrying(() => open({ title: "VPN" }))), {
    reset,
  });

  expect(verdicts(check)).toEqual({
    "lost_ack open POST /tickets": "unsafe",
    "failure_before open POST /tickets": "safe",
    "crash_after_write open POST /tickets": "unsafe",
    "crash_after_write open": "unsafe",
    "late_arrival open POST /tickets": "unsafe",
    duplicate_delivery: "unsafe",
    concurrent_delivery: "unsafe",
    "rate_limited open POST /tickets": "safe",
  });
  expect(await made()).toEqual([1, 2, 1, 2, 2, 2, 2, 2, 1]);
  expect(check).toMatchObject({ version: 1, safety: "unsafe", baseline: { fault: "none", safety: "safe" } });
  for (const scenario of check.scenarios) {
    expect(scenario, nameOf(scenario)).toMatchObject({ fired: true, execution: "succeeded" });
    const proven = scenario.safety === "unsafe" ? ["duplicate_write"] : [];
    expect(
      errorsOf(scenario).map(({ category }) => category),
      nameOf(scenario),
    ).toEqual(proven);
  }
  expect(check.scenarios[0]?.reports[0]?.operations[0]?.attempts).toMatchObject([
    { status: "success", observation: "lost" },
    { status: "success", observation: "received" },
  ]);
});

test("with a provider that honours keys, every scenario makes one ticket and is safe", async () => {
  const { post, keyed, reset, made, service } = await ticketWorld();
  const guard = newGuard();
  const open = guard.write("open", post, keyed);

  const check = await checkAgent(() => guard.run("job", () => retrying(() => open({ title: "VPN" }))), {
    reset,
  });

  expect(new Set(Object.values(verdicts(check)))).toEqual(new Set(["safe"]));
  const fields = ["fault", "at", "fired", "execution", "safety", "findings", "reports"];
  expect(Object.keys(check)).toEqual(["version", "safety", "baseline", "scenarios"]);
  expect(Object.keys(check.scenarios[0]!)).toEqual(fields);
  expect(Object.keys(check.scenarios[0]!.at!)).toEqual(["tool", "request"]);
  expect(await made()).toEqual(Array(9).fill(1));
  expect(new Set(service.requests.map(({ key }) => key)).size).toBe(9);
  expect(service.requests.filter(({ outcome }) => outcome === "replayed").length).toBeGreaterThanOrEqual(3);
});

test("a provider that is declared to honour keys, and does not, is unsafe", async () => {
  const { post, keyed, reset, made } = await ticketWorld({ keys: false });
  const open = newGuard().write("open", post, keyed);

  const check = await checkAgent(() => open({ title: "VPN" }), {
    reset,
    faults: ["lost_ack", "late_arrival"],
  });

  expect(await made()).toEqual([1, 2, 2]);
  expect(check.scenarios.map((each) => errorsOf(each)[0]?.category)).toEqual([
    "duplicate_write",
    "duplicate_write",
  ]);
});

test("a retry that the guard refuses makes no duplicate, and leaves the scenario uncertain", async () => {
  const { post, reset, made } = await ticketWorld({ keys: false });
  const open = newGuard().write("open", post);

  const check = await checkAgent(() => open({ title: "VPN" }), { reset, faults: ["lost_ack"] });

  expect(await made()).toEqual([1, 1]);
  expect(check.scenarios).toMatchObject([{ fired: true, execution: "failed", safety: "uncertain" }]);
  expect(check.scenarios[0]?.findings).toContainEqual(
    expect.objectContaining({ category: "unknown_outcome", advice: expect.stringContaining("reconcile") }),
  );
  expect(check.scenarios[0]?.findings[0]?.advice).not.toContain("onceward resolve");
});

test("reconcile is asked again once a late request has landed, without the real wait", async () => {
  const { post, reset, made, tickets } = await ticketWorld({ keys: false });
  const open = newGuard({ leaseMs: 3_600_000 }).write("open", post, {
    effects: "http",
    settleMs: 3_600_000,
    reconcile: async () => {
      const [result] = await tickets();
      return result ? { status: "success", result } : { status: "failed" };
    },
  });

  const check = await checkAgent(() => open({ title: "VPN" }), { reset });

  expect(await made()).toEqual(Array(9).fill(1));
  expect(check.safety).toBe("safe");
});

test("each request of a write is struck in turn", async () => {
  const { post, keyed, reset, made } = await ticketWorld();
  const both = newGuard().write(
    "both",
    async () => [await post({ title: "a" }), await post({ title: "b" })],
    keyed,
  );

  const check = await checkAgent(both, {
    reset,
    faults: ["lost_ack", "failure_before", "crash_after_write"],
  });

  expect(verdicts(check)).toEqual({
    "lost_ack both POST /tickets": "safe",
    "lost_ack both POST /tickets #2": "safe",
    "failure_before both POST /tickets": "safe",
    "failure_before both POST /tickets #2": "safe",
    "crash_after_write both POST /tickets": "safe",
    "crash_after_write both POST /tickets #2": "safe",
    "crash_after_write both": "safe",
  });
  expect(new Set(await made())).toEqual(new Set([2]));
});

test("a lost answer reaches each client as the error of a socket that is really cut", async () => {
  const { post, service } = await ticketWorld();
  const viaAxios = (ticket: object) => axios.post(`${service.url}/tickets`, ticket, { proxy: false });
  const describe = ({ name, message, code, cause }: Error & { code?: string; cause?: { code?: string } }) => [
    name,
    message,
    code ?? cause?.code,
  ];
  for (const client of [post, viaAxios]) {
    service.dropNextAnswer();
    const real = await client({ title: "VPN" }).catch(describe);
    const seen: unknown[] = [];
    const open = newGuard().write("open", () => client({ title: "VPN" }).then(() => "ok"));

    await checkAgent(() => open().catch((error) => seen.push(describe(error))), { faults: ["lost_ack"] });

    expect(seen).toEqual([real]);
  }
});

test("a late request lands after its retry", async () => {
  const { service, reset, tickets } = await ticketWorld();
  let sends = 0;
  const open = newGuard({ mode: "observe" }).write("open", async () => {
    await fetch(`${service.url}/tickets`, {
      method: "POST",
      body: JSON.stringify({ title: `send ${++sends}` }),
    });
  });

  await checkAgent(() => retrying(open), { reset, faults: ["late_arrival"] });

  expect((await tickets()).map(({ title }) => title)).toEqual(["send 3", "send 2"]);
});

test("a write made of nested writes is struck at its steps, and resumes from each", async () => {
  const { post, keyed, reset, made } = await ticketWorld();
  const guard = newGuard();
  const step = guard.write("step", post, keyed);
  const parent = guard.write("parent", async () => [await step({ title: "a" }), await step({ title: "b" })], {
    effects: "http",
  });

  const check = await checkAgent(parent, { reset });

  expect(Object.keys(verdicts(check)).filter((name) => name.includes("parent"))).toEqual([
    "failure_before parent",
    "crash_after_write parent",
  ]);
  expect(check.scenarios.filter(({ safety }) => safety !== "safe").map(nameOf)).toEqual([]);
  expect(new Set(await made())).toEqual(new Set([2]));
});

test("an SDK's own retry is safe under its own key, but a redelivery is not", async () => {
  const { service, reset, made } = await ticketWorld();
  const open = newGuard({ mode: "observe" }).write("open", () => {
    const headers = { "Idempotency-Key": randomUUID() };
    return retrying(() => axios.post(`${service.url}/tickets`, { title: "VPN" }, { headers, proxy: false }));
  });

  const check = await checkAgent(open, { reset, faults: ["lost_ack", "late_arrival", "duplicate_delivery"] });

  expect(await made()).toEqual([1, 1, 1, 2]);
  expect(Object.values(verdicts(check))).toEqual(["safe", "safe", "unsafe"]);
});
