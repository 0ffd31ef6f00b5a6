import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGuard, OutcomeUnknownError } from "onceward";
import { provider } from "onceward/providers";
import { expect, onTestFinished, test } from "vitest";
import { ticketTool } from "../../examples/src/support/tool.js";
import { KEY_TTL_MS, type ServiceOptions, startService } from "../support/service.js";
import { describeStores, DURABLE_KINDS, freshStore, tempFolder } from "../support/stores.js";

const REQUEST = { reference: "001", title: "VPN" };

describeStores(DURABLE_KINDS, (kind) => {
  async function setUp(options?: ServiceOptions) {
    const guard = createGuard({ store: await freshStore(kind) });
    onTestFinished(() => guard.close());
    const service = await startService(options);
    const { name, execute, policy } = ticketTool(service.url);
    const tool = (overrides = {}) => guard.write(name, execute, { ...policy, ...overrides });
    const deliver = (overrides = {}) => guard.run("job", () => tool(overrides)(REQUEST));
    const safety = async () => (await guard.report("job")).safety;
    return { guard, service, tool, deliver, safety };
  }

  test("a service that restarts between commit and answer still knows the key", async () => {
    const { service, deliver, safety } = await setUp({ ledger: join(tempFolder(), "ledger.db") });
    const hold = service.holdNext("afterCommit");
    await Promise.all([
      expect(deliver()).rejects.toThrow("fetch failed"),
      hold.reached.then(() => service.restart()),
    ]);

    expect(await service.tickets()).toEqual([await deliver()]);
    expect(service.requests.map(({ outcome }) => outcome)).toEqual(["created", "replayed"]);
    expect(await safety()).toBe("safe");
  });

  test("once the provider's retention has passed, the request is not resent but reconciled", async () => {
    const { service, deliver, safety } = await setUp({ keyTtlMs: 100 });
    const providers = [provider({ baseUrl: service.url, retentionMs: 100 })];
    service.dropNextAnswer();
    await expect(deliver({ providers })).rejects.toThrow("fetch failed");
    await sleep(150);

    await expect(deliver({ providers })).rejects.toThrow(OutcomeUnknownError);
    expect(await safety()).toBe("uncertain");

    const reconcile = async () => ({ status: "success", result: (await service.tickets())[0] });
    expect(await deliver({ providers, reconcile })).toEqual({ id: 1, ...REQUEST });
    expect(service.requests).toHaveLength(1);
    expect(await safety()).toBe("safe");
  });

  test("the limit: a service that forgets a key sooner than declared gets a duplicate, unseen", async () => {
    const { service, deliver, safety } = await setUp();
    service.dropNextAnswer();
    await expect(deliver()).rejects.toThrow("fetch failed");
    service.advanceClock(KEY_TTL_MS);
    await deliver();

    expect(await service.tickets()).toHaveLength(2);
    expect(await safety()).toBe("safe");
  });

  test("book, cancel, book leaves one live booking, with stillApplies", async () => {
    const { guard, service, tool, safety } = await setUp();
    const ask = async (id, method) => (await fetch(`${service.url}/tickets/${id}`, { method })).json();
    const book = tool({ stillApplies: async ({ id }) => !(await ask(id, "GET")).cancelled });
    const cancel = guard.write("cancel", (id) => ask(id, "DELETE"), { effects: "http" });

    await guard.run("job", async () => {
      await cancel((await book(REQUEST)).id);
      service.dropNextAnswer();
      await expect(book(REQUEST)).rejects.toThrow("fetch failed");
      expect([await book(REQUEST), await book(REQUEST)]).toMatchObject([{ id: 2 }, { id: 2 }]);
    });

    expect(await service.tickets()).toEqual([
      { id: 1, ...REQUEST, cancelled: true },
      { id: 2, ...REQUEST },
    ]);
    expect(await safety()).toBe("safe");
  });

  test.each([
    { asks: true, ledger: ["on", "off", "on"], stale: false },
    { asks: false, ledger: ["on", "off"], stale: true },
  ])("on, off, on, on writes $ledger (stillApplies: $asks)", async ({ asks, ledger, stale }) => {
    const { guard, service, tool } = await setUp();
    const states = async () => (await service.tickets()).map(({ title }) => title);
    const stillApplies = async ({ title }) => (await states()).at(-1) === title;
    const set = tool({ identity: ({ title }) => title, ...(asks && { stillApplies }) });

    await guard.run("job", async () => {
      for (const title of ["on", "off", "on", "on"]) await set({ reference: "alerts", title });
    });

    const { findings } = await guard.report("job");
    expect(await states()).toEqual(ledger);
    expect(findings.some(({ category }) => category === "stale_replay")).toBe(stale);
  });
});
