import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "onceward";
import { postgresStore } from "onceward/stores";
import { expect, test } from "vitest";
import { newGuard } from "../../core/setup.js";
import { slowTest } from "../../support/slow.js";
import { describeStores, freshStore, STORE_KINDS } from "../../support/stores.js";
import { postgresPool, schemaOf } from "../support/clients.js";

function expectStaleSubscribe({ safety, findings }: Report) {
  expect(findings.filter(({ category }) => category === "stale_replay")).toMatchObject([
    { message: expect.stringContaining("subscribe was replayed after unsubscribe") },
  ]);
  expect(safety).toBe("uncertain");
}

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
    /** Calls `first`, and holds up its connection until `second` has been answered. */
    async function overtaken(first: () => Promise<unknown>, second: () => Promise<unknown>) {
      let release;
      const stalled = stall(() => new Promise((resolve) => (release = resolve)));
      const slow = first();
      await stalled;
      await second().finally(() => release());
      await slow;
    }
    return { guard, subscribe, unsubscribe, stall, overtaken };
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
    expectStaleSubscribe(await guard.report("job"));
  });

  test("a redelivery is safe, though its calls overlap and the first is answered last", async () => {
    const { guard, subscribe, unsubscribe, overtaken } = await delivered();
    await guard.run("job", async () => {
      await overtaken(
        () => subscribe("news"),
        () => unsubscribe("news"),
      );
    });
    const { safety, counts, findings } = await guard.report("job");
    expect(findings.filter(({ category }) => category === "stale_replay")).toEqual([]);
    expect([safety, counts.replayed]).toEqual(["safe", 2]);
  });

  test("a redelivery is safe, though its second write had ended before its first was claimed", async () => {
    const { guard, subscribe, overtaken } = await delivered();
    await guard.run("pair", async () => {
      await subscribe("welcome");
      await overtaken(
        () => subscribe("news"),
        () => subscribe("offers"),
      );
    });
    await guard.run("pair", async () => {
      for (const list of ["welcome", "news", "offers"]) await subscribe(list);
    });
    const { safety, counts } = await guard.report("pair");
    expect([safety, counts.executed, counts.replayed]).toEqual(["safe", 3, 3]);
  });

  test("a stale replay is found, though the write that may have undone it was called first", async () => {
    const { guard, subscribe, unsubscribe, overtaken } = await delivered();
    await guard.run("pair", async () => {
      await subscribe("welcome");
      await overtaken(
        () => unsubscribe("news"),
        () => subscribe("news"),
      );
      await subscribe("news");
    });
    expectStaleSubscribe(await guard.report("pair"));
  });

  test("a stale replay is found, though a call that was made after it is answered first", async () => {
    const { guard, subscribe, unsubscribe, overtaken } = await delivered();
    await guard.run("job", async () => {
      await subscribe("news");
      await unsubscribe("news");
      await guard.report("job");
      await overtaken(
        () => subscribe("news"),
        () => subscribe("offers"),
      );
    });
    expectStaleSubscribe(await guard.report("job"));
  });

  test.each([1, 2, 3, 4, 5, 6])(
    "uneven connections change no verdict on overlapping calls, seed %i",
    async (seed) => {
      const next = () => (seed = (seed * 48_271 + 11) % 2_147_483_647);
      const url = await freshStore("postgres");
      const pool = postgresPool(url);
      const connect = pool.connect.bind(pool);
      pool.connect = () => sleep([0, 0, 0, 3, 40][next() % 5]).then(() => connect());
      const guard = newGuard({ store: postgresStore(pool, { schema: schemaOf(url) }) });
      const subscribe = guard.write("subscribe", (_list: number) => "in");
      const deliver = async (lists: number[]) => {
        await guard.run("job", async () => {
          const calls = [];
          for (const list of lists) {
            calls.push(subscribe(list));
            // The first ends before any other begins, so a later repeat of it is stale.
            await (calls.length === 1 ? calls[0] : sleep(next() % 12));
          }
          await Promise.all(calls);
        });
        return (await guard.report("job")).safety;
      };
      const lists = Array.from({ length: 20 }, (_, index) => index);
      expect([await deliver(lists), await deliver(lists), await deliver(lists)]).toEqual([
        "safe",
        "safe",
        "safe",
      ]);
      expect(await deliver([...lists, 0, 20])).toBe("uncertain");
    },
  );

  slowTest("a connection that hangs with a run's events does not stop its next write", async () => {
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

describeStores(STORE_KINDS, (kind) => {
  test("a stale replay is found, though a new write is stored ahead of the replays before it", async () => {
    const guard = newGuard({ store: await freshStore(kind) });
    const subscribe = guard.write("subscribe", (_list: string) => "in");
    const unsubscribe = guard.write("unsubscribe", (_list: string) => "out");
    await guard.run("job", async () => {
      await subscribe("news");
      await unsubscribe("news");
      await unsubscribe("news");
      await subscribe("news");
      await subscribe("offers");
    });
    expectStaleSubscribe(await guard.report("job"));
  });
});
