import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, vi } from "vitest";
import { sized, slowTest } from "../support/slow.js";
import { describeStores, DURABLE_KINDS, freshStore, testOn } from "../support/stores.js";
import { allThree, type Desks, forEach, LIVE_LEASE_MS, openDesks, SHORT_LEASE_MS } from "./desks.js";
import { startWorker } from "./workers.js";

const ALL = sized(15, 100);
const references = Array.from({ length: ALL }, (_, index) => String(index + 1).padStart(3, "0"));
const faulty = references.filter((_, index) => index % 5 === 0);
const SOUND = ALL - faulty.length;

const COMPLETE = { records: ALL, acknowledged: ALL, unresolved: 0, safety: "safe" };
const OPEN = { records: ALL, acknowledged: SOUND, unresolved: faulty.length, safety: "uncertain" };

/** Makes each service hold the first request of the faulty operations. */
function holdFaulty({ services }: Desks, moment: "beforeCommit" | "afterCommit") {
  return forEach((protection) => {
    const toHold = new Set<unknown>(faulty);
    const held: (() => void)[] = [];
    const reached = new Promise<void>((allHeld) => {
      const hold = () => new Promise<void>((release) => held.push(release) === faulty.length && allHeld());
      services[protection].injectFaults(({ payload }) =>
        toHold.delete(payload.reference) ? { [moment]: hold } : undefined,
      );
    });
    return { reached, release: () => held.forEach((release) => release()) };
  });
}

async function row(desks: Desks, delivered: Awaited<ReturnType<Desks["deliver"]>>) {
  const [ledgers, answers, safety] = [
    await desks.ledgers(),
    await desks.answers(delivered),
    await desks.safety(),
  ];
  const unresolved = await desks.operator.unresolved();
  expect(ledgers).toEqual(allThree(references));
  return forEach((protection) => {
    expect(answers[protection].filter((each) => each !== "ticket" && each !== "OUTCOME_UNKNOWN")).toEqual([]);
    return {
      records: ledgers[protection].length,
      acknowledged: answers[protection].filter((each) => each === "ticket").length,
      unresolved: unresolved.filter(({ run }) => run.id === protection).length,
      safety: safety[protection],
    };
  });
}

describeStores(DURABLE_KINDS, (kind) => {
  const test = testOn(kind);

  describe(`${ALL} operations, of which every fifth meets the fault`, () => {
    test("SIGKILL after the commit, then a restart", async () => {
      const store = await freshStore(kind);
      const desks = await openDesks(store);
      const holds = await holdFaulty(desks, "afterCommit");
      const first = await startWorker({ store, leaseMs: SHORT_LEASE_MS });
      void desks.deliver(first, { references });
      await forEach((protection) => holds[protection].reached);
      await first.seen("ended", 3 * SOUND);
      await first.kill();

      const delivered = await desks.deliver(await startWorker({ store }), { references });
      expect(await row(desks, delivered)).toEqual({ keys: COMPLETE, reconcile: COMPLETE, neither: OPEN });
    });

    test("the request lands after its timeout", async () => {
      const store = await freshStore(kind);
      const desks = await openDesks(store);
      const holds = await holdFaulty(desks, "beforeCommit");
      const worker = await startWorker({ store });
      const delivery = desks.deliver(worker, { references, retries: 8, settleMs: 3000 });
      await worker.seen("ended", 3 * SOUND);
      await forEach(async (protection) => {
        await holds[protection].reached;
        for (const reference of faulty) worker.timeOut(protection, reference);
        // It lands only once the retry has come and found nothing.
        await worker.seen("missed", faulty.length, protection);
        holds[protection].release();
      });

      const delivered = await delivery;
      await vi.waitFor(async () => expect(await desks.services.neither.tickets()).toHaveLength(ALL));
      expect(await row(desks, delivered)).toEqual({ keys: COMPLETE, reconcile: COMPLETE, neither: OPEN });
    });

    slowTest("four processes deliver the same run", async () => {
      const store = await freshStore(kind);
      const desks = await openDesks(store);
      const holds = await holdFaulty(desks, "beforeCommit");
      const workers = await Promise.all([1, 2, 3, 4].map(() => startWorker({ store })));
      const deliveries = workers.map((worker) => desks.deliver(worker, { references }));
      // The faulty ones stay open until every process is waiting on them.
      await Promise.all(workers.map((worker) => worker.seen("ended", 3 * SOUND)));
      await forEach((protection) => holds[protection].reached.then(holds[protection].release));

      for (const delivered of await Promise.all(deliveries)) {
        expect(await row(desks, delivered)).toEqual(allThree(COMPLETE));
      }
      expect(await desks.operator.report("neither")).toMatchObject({
        run: { deliveries: 4 },
        counts: { operations: ALL, executed: ALL, replayed: 3 * ALL },
      });
    });

    slowTest("a live call lasts longer than leaseMs", async () => {
      const store = await freshStore(kind);
      const desks = await openDesks(store);
      const holds = await holdFaulty(desks, "beforeCommit");
      const [owner, rival] = await Promise.all(
        [1, 2].map(() => startWorker({ store, leaseMs: LIVE_LEASE_MS })),
      );
      const first = desks.deliver(owner, { references });
      await forEach((protection) => holds[protection].reached);
      const second = desks.deliver(rival, { references });
      await Promise.all([rival.seen("ended", 3 * SOUND), sleep(LIVE_LEASE_MS + 1000)]);
      await forEach((protection) => holds[protection].release());

      for (const delivered of await Promise.all([first, second])) {
        expect(await row(desks, delivered)).toEqual(allThree(COMPLETE));
      }
      expect(await forEach((protection) => desks.services[protection].requests.length)).toEqual(
        allThree(ALL),
      );
    });
  });
});
