import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replicated } from "../stores/support/redis.js";
import { SLOW } from "../support/slow.js";
import { describeStores, DURABLE_KINDS, freshStore, type StoreKind, tempFolder } from "../support/stores.js";
import { type Desks, forEach, openDesks, PROTECTIONS } from "./desks.js";
import { startWorker, type Worker } from "./workers.js";

// `npm run chaos` runs this for long. The seed fixes each worker's plan; the timing is the machine's.
const SEED = Number(process.env["ONCEWARD_CHAOS_SEED"] ?? 1);
const ROUNDS = Number(process.env["ONCEWARD_CHAOS_ROUNDS"] ?? 2);
const WORKERS = 3;
const LEASE_MS = 600;
const ACCIDENTS = ["kill", "freeze", "shutDown"] as const;

const numbers = (seed: number, count: number) => fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: count });
const jobOf = (run: string) => ({
  run,
  references: ["a", "b", "c", "d"].map((name) => `${run}${name}`),
  retries: 2,
});

/** Of a hundred requests, 15 lose their answer, 5 are turned away, and 30 are slow. */
function faultFor(chance: number) {
  if (chance < 15) return { drop: true };
  if (chance < 20) return { fail: { status: 503 } };
  return chance < 50 ? { [chance % 2 ? "beforeCommit" : "afterCommit"]: () => sleep(chance) } : undefined;
}

interface Setting {
  store: string;
  /** The project's folder, which a tool copies in each round. */
  project: string;
  /** What befalls the store, again and again while the workers work. */
  upset?: () => Promise<void>;
}

async function ordinary(kind: StoreKind): Promise<Setting> {
  const store = await freshStore(kind);
  return { store, project: kind === "sqlite" ? dirname(store) : tempFolder() };
}

async function failingOver(): Promise<Setting> {
  const servers = await replicated();
  // Workers take a second to learn of a new replica, and so to wait for it.
  async function upset() {
    await sleep(1500);
    await servers.failOver();
    await servers.addReplica();
  }
  return { store: servers.url, project: tempFolder(), upset };
}

/** In each round a worker gets a new job, and one that another worker had or still has, and meets an accident. */
async function work(desks: Desks, { store, project }: Setting, slot: number, runs: string[]) {
  const backups = tempFolder();
  let worker: Worker | undefined;
  for (const [round, chance] of numbers(SEED * WORKERS + slot, ROUNDS).entries()) {
    worker ??= await startWorker({ store, leaseMs: LEASE_MS });
    const run = `-${slot}-${round}`;
    const again = runs.at(-1 - (chance % 4)) ?? run;
    runs.push(run);
    worker.copy(project, backups);
    const delivered = Promise.all([desks.deliver(worker, jobOf(run)), desks.deliver(worker, jobOf(again))]);
    await worker.seen("ended", 1, `${PROTECTIONS[chance % 3]}${run}`);
    await sleep(chance / 10);

    const accident = ACCIDENTS[(slot + round + SEED) % ACCIDENTS.length];
    if (accident === "freeze") {
      worker.freeze();
      await sleep((LEASE_MS * (50 + 2 * chance)) / 100);
      worker.thaw();
      await delivered;
    } else {
      await worker[accident]();
      worker = undefined;
    }
  }
  await worker?.shutDown();
}

describeStores(DURABLE_KINDS, (kind) => {
  const settings = {
    "lost answers": ordinary,
    ...(kind === "redis" && { "lost answers and failovers": failingOver }),
  };
  test.runIf(SLOW || process.env["ONCEWARD_CHAOS_ROUNDS"]).each(Object.entries(settings))(
    `through copies, kills, freezes, shutdowns, %s, no write is doubled or dropped unsaid (seed ${SEED})`,
    async (_, setUp) => {
      const setting = await setUp(kind);
      const { store, upset } = setting;
      const desks = await openDesks(store);
      const chances = numbers(SEED, 1000);
      let requests = 0;
      await forEach((protection) =>
        desks.services[protection].injectFaults(() => faultFor(chances[requests++ % chances.length])),
      );
      const runs: string[] = [];
      const state = { working: true };
      const workers = Array.from({ length: WORKERS }, (_worker, slot) => work(desks, setting, slot, runs));
      const upsets = async () => {
        if (upset) while (state.working) await upset();
      };
      await Promise.all([Promise.all(workers).finally(() => (state.working = false)), upsets()]);

      // The queue delivers every job once more, in calm.
      await forEach((protection) => desks.services[protection].injectFaults(() => undefined));
      const last = await startWorker({ store });
      const answers = [];
      for (const run of runs) answers.push(await desks.deliver(last, jobOf(run)));

      const ledgers = await forEach((protection) => desks.services[protection].tickets());
      const unresolved = (await desks.operator.unresolved()).map(({ run, args }) => [run.id, args]);
      const verdicts = new Set();
      for (const [index, run] of runs.entries()) {
        for (const protection of PROTECTIONS) {
          const id = protection + run;
          const { safety } = await desks.operator.report(id);
          verdicts.add(safety);
          for (const { reference, ticket, error } of answers[index][protection]) {
            const made = ledgers[protection]
              .filter((each) => each.reference === reference)
              .map((each) => each.id);
            const what = `${reference} at the desk with ${protection}`;
            if (protection === "neither" && error) {
              expect([error, safety], what).toEqual(["OUTCOME_UNKNOWN", "uncertain"]);
              expect(unresolved, what).toContainEqual([id, { reference }]);
              expect(made.length, what).toBeLessThan(2);
            } else if (protection === "reconcile" && made.length > 1) {
              // A worker that froze with its request half sent finishes it after `reconcile` has looked.
              expect(safety, what).toBe("unsafe");
            } else {
              expect({ error, made }, what).toEqual({ error: undefined, made: [ticket] });
              if (protection !== "reconcile") expect(safety, what).not.toBe("unsafe");
            }
          }
        }
      }
      // A failover puts the next hour in doubt.
      expect(verdicts).toContain(upset ? "uncertain" : "safe");
    },
    60_000 + ROUNDS * 10_000,
  );
});
