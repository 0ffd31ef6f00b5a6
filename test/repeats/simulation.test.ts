import { defineStore, definePolicy, memoryDriver } from "#core";
import fc from "fast-check";
import { createGuard, StoreError } from "onceward";
import { expect, test } from "vitest";
import { sized } from "../support/slow.js";

// A model has a plan of writes, and its job is delivered several times. The ledger must end up as the plan.

/** The calls that a conversation has had answered, as a checkpoint keeps them. */
interface Checkpoint {
  done: number;
  callIds: string[];
}

const delivery = fc.record({
  /** From the start with new call ids, from the start with the same ids, or from the last checkpoint. */
  start: fc.constantFrom("anew", "again", "resume"),
  /** The worker dies before this store step, which is between two calls or inside one. */
  diesAt: fc.option(fc.nat(14), { freq: 2 }),
  /** It runs beside the next delivery. */
  overlaps: fc.boolean(),
  /** A model that plans anew takes its writes in another order. */
  reorders: fc.boolean(),
});

const scenario = fc.record({
  repeats: fc.constantFrom("new", "confirm"),
  plan: fc.array(fc.constantFrom("a", "b", "c", ""), { minLength: 1, maxLength: 7 }),
  /** The framework shows a tool the conversation. Only then does it have checkpoints. */
  visible: fc.boolean(),
  deliveries: fc.array(delivery, { maxLength: 4 }),
  delays: fc.array(fc.nat(6), { minLength: 1, maxLength: 9 }),
});

const reached = { resumed: 0, died: 0, asked: 0, unknown: 0, safe: 0 };

async function play({ repeats, plan: drawn, visible, deliveries, delays }) {
  // Under "confirm", an immediate repeat with arguments is by definition a retry.
  const plan = drawn.filter((item, i) => repeats === "new" || item === "" || item !== drawn[i - 1]);
  const driver = memoryDriver();
  const ledger: string[] = [];
  let checkpoint: Checkpoint = { done: 0, callIds: [] };
  let [ticks, reordered, unknown] = [0, false, false];

  function worker(diesAt: number | null) {
    const life = {
      steps: -1,
      get dead() {
        return diesAt !== null && this.steps > diesAt;
      },
    };
    const step: typeof driver.step = async (namespace, change) => {
      for (let wait = delays[ticks++ % delays.length]; wait > 0; wait--) await Promise.resolve();
      life.steps++;
      if (life.dead) throw new StoreError("The worker is dead.");
      return driver.step(namespace, change);
    };
    const mortal = new Proxy(driver, {
      get: (target, name) =>
        name === "step" ? step : name === "close" ? async () => {} : target[name]?.bind(target),
    });
    const store = defineStore({ label: "simulated", open: async () => mortal });
    return {
      life,
      guard: createGuard({ store, intercept: false, leaseMs: diesAt === null ? 60_000 : 1, waitMs: 60_000 }),
    };
  }

  async function deliver({ start, diesAt, reorders }, index: number) {
    const { life, guard } = worker(diesAt);
    const write = definePolicy(guard, "write", { repeats });
    const resumes = start === "resume" && visible;
    const shuffles = reorders && start === "anew" && repeats === "new" && !visible;
    const steps = shuffles ? plan.toReversed() : plan;
    let { done, callIds } = resumes ? checkpoint : { done: 0, callIds: [] };
    reached.resumed += Number(done > 0);
    reordered ||= shuffles;

    await guard.run("job", async () => {
      for (let asked = 0; done < steps.length && !life.dead;) {
        const item = steps[done];
        const [earlier, callId] = [callIds, `${start === "again" ? "same" : index}-${callIds.length}`];
        const code = await write({
          args: [item ? { item } : {}],
          body: () => ledger.push(item),
          callId,
          model: { message: callId, earlierCalls: visible ? () => earlier : undefined },
        }).then(
          () => undefined,
          (error) => error.code,
        );
        if (life.dead) break;
        if (code === "OUTCOME_UNKNOWN") return void (unknown = true);
        if (code === "POSSIBLE_REPEAT") expect(++asked, "a question is asked once").toBe(1);
        else [asked, done] = [0, done + 1];
        expect([undefined, "POSSIBLE_REPEAT"]).toContain(code);
        reached.asked += asked;
        callIds = [...callIds, callId];
        checkpoint = { done, callIds };
      }
    });
    reached.died += Number(life.dead);
    await guard.close();
  }

  const running: Promise<void>[] = [];
  for (const [index, each] of deliveries.entries()) {
    running.push(deliver(each, index));
    if (!each.overlaps) await Promise.all(running);
  }
  await Promise.all(running);
  // A worker that outlived its lease may since have finished the write that another was refused.
  unknown = false;
  await deliver({ start: "resume", diesAt: null, reorders: false }, deliveries.length);

  const { guard } = worker(null);
  const { safety, findings } = await guard.report("job");
  await guard.close();
  const count = (list: string[], item: string) => list.filter((each) => each === item).length;
  for (const item of ledger)
    expect(count(ledger, item), "no occurrence is made twice").toBeLessThanOrEqual(count(plan, item));
  if (unknown) expect(safety, "a write that is left open is reported").toBe("uncertain");
  else if (reordered) expect(ledger.toSorted()).toEqual(plan.toSorted());
  else expect(ledger).toEqual(plan);
  expect(safety).not.toBe("unsafe");
  const calm =
    !reordered && deliveries.every(({ start, diesAt }) => start !== "resume" && diesAt === null) && !visible;
  if (calm) expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
  reached.unknown += Number(unknown);
  reached.safe += Number(calm);
}

test(
  "under redeliveries, overlaps, resumes, new plans and crashes, each occurrence is made once",
  { timeout: 0 },
  async () => {
    const [numRuns, seed] = [
      Number(process.env["SCHEDULES"] ?? sized(75, 300)),
      Number(process.env["SEED"] ?? 1),
    ];
    await fc.assert(fc.asyncProperty(scenario, play), { numRuns, seed });
    for (const count of Object.values(reached)) expect(count).toBeGreaterThan(0);
  },
);
