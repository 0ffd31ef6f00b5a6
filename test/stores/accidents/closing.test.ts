import pRetry from "p-retry";
import { expect, test, vi } from "vitest";
import { desk, failure, gate, newGuard } from "../../core/setup.js";
import { freshStore } from "../../support/stores.js";
import { collectWarnings } from "../support/drivers.js";

const bareFetch = fetch;

/** A keyed tool that waits to be let go, then loses an answer and sends its request again. */
async function slowDesk(options = {}) {
  const all = await desk(options);
  const [began, go] = [gate(), gate()];
  async function slowly(ticket) {
    began.open();
    await go.opened;
    all.service.dropNextAnswer();
    return pRetry(() => all.create(ticket), { retries: 1, minTimeout: 1 });
  }
  return {
    ...all,
    began: began.opened,
    go: go.open,
    slowly,
    slow: all.guard.write("slow", slowly, all.keyed),
  };
}

test("a write in flight finishes under its key, and is stored with its run's end before close() resolves", async () => {
  const store = await freshStore("sqlite");
  const { guard, slow, began, go, count } = await slowDesk({ store });
  const running = guard.run("job", () => slow({ title: "VPN" }));
  await began;
  const closing = guard.close();
  go();
  await closing;
  expect(fetch).toBe(bareFetch);
  expect(await newGuard({ store }).report("job")).toMatchObject({ safety: "safe", execution: "succeeded" });
  expect([await running, await count()]).toEqual([expect.objectContaining({ title: "VPN" }), 1]);
});

test("new writes are refused and traced while it closes, and a redelivery makes just those", async () => {
  const { guard, slow, began, go, create, keyed, service } = await slowDesk({
    store: await freshStore("sqlite"),
  });
  const next = guard.write("next", create, keyed);
  const job = () =>
    guard.run("job", async () => [await slow({ title: "first" }), await next({ title: "second" })]);
  const running = failure(job());
  await began;
  const closing = guard.close();
  const refused = { code: "STORE", message: expect.stringContaining("the guard is closing") };
  expect(await failure(guard.run("other", () => next({ title: "other" })))).toMatchObject(refused);
  go();
  await closing;
  expect(await running).toMatchObject(refused);
  expect((await guard.report("job")).operations.map(({ status }) => status)).toEqual(["success", "refused"]);

  await job();
  expect((await service.tickets()).map(({ title }) => title)).toEqual(["first", "second"]);
});

test("a write in flight may still begin its own steps", async () => {
  const { guard, slow, go, count } = await slowDesk();
  let closing: Promise<void> | undefined;
  const parent = guard.write("parent", () => {
    closing = guard.close();
    return slow({ title: "VPN" });
  });
  go();
  await guard.run("job", () => parent());
  await closing;
  expect(await count()).toBe(1);
});

test("a generator is in flight until its end", async () => {
  const { guard, slowly, keyed, go, count } = await slowDesk();
  const steps = guard.write(
    "steps",
    async function* () {
      yield await slowly({ title: "VPN" });
    },
    keyed,
  );
  const generator = await guard.run("job", () => steps());
  const closing = guard.close();
  go();
  for await (const ticket of generator) expect(ticket).toMatchObject({ title: "VPN" });
  await closing;
  expect(await count()).toBe(1);
});

test("close() gives up on a slow write with a warning, and protects it to its end all the same", async () => {
  const warnings = collectWarnings();
  const { guard, slow, began, go, count } = await slowDesk({ waitMs: 20 });
  const running = guard.run("job", () => slow({ title: "VPN" }));
  await began;
  await guard.close();
  expect(warnings).toEqual([expect.stringContaining("stopped waiting")]);
  go();
  await running;
  expect(await count()).toBe(1);
  await vi.waitUntil(() => fetch === bareFetch, 30_000);
});

test("an observing guard refuses nothing while it closes", async () => {
  const { guard, create, count } = await desk({ mode: "observe" });
  const closing = guard.close();
  await guard.run("job", () => guard.write("create", create)({ title: "VPN" }));
  await closing;
  expect(await count()).toBe(1);
});
