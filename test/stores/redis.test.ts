import { redisStore } from "onceward/stores";
import { createClient, createClientPool, createCluster, RESP_TYPES } from "redis";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeStores, freshStore } from "../support/stores.js";
import { ownServer, redisClient } from "./support/clients.js";
import { append, existing, idsOf, open, put, step } from "./support/drivers.js";
import { freePort, startRedis } from "./support/servers.js";

async function expectToWork(store: Parameters<typeof open>[0]) {
  const driver = await open(store);
  await driver.step("app", step({ puts: [put("a")], appends: [append("r", ["1"])] }));
  expect(idsOf((await driver.openRows("app", undefined, 10)).rows)).toEqual(["a"]);
  expect((await driver.trace("app", "r")).events).toEqual(["1"]);
  await driver.close();
}

describeStores(["redis"], () => {
  test("the user's client keeps its key prefix and its buffers, and stays open", async () => {
    const url = await freshStore("redis");
    const client = await redisClient(url, {
      keyPrefix: "mine:",
      commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } },
    });
    await expectToWork(redisStore(client));
    expect(await client.echo("hi")).toEqual(Buffer.from("hi"));
    const keys = await (await redisClient(url)).keys("*");
    expect(keys).toContain("mine:{onceward}:app:record:a");
    expect(keys.filter((key) => !key.startsWith("mine:"))).toEqual([]);
  });

  test("a pool of clients will do", async () => {
    const pool = createClientPool({ url: await freshStore("redis") });
    await pool.connect();
    onTestFinished(() => pool.destroy());
    await expectToWork(redisStore(pool));
  });

  test("a cluster's client will do", async () => {
    const bus = ["--cluster-port", String(await freePort()), "--cluster-announce-ip", "127.0.0.1"];
    const { url } = await ownServer(startRedis(["--cluster-enabled", "yes", ...bus]));
    const node = await redisClient(url);
    await node.clusterAddSlotsRange({ start: 0, end: 16383 });
    await vi.waitUntil(async () => (await node.clusterInfo()).includes("cluster_state:ok"), 30_000);
    const cluster = createCluster({ rootNodes: [{ url }] });
    await cluster.connect();
    onTestFinished(() => cluster.destroy());
    await expectToWork(redisStore(cluster));
  });

  test("a client that was never connected gets a clear error", async () => {
    await expect(open(redisStore(createClient({ url: await freshStore("redis") })))).rejects.toThrow(
      "Connect your client",
    );
  });

  test("a client that gives up while it reconnects gets a clear error", async () => {
    const server = await ownServer(startRedis());
    const client = await redisClient(server.url, { commandOptions: { timeout: 1000 } });
    const driver = await open(redisStore(client));
    await server.crash();
    await vi.waitUntil(() => !client.isReady, 30_000);
    await expect(driver.trace("app", "r")).rejects.toThrow("Your client has lost its connection");
  });

  test("a wrong password is named as the cause", async () => {
    const { port } = await ownServer(startRedis(["--requirepass", "right/one"]));
    await expect(open(`redis://:wrong@127.0.0.1:${port}`)).rejects.toThrow("Check the user and the password");
    await expectToWork(`redis://:right%2Fone@127.0.0.1:${port}`);
  });

  test("a full server applies nothing of a step, and still answers reads and purges", async () => {
    const { url } = await ownServer(startRedis());
    const driver = await open(url);
    await driver.step("app", step({ puts: [put("a", { tenant: "t" })] }));
    await (await redisClient(url)).configSet("maxmemory", "1");
    const claim = step({ puts: [put("b")], appends: [append("r", ["1"])] });
    await expect(driver.step("app", claim)).rejects.toThrow(/OOM.*more memory/);
    expect((await driver.trace("app", "r")).events).toEqual([]);
    expect(await existing(driver, ["a", "b"])).toEqual(["a"]);
    await driver.purge("app", "t");
    expect(await existing(driver, ["a"])).toEqual([]);
  });

  test("evicted keys hide no other row, and an evicted trace does not pass for whole", async () => {
    const url = await freshStore("redis");
    const driver = await open(url);
    const puts = [put("a"), put("b"), put("c", { keepMs: 0 }), put("d", { keepMs: 0 })];
    await driver.step("app", step({ puts, appends: [append("r", ["1"])] }));
    await (
      await redisClient(url)
    ).del(["record:a", "record:c", "trace:r"].map((key) => `{onceward}:app:${key}`));
    expect(idsOf((await driver.openRows("app", undefined, 1)).rows)).toEqual(["b"]);
    expect(idsOf((await driver.due("app", 1)).rows)).toEqual(["d"]);
    await driver.step("app", step({ appends: [append("r", ["2"])] }));
    expect((await driver.trace("app", "r")).events).toEqual(['{"type":"lost","count":1}', "2"]);
  });

  test("expiry and purge leave no key behind", async () => {
    const url = await freshStore("redis");
    const driver = await open(url);
    for (const tenant of ["expired", "purged"]) {
      const fields = { tenant, keepMs: 0 };
      await driver.step(
        "app",
        step({ puts: [put(tenant, fields)], appends: [append(tenant, ["1"], { ...fields, thread: "h" })] }),
      );
    }
    await driver.expire("app", { rows: ["expired"], runs: ["expired"] });
    await driver.purge("app", "purged");
    expect(await (await redisClient(url)).keys("{onceward}:app:*")).toEqual([]);
  });
});
