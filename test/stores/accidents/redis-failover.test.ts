import { Redis } from "ioredis";
import { redisStore } from "onceward/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { desk, newGuard } from "../../core/setup.js";
import { describeStores, freshStore } from "../../support/stores.js";
import { ownServer, redisClient } from "../support/clients.js";
import { collectWarnings } from "../support/drivers.js";
import { startProxy } from "../support/proxy.js";
import { startRedis } from "../support/servers.js";

const OPTIONS = ["--appendonly", "yes", "--repl-diskless-sync-delay", "0"];

async function proxyTo(url: string) {
  const proxy = await startProxy(url);
  onTestFinished(() => proxy.close());
  return proxy;
}

/** A primary and its replica, behind one address. */
async function replicated() {
  const primary = await ownServer(startRedis(OPTIONS));
  const [address, link] = [await proxyTo(primary.url), await proxyTo(primary.url)];
  const replica = await ownServer(
    startRedis([...OPTIONS, "--replicaof", "127.0.0.1", new URL(link.url).port]),
  );
  const admin = await redisClient(replica.url);
  await vi.waitUntil(async () => (await admin.info("replication")).includes("master_link_status:up"), 30_000);
  // A primary streams to a new replica only once that has acknowledged.
  const probe = await redisClient(primary.url);
  await probe.set("probe", "1");
  await probe.wait(1, 30_000);
  probe.destroy();
  return {
    url: address.url,
    cutOffReplica: () => link.close(),
    async failOver() {
      await primary.crash();
      await admin.sendCommand(["REPLICAOF", "NO", "ONE"]);
      address.leadTo(replica.port);
    },
  };
}

async function jobs() {
  const { create, count } = await desk({ keys: false });
  const deliver = (guard, run: string) => guard.run(run, () => guard.write("create", create)({ title: run }));
  return { deliver, count };
}

/** Waits until the guard has noticed that its connection is gone, and has a new one. */
const reconnected = (guard) => vi.waitFor(() => guard.unresolved(), 30_000);

describeStores(["redis"], () => {
  test("a failover that lost records is not silent", async () => {
    const warnings = collectWarnings();
    const [servers, { deliver }] = [await replicated(), await jobs()];
    const guard = newGuard({ store: `${servers.url}?onceward_replicas=1` });
    await deliver(guard, "kept");
    const careless = newGuard({ store: servers.url });
    servers.cutOffReplica();
    await deliver(careless, "lost");
    expect(warnings).toEqual([]);

    await servers.failOver();
    // Also a worker that starts afterwards can tell, and only the first says so.
    for (let worker = 0; worker < 2; worker++) await newGuard({ store: servers.url }).ready();
    expect(warnings).toEqual([expect.stringContaining("has been through a failover")]);
    await reconnected(careless);
    await deliver(careless, "lost");
    expect(warnings.slice(1)).toEqual([expect.stringContaining("has lost records")]);
  });

  test("with replicas, a write waits for its record to be replicated, so a failover doubles none", async () => {
    const warnings = collectWarnings();
    const [servers, { deliver, count }] = [await replicated(), await jobs()];
    const guard = newGuard({ store: redisStore(servers.url, { replicas: 1 }) });
    await deliver(guard, "first");
    servers.cutOffReplica();
    await expect(deliver(guard, "second")).rejects.toThrow("reached 0 of 1 replicas");
    expect(await count()).toBe(1);

    await servers.failOver();
    const next = newGuard({ store: servers.url });
    for (const run of ["first", "second"]) await deliver(next, run);
    expect(await count()).toBe(2);
    expect(warnings).toEqual([expect.stringContaining("failover")]);
  });

  test("a restart warns only if it lost something", async () => {
    const warnings = collectWarnings();
    const [server, { deliver }] = [await ownServer(startRedis()), await jobs()];
    const guard = newGuard({ store: server.url });
    const restart = () => server.restart().then(() => reconnected(guard));
    await deliver(guard, "saved");
    const admin = await redisClient(server.url);
    await admin.sendCommand(["SAVE"]);
    admin.destroy();
    await restart();
    await deliver(guard, "unsaved");
    expect(warnings).toEqual([expect.stringContaining("appendonly")]);
    await restart();
    await Promise.all(["a", "b", "c"].map((run) => deliver(guard, run)));
    expect(warnings.slice(1)).toEqual([expect.stringContaining("has lost records")]);
  });

  test("an ioredis client shares a store with valkey://, and its resend of a claim loses no write", async () => {
    const url = await freshStore("redis");
    const [proxy, { deliver, count }] = [await proxyTo(url), await jobs()];
    const client = new Redis(proxy.url);
    onTestFinished(() => client.disconnect());
    const guard = newGuard({ store: redisStore(client) });
    await deliver(guard, "first");

    proxy.set("cutAnswer");
    client.once("close", () => proxy.set("pass"));
    const ticket = await deliver(guard, "second");
    expect(await deliver(newGuard({ store: url.replace("redis", "valkey") }), "second")).toEqual(ticket);
    expect(await count()).toBe(2);
    expect((await guard.runs({ safety: "safe" })).runs).toHaveLength(2);
  });
});
