import { inspect } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { StoreError } from "../../packages/core/src/base/errors.js";
import { postgresStore, redisStore } from "onceward/stores";
import { storeFrom } from "../../packages/core/src/stores/resolve.js";
import { sourceOf } from "../../packages/core/src/stores/store.js";
import { SLOW } from "../support/slow.js";
import { describeStores, freshStore, isInstalled } from "../support/stores.js";
import { ownServer, postgresPool, redisClient } from "./support/clients.js";
import { append, existing, open, put, step, times } from "./support/drivers.js";
import { startProxy } from "./support/proxy.js";
import { freePort, startPostgres, startRedis } from "./support/servers.js";

const KINDS = ["postgres", "redis"] as const;
const claim = (id: string) => step({ puts: [put(id)], appends: [append("r", [`"${id}"`])] });

describeStores(KINDS, (kind) => {
  async function proxied() {
    const proxy = await startProxy(await freshStore(kind));
    onTestFinished(() => proxy.close());
    const driver = await open(proxy.url);
    await driver.step("app", claim("warm"));
    return { proxy, driver };
  }

  test("a step is one round trip, applied or not", async () => {
    const { proxy, driver } = await proxied();
    const before = proxy.roundTrips();
    for (const applied of [true, false])
      expect(await driver.step("app", claim("a"))).toMatchObject({ applied });
    expect(proxy.roundTrips() - before).toBe(2);
  });

  test("a step whose answer is cut off fails, is not sent again, and leaves the driver working", async () => {
    const { proxy, driver } = await proxied();
    proxy.set("cutAnswer");
    await expect(driver.step("app", claim("a"))).rejects.toThrow(StoreError);
    proxy.set("pass");
    await vi.waitFor(
      async () => expect((await driver.trace("app", "r")).events).toEqual(['"warm"', '"a"']),
      30_000,
    );
  });

  test("closing lets go of every connection, and later calls say so", async () => {
    const { proxy, driver } = await proxied();
    await driver.close();
    await expect(driver.trace("app", "r")).rejects.toThrow("is closed");
    await vi.waitUntil(() => proxy.connections() === 0, 20_000);
  });

  test("a crashed server fails calls clearly; back up, it has every acknowledged step, by URL or by the user's client", async () => {
    const server = await ownServer(kind === "postgres" ? startPostgres() : startRedis());
    // Neither has an error listener of the user's.
    const users =
      kind === "postgres"
        ? postgresStore(postgresPool(server.url))
        : redisStore(await redisClient(server.url, { disableOfflineQueue: true }));
    const drivers = [await open(server.url), await open(users)];
    for (const [index, driver] of drivers.entries()) await driver.step("app", claim(`before${index}`));

    await server.crash();
    for (const driver of drivers)
      await expect(driver.step("app", claim("during"))).rejects.toThrow(StoreError);
    await server.restart();

    for (const driver of drivers) {
      await vi.waitFor(
        async () =>
          expect(await existing(driver, ["before0", "before1", "during"])).toEqual(["before0", "before1"]),
        30_000,
      );
    }
    expect((await drivers[0]?.step("app", claim("during")))?.applied).toBe(true);
  });

  test("an error names the server and the fix, and never the password", async () => {
    const port = await freePort();
    const error = await open(`${kind}://me:hunter%402@127.0.0.1:${port}/0?password=hunter3`).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(StoreError);
    expect(error.message).toMatch(new RegExp(`${kind}://me@127.0.0.1:${port}.*ECONNREFUSED.*server is up`));
    expect(inspect(error, { depth: 9, showHidden: true })).not.toContain("hunter");
  });
});

// These wait out the real deadline, so they do it together.
describe.concurrent("a server that has gone silent", () => {
  for (const kind of KINDS) {
    test.runIf(SLOW && isInstalled(kind))(
      `on ${kind}, fails every call and every open, and is used again once it answers`,
      async (context) => {
        const proxy = await startProxy(await freshStore(kind));
        context.onTestFinished(() => proxy.close());
        const source = sourceOf(storeFrom(proxy.url));
        const driver = await source.open("use");

        proxy.set("swallow");
        const calls = [
          source.open("use"),
          driver.trace("app", "r"),
          ...times(100, (index) => driver.step("app", claim(`id${index}`))),
        ];
        for (const outcome of await Promise.allSettled(calls)) {
          expect(outcome).toMatchObject({
            reason: { code: "STORE", message: expect.stringMatching(/did not answer within 10 s/) },
          });
        }
        proxy.set("pass");
        await vi.waitFor(() => driver.step("app", claim("after")), 30_000);
        expect((await driver.trace("app", "r")).events).toEqual(['"after"']);
        await driver.close();
      },
    );
  }
});
