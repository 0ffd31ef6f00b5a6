import { fork } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { RECEIPT, SETTLED, toolsOf } from "../stores/support/history.js";
import { startService } from "../support/service.js";
import { describeStores, DURABLE_KINDS, freshStore } from "../support/stores.js";
import { BOTH_WAYS, creating, ours, released, RELEASED_APP } from "./copies.js";

const JOBS = 20;
const quietly = (call) => call.catch(({ code }) => code);

describeStores(DURABLE_KINDS, (kind) => {
  test("a store that the released package wrote opens whole, and answers the same calls", async () => {
    const [store, service] = [await freshStore(kind), await startService({ keys: false })];
    const bodies: string[] = [];
    async function history(copy) {
      const guard = copy.guard({ store });
      const tools = toolsOf(guard, (tool) => {
        bodies.push(tool);
        if (tool === "email") throw new DOMException("The operation timed out.", "TimeoutError");
        return tool === "ticket" ? creating(service)({ title: "VPN" }) : RECEIPT;
      });
      const settled = await guard.run(SETTLED, async () => [
        await tools.refund({ order: 42, note: copy.name }),
        await tools.subscribe("news"),
        await quietly(tools.welcome("user-1")),
      ]);
      const unknown = await guard.run("unknown", async () => [
        await quietly(tools.email("hello")),
        await quietly(tools.ticket("VPN")),
      ]);
      await guard.close();
      return [...settled, ...unknown];
    }
    async function review(copy) {
      const guard = copy.guard({ store });
      const { runs } = await guard.runs();
      const reports = await Promise.all(runs.map(({ run }) => guard.report(run)));
      const unresolved = await guard.unresolved();
      await guard.close();
      // A finding's words may improve; what happened may not change.
      const facts = reports.map(({ findings, ...rest }) => [rest, findings.map(({ category }) => category)]);
      return { runs, facts, unresolved };
    }

    service.dropNextAnswer();
    await history(released);
    const before = await review(released);
    expect(before.unresolved).toHaveLength(2);
    expect(await review(ours)).toEqual(before);
    expect(await history(ours)).toEqual([
      RECEIPT,
      RECEIPT,
      "ALREADY_DONE",
      "OUTCOME_UNKNOWN",
      "OUTCOME_UNKNOWN",
    ]);
    expect(bodies).toEqual(["refund", "subscribe", "welcome", "email", "ticket"]);
    expect((await review(released)).runs).toEqual((await review(ours)).runs);
  });

  test("a released worker and ours race over one store, through lost answers, without a duplicate", async () => {
    const [store, service] = [await freshStore(kind), await startService()];
    const dropped = new Set();
    service.injectFaults(({ payload: { title } }) => {
      const drop = /[05]$/.test(String(title)) && !dropped.has(title);
      dropped.add(title);
      return { drop };
    });
    const scripts = [join(import.meta.dirname, "worker.js"), join(RELEASED_APP, `worker-${kind}.js`)];
    copyFileSync(scripts[0], scripts[1]);
    const workers = scripts.map((script) =>
      fork(script, [store, service.url, String(JOBS)], { execArgv: [] }),
    );
    onTestFinished(() => workers.forEach((worker) => worker.kill()));
    await Promise.all(workers.map((worker) => once(worker, "message")));
    const answers = await Promise.all(
      workers.map(async (worker) => (worker.send("go"), (await once(worker, "message"))[0])),
    );

    const tickets = await service.tickets();
    expect(tickets).toHaveLength(JOBS * 3);
    const expected = tickets.map(({ title, id }) => [
      title,
      /^(plain|named) \d?[05]$/.test(String(title)) ? "OUTCOME_UNKNOWN" : id,
    ]);
    expect(answers).toEqual([Object.fromEntries(expected), Object.fromEntries(expected)]);
  });
});

test.each(BOTH_WAYS)(
  "$second.name finishes the write whose answer $first.name lost",
  async ({ first, second }) => {
    const [store, service] = [await freshStore("sqlite"), await startService()];
    async function deliver(copy, title = "VPN") {
      const guard = copy.guard({ store });
      const open = guard.write("open", creating(service), {
        ...copy.keyed(service.url),
        identity: () => "order-1",
      });
      const outcome = await quietly(guard.run("job", () => open({ title })));
      await guard.close();
      return outcome;
    }
    service.dropNextAnswer();
    await deliver(first);
    expect(await deliver(second)).toMatchObject({ id: 1 });
    expect(await deliver(first, "Printer")).toBe("IDENTITY_CONFLICT");
    expect(await service.tickets()).toHaveLength(1);
  },
);

test("a released worker makes a reopened write once more", async () => {
  const [store, service] = [await freshStore("sqlite"), await startService()];
  async function deliver() {
    const guard = released.guard({ store });
    await guard.run("job", () =>
      guard.write("open", creating(service), released.keyed(service.url))({ title: "VPN" }),
    );
    await guard.close();
  }
  await deliver();
  const guard = ours.guard({ store });
  await guard.reopen((await guard.report("job")).operations[0].key);
  await guard.close();
  await deliver();
  await deliver();
  expect(await service.tickets()).toHaveLength(2);
});
