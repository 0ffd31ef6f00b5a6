import { setTimeout as sleep } from "node:timers/promises";
import { ConfigError, currentOperation, formatReport } from "onceward";
import { expect, test, vi } from "vitest";
import { runCli } from "../../support/cli.js";
import { describeStores, DURABLE_KINDS, freshStore, STORE_KINDS } from "../../support/stores.js";
import { storedRow } from "./rows.js";
import { desk, failure } from "../setup.js";

const lastKey = async (guard, run) => (await guard.report(run)).operations.at(-1).key;

describeStores(STORE_KINDS, (kind) => {
  test("each reopening lets one more write through, under a new key, and none is a duplicate", async () => {
    const { guard, service, create, keyed, count } = await desk({ store: await freshStore(kind) });
    const open = guard.write("open", create, keyed);
    const deliver = () =>
      guard.run("job", () => Promise.all([open({ title: "VPN" }), open({ title: "VPN" })]));
    await deliver();
    for (const tickets of [2, 3]) {
      await guard.reopen(await lastKey(guard, "job"), { note: "It was deleted by mistake." });
      expect((await deliver()).map(({ id }) => id)).toEqual([tickets, tickets]);
      await deliver();
      expect(await count()).toBe(tickets);
    }
    expect(new Set(service.requests.map(({ key }) => key)).size).toBe(3);
    const report = await guard.report("job");
    expect(report.safety).toBe("safe");
    const undone = {
      by: expect.stringMatching(/./),
      at: expect.any(String),
      note: "It was deleted by mistake.",
    };
    expect(report.operations.map(({ reopened }) => reopened)).toEqual([undone, undone, undefined]);
    expect(formatReport(report)).toMatch(/Reopened by \S+: It was deleted by mistake\./);
  });
});

test("reopening a tool runs the writes inside it again too", async () => {
  const { guard, create, keyed, count } = await desk();
  const open = guard.write("open", create, keyed);
  const onboard = guard.write("onboard", () => open({ title: "Laptop" }), { effects: "http" });
  await guard.run("job", onboard);
  await guard.reopen((await guard.report("job")).operations[0].key!);
  await guard.run("job", onboard);
  expect([await count(), (await guard.report("job")).safety]).toEqual([2, "safe"]);
});

test("only a stored success can be reopened, and the error says what else it is", async () => {
  const { guard, service, create, count } = await desk({ keys: false });
  const open = guard.write("open", create);
  const refusal = async (key) => {
    const error = await failure(guard.reopen(key));
    expect(error).toBeInstanceOf(ConfigError);
    return error.message;
  };
  service.dropNextAnswer();
  await failure(guard.run("lost", () => open({ title: "VPN" })));
  expect(await refusal(await lastKey(guard, "lost"))).toMatch(/its status is unknown.*resolve/);
  expect(await refusal("no such key")).toMatch(/No stored operation has the key no such key/);

  await guard.run("job", () => open({ title: "VPN" }));
  const key = await lastKey(guard, "job");
  await guard.reopen(key);
  expect(await refusal(key)).toMatch(/reopened already/);
  await guard.run("job", () => open({ title: "VPN" }));
  expect(await refusal(key)).toMatch(/has taken its place/);
  expect(await count()).toBe(3);
});

test("onceward reopen does the same from a terminal", async () => {
  const store = await freshStore("sqlite");
  const { guard, create, count } = await desk({ store });
  const deliver = () => guard.run("job", () => guard.write("open", create)({ title: "VPN" }));
  await deliver();
  const command = ["reopen", await lastKey(guard, "job"), "--note", "Bounced", "--store", store];
  expect(await runCli(command)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Reopened/) });
  expect(await runCli(command)).toMatchObject({ code: 2, stderr: expect.stringMatching(/reopened already/) });
  await deliver();
  expect(await count()).toBe(2);
  expect((await guard.report("job")).operations[0].reopened?.note).toBe("Bounced");
});

test("a write past its record's retention is made, though its provider still holds the old key", async () => {
  const { guard, create, keyed, count } = await desk();
  const topUp = guard.write("top_up", create, { ...keyed, scope: "global", retentionMs: 20 });
  for (const day of ["monday", "tuesday", "wednesday"]) {
    await guard.run(day, () => topUp({ title: "Top up" }));
    await sleep(30);
  }
  expect(await count()).toBe(3);
});

describeStores(DURABLE_KINDS, (kind) => {
  test("past retention a record's data is erased, and its generation is not", async () => {
    const store = await freshStore(kind);
    const { guard, create, keyed, count } = await desk({ store });
    const keys: string[] = [];
    const body = (ticket) => (keys.push(currentOperation()!.key), create(ticket));
    const topUp = guard.write("top_up", body, { ...keyed, scope: "global", retentionMs: 100 });
    await guard.run("monday", () => topUp({ title: "Private words" }));
    await vi.waitFor(async () => expect(await storedRow(store, keys[0])).not.toContain("Private"), 20_000);
    await guard.run("tuesday", () => topUp({ title: "Private words" }));
    expect(await count()).toBe(2);
  });
});
