import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { slowTest } from "../support/slow.js";
import { describeStores, DURABLE_KINDS, freshStore, testOn } from "../support/stores.js";
import { allThree, forEach, LIVE_LEASE_MS, openDesks, SHORT_LEASE_MS } from "./desks.js";
import { startWorker } from "./workers.js";

const HOUR = 3_600_000;

describeStores(DURABLE_KINDS, (kind) => {
  const test = testOn(kind);

  /** A worker with a call stopped at each of these steps, and a second worker. */
  async function stopAt(references: string[]) {
    const store = await freshStore(kind);
    const desks = await openDesks(store);
    const [owner, next] = await Promise.all([
      startWorker({ store, leaseMs: SHORT_LEASE_MS }),
      startWorker({ store }),
    ]);
    const delivery = desks.deliver(owner, { references, pause: true });
    await owner.seen("paused", 3 * references.length);
    const redeliver = async () => desks.answers(await desks.deliver(next, { references }));
    return { desks, owner, delivery, redeliver };
  }

  test("a kill at any step of an attempt makes no second ticket, and loses none", async () => {
    const steps = ["claimed", "journalled", "answered", "recorded"];
    const { desks, owner, redeliver } = await stopAt(steps);
    await owner.kill();
    expect(await desks.ledgers()).toEqual(allThree(["answered", "recorded"]));

    const tickets = steps.map(() => "ticket");
    // The store looks the same whether or not a journalled request left.
    const neither = ["ticket", "OUTCOME_UNKNOWN", "OUTCOME_UNKNOWN", "ticket"];
    expect(await redeliver()).toEqual({ keys: tickets, reconcile: tickets, neither });
    expect(await desks.safety()).toEqual({ keys: "safe", reconcile: "safe", neither: "uncertain" });

    // Someone looks into the service, and settles both by hand.
    const ledger = await desks.services.neither.tickets();
    for (const { key, args } of await desks.operator.unresolved()) {
      const result = ledger.find(({ reference }) => reference === args.reference);
      await desks.operator.resolve(key, result ? { status: "success", result } : { status: "failed" });
    }
    expect(await redeliver()).toEqual(allThree(tickets));
    expect(await desks.ledgers()).toEqual(allThree(steps.toSorted()));
    expect(await desks.safety()).toEqual(allThree("safe"));
  });

  /** Freezes the owner at a step until another worker has had its turn, and lets it go on. */
  async function freezeAt(step: string) {
    const { desks, owner, delivery, redeliver } = await stopAt([step]);
    owner.freeze();
    const meanwhile = await redeliver();
    owner.thaw();
    owner.resume();
    return { desks, meanwhile, woken: await desks.answers(await delivery), redeliver };
  }

  test("an owner that wakes after a takeover sends nothing", async () => {
    const { desks, meanwhile, woken } = await freezeAt("claimed");

    expect(meanwhile).toEqual(allThree(["ticket"]));
    expect(woken).toEqual(allThree(["OUTCOME_UNKNOWN"]));
    expect(await forEach((protection) => desks.services[protection].requests.length)).toEqual(allThree(1));
    expect(await desks.ledgers()).toEqual(allThree(["claimed"]));
    expect(await desks.safety()).toEqual(allThree("safe"));
  });

  slowTest(
    "an owner frozen with its request past the journal can land it late, and a duplicate is reported",
    async () => {
      const { desks, meanwhile, redeliver } = await freezeAt("journalled");

      expect(meanwhile).toEqual({ keys: ["ticket"], reconcile: ["ticket"], neither: ["OUTCOME_UNKNOWN"] });
      // The freeze outlasted settleMs, so reconcile rightly found nothing, and the ticket was made anew.
      const once = ["journalled"];
      expect(await desks.ledgers()).toEqual({ keys: once, reconcile: [...once, ...once], neither: once });
      expect(await desks.safety()).toEqual({ keys: "safe", reconcile: "unsafe", neither: "safe" });
      expect((await desks.operator.report("reconcile")).findings).toContainEqual(
        expect.objectContaining({ category: "duplicate_write", severity: "error" }),
      );
      // Where nobody took over, the late outcome settled the record.
      expect(await redeliver()).toEqual(allThree(["ticket"]));
    },
  );

  slowTest("a clock an hour ahead takes no live claim from a clock an hour behind", async () => {
    const store = await freshStore(kind);
    const desks = await openDesks(store);
    const [behind, ahead] = await Promise.all(
      [-HOUR, HOUR].map((clockOffsetMs) => startWorker({ store, clockOffsetMs, leaseMs: LIVE_LEASE_MS })),
    );
    const first = desks.deliver(behind, { references: ["claimed"], pause: true });
    await behind.seen("paused", 3);
    // By the time that the other call is done, a takeover would have shown.
    const second = desks.deliver(ahead, { references: ["claimed", "other"] });
    await ahead.seen("ended", 3);
    await sleep(200);
    expect(await desks.ledgers()).toEqual(allThree(["other"]));
    behind.resume();

    expect(await desks.answers(await first)).toEqual(allThree(["ticket"]));
    expect(await desks.answers(await second)).toEqual(allThree(["ticket", "ticket"]));
    expect(await desks.ledgers()).toEqual(allThree(["claimed", "other"]));
  });

  for (const off of [HOUR, -HOUR]) {
    test(`a dead owner's lease and key age on the store's clock (${off} ms off)`, async () => {
      const store = await freshStore(kind);
      const desks = await openDesks(store);
      const [owner, next] = await Promise.all([
        startWorker({ store, clockOffsetMs: off, leaseMs: SHORT_LEASE_MS }),
        startWorker({ store, clockOffsetMs: -off }),
      ]);
      const job = { references: ["answered", "journalled"], keyRetentionMs: HOUR / 2 };
      void desks.deliver(owner, { ...job, pause: true });
      await owner.seen("paused", 6);
      await owner.kill();

      const [both, unknown] = [
        job.references.map(() => "ticket"),
        job.references.map(() => "OUTCOME_UNKNOWN"),
      ];
      const answers = await desks.answers(await desks.deliver(next, job));
      expect(answers).toEqual({ keys: both, reconcile: both, neither: unknown });
      expect(await desks.ledgers()).toEqual({ ...allThree(job.references), neither: ["answered"] });
    });
  }
});
