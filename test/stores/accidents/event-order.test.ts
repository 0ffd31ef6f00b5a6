import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "onceward/stores";
import { expect, test } from "vitest";
import { newGuard } from "../../core/setup.js";
import { describeStores, freshStore } from "../../support/stores.js";
import { postgresPool, schemaOf } from "../support/clients.js";

describeStores(["postgres"], () => {
  /** A run that subscribes and unsubscribes, and a way to hold up the connection that its waiting events take next. */
  async function delivered() {
    const url = await freshStore("postgres");
    const pool = postgresPool(url);
    const connect = pool.connect.bind(pool);
    const guard = newGuard({ store: postgresStore(pool, { schema: schemaOf(url) }) });
    const subscribe = guard.write("subscribe", (_list: string) => "in");
    const unsubscribe = guard.write("unsubscribe", (_list: string) => "out");
    await guard.run("job", async () => [await subscribe("news"), await unsubscribe("news")]);
    const stall = (until: () => Promise<unknown> = () => sleep(300)) =>
      new Promise<void>((stalled) => {
        pool.connect = () => {
          pool.connect = connect;
          stalled();
          return until().then(() => connect());
        };
      });
    return { guard, subscribe, unsubscribe, stall };
  }

  test("a redelivery is safe, though its first replay was traced over a slower connection than its second", async () => {
    const { guard, subscribe, unsubscribe, stall } = await delivered();
    await guard.run("job", async () => {
      await subscribe("news");
      await stall();
      await unsubscribe("news");
      await subscribe("offers");
    });
    expect((await guard.report("job")).safety).toBe("safe");
  });

  test("a stale replay is found, though the replay before it was traced over a slower connection", async () => {
    const { guard, subscribe, unsubscribe, stall } = await delivered();
    await guard.run("job", async () => {
      await subscribe("news");
      await unsubscribe("news");
      await stall();
      await subscribe("news");
      await subscribe("offers");
    });
    const { safety, findings } = await guard.report("job");
    expect(findings.filter(({ category }) => category === "stale_replay")).toMatchObject([
      { message: expect.stringContaining("subscribe was replayed after unsubscribe") },
    ]);
    expect(safety).toBe("uncertain");
  });

  test("a connection that hangs with a run's events does not stop its next write", async () => {
    const { guard, subscribe, stall } = await delivered();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const answer = await guard.run("job", async () => {
      await subscribe("news");
      await stall(() => released);
      return subscribe("offers").finally(release);
    });
    expect(answer).toBe("in");
  });
});
