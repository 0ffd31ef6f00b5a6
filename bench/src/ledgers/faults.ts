import { setTimeout as sleep } from "node:timers/promises";
import { type Fault, startTicketService } from "../../../examples/src/tickets/service.js";
import type { Places } from "../places.js";
import { startWorker, type Worker } from "../process.js";
import { printTable } from "../table.js";
import type { Setup } from "./worker.js";

const LEASE_MS = 1000;

interface Scene {
  hire: () => Promise<Worker<string[], string[]>>;
  /** The operations that meet the fault. */
  ids: string[];
  /** Resolves once the service has committed them all. */
  committed: Promise<void>;
}

/** What happens to the first request of each unlucky operation, and how they are delivered. */
const FAULTS: Record<string, [Fault, (scene: Scene) => Promise<string[]>]> = {
  "Answer lost, service honours keys": [{ drop: true }, async ({ hire, ids }) => (await hire()).ask(ids)],
  "Killed after the commit": [
    { afterCommit: () => new Promise(() => {}) },
    async ({ hire, ids, committed }) => {
      const doomed = await hire();
      doomed.ask(ids).catch(() => {});
      await committed;
      await doomed.kill();
      await sleep(LEASE_MS * 1.5);
      return (await hire()).ask(ids);
    },
  ],
  "Call outlives its lease": [
    { afterCommit: () => sleep(LEASE_MS * 3) },
    async ({ hire, ids, committed }) => {
      const [first, second] = [await hire(), await hire()];
      const duplicate = committed.then(() => sleep(LEASE_MS * 1.5)).then(() => second.ask(ids));
      return (await Promise.all([first.ask(ids), duplicate])).flat();
    },
  ],
};

const CONTENDERS: Record<string, Setup["contender"]> = {
  "p-retry": "p-retry",
  "Powertools idempotency, Redis": "powertools",
  "@node-idempotency/core, Redis": "node-idempotency",
  "DBOS, step retries": "dbos",
  "Onceward, Redis": "onceward",
};

export async function benchLedgers(places: Places): Promise<void> {
  const rows: string[][] = [];
  for (const [name, contender] of Object.entries(CONTENDERS)) {
    const cells = [name];
    for (const [fault, play] of Object.values(FAULTS)) {
      cells.push(await count(places, contender, `${contender}-${cells.length}`, fault, play));
    }
    rows.push(cells);
  }
  printTable(
    "Records in the ledger / operations acknowledged, of 100; 20 meet the fault",
    ["", ...Object.keys(FAULTS)],
    rows,
  );
}

async function count(
  { redis, postgres }: Places,
  contender: Setup["contender"],
  prefix: string,
  fault: Fault,
  play: (scene: Scene) => Promise<string[]>,
): Promise<string> {
  const service = await startTicketService();
  const all = Array.from({ length: 100 }, (_, index) => `${prefix}-${index}`);
  const ids = all.filter((_, index) => index % 5 === 0);
  const spared = all.filter((id) => !ids.includes(id));
  const waiting = new Set(ids);
  service.injectFaults(({ payload }) => (waiting.delete(payload.title) ? fault : undefined));

  const workers: Worker<string[], string[]>[] = [];
  const hire: Scene["hire"] = async () => {
    const setup: Setup = { contender, service: service.url, redis, postgres, leaseMs: LEASE_MS };
    const worker = await startWorker<string[], string[]>(new URL("worker.js", import.meta.url), setup);
    workers.push(worker);
    return worker;
  };
  try {
    const calm = await hire();
    const acknowledged = await calm.ask(spared);
    await calm.kill();
    const committed = (async () => {
      while ((await service.tickets()).length < all.length) await sleep(10, undefined, { ref: false });
    })();
    const [unlucky] = await Promise.all([play({ hire, ids, committed }), committed]);
    return `${(await service.tickets()).length} / ${new Set([...acknowledged, ...unlucky]).size}`;
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
    await service.close();
  }
}
