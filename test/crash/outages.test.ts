import { expect, test } from "vitest";
import { findProgram } from "../stores/support/servers.js";
import { SLOW } from "../support/slow.js";
import { isInstalled } from "../support/stores.js";
import { allThree, openDesks, SHORT_LEASE_MS } from "./desks.js";
import {
  blackHole,
  fullDisk,
  lockedSqlite,
  type Outage,
  readOnlyPostgres,
  refusingRedis,
  serverCrash,
} from "./outages.js";
import { type Job, startWorker } from "./workers.js";

const STEPS = ["claimed", "journalled", "answered", "recorded"];
const [postgres, redis] = [isInstalled("postgres"), isInstalled("redis")];

/** The store fails with a call stopped at each step, and one more call arrives. Then it comes back. */
async function survive(outage: Outage, cause: RegExp) {
  const desks = await openDesks(outage.store);
  const worker = await startWorker({ store: outage.via ?? outage.store, leaseMs: SHORT_LEASE_MS });
  const midway = desks.deliver(worker, { references: STEPS, pause: true });
  await worker.seen("paused", 3 * STEPS.length);

  await outage.begin(worker);
  worker.resume();
  const newJob = { run: "-new", references: ["new"] };
  const [during, before] = await Promise.all([midway, desks.deliver(worker, newJob)]);
  expect(await desks.answers(before)).toEqual(allThree(["STORE"]));
  expect(before.keys[0].message).toMatch(cause);
  expect(await desks.answers(during)).toEqual(allThree(["STORE", "ticket", "ticket", "ticket"]));
  expect(await desks.ledgers()).toEqual(allThree(["answered", "journalled", "recorded"]));

  await outage.end(worker);
  // As a queue would: a connection that died in silence costs one more error before it is replaced.
  async function redeliver(job: Partial<Job>, retries = 2) {
    const answers = await desks.answers(await desks.deliver(worker, job));
    return retries > 0 && Object.values(answers).flat().includes("STORE")
      ? redeliver(job, retries - 1)
      : answers;
  }
  // The worker stores what it kept in memory meanwhile, so nothing stays unknown.
  expect(await redeliver({ references: STEPS })).toEqual(allThree(STEPS.map(() => "ticket")));
  expect(await redeliver(newJob)).toEqual(allThree(["ticket"]));
  expect(await desks.ledgers()).toEqual(allThree([...STEPS, "new"].sort()));
  expect(await desks.safety()).toEqual(allThree("safe"));
}

test.runIf(findProgram("prlimit"))("SQLite's disk is full", async () => {
  await survive(await fullDisk(), /free space/);
});

test.runIf(postgres)("Postgres crashes, and recovers", async () => {
  await survive(await serverCrash("postgres"), /The store postgres:/);
});

test.runIf(SLOW && postgres)("Postgres is read-only", async () => {
  await survive(await readOnlyPostgres(), /read-only/);
});

test.runIf(redis)("Redis crashes, and recovers", async () => {
  await survive(await serverCrash("redis"), /The store redis:/);
});

test.runIf(SLOW && redis)("Redis is full", async () => {
  await survive(await refusingRedis("maxmemory"), /maxmemory/);
});

test.runIf(SLOW && redis)("Redis accepts no writes", async () => {
  await survive(await refusingRedis("min-replicas-to-write"), /replicas/);
});

// Side by side, as each waits out the store's timeout.
test.runIf(SLOW && postgres && redis)("each store stops answering", { timeout: 120_000 }, async () => {
  await Promise.all([
    lockedSqlite().then((outage) => survive(outage, /locked/)),
    blackHole("postgres").then((outage) => survive(outage, /The store postgres:/)),
    blackHole("redis").then((outage) => survive(outage, /The store redis:/)),
  ]);
});
