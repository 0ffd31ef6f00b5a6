import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { vi } from "vitest";
import { type Kind, KINDS, type Setting, World } from "./world.js";

const MOST_CALMING_MOVES = 20_000;

const move = fc.noBias(fc.tuple(fc.nat(99), fc.nat(255)));
const moves = fc.array(move, { minLength: 1, maxLength: 120, size: "max" });
const settings = fc.noBias(
  fc
    .tuple(fc.constantFrom(...(Object.keys(KINDS) as Kind[])), fc.nat(59), fc.nat(5))
    .map(([kind, pick, dice]): Setting => ({
      kind,
      ending: KINDS[kind][pick % KINDS[kind].length],
      gentle: dice === 5,
    })),
);

/** How often the schedules reached what they are there to test. */
export const reached = {
  acknowledged: 0,
  safe: 0,
  uncertain: 0,
  prevented: 0,
  refused: 0,
  recovered: 0,
};

/** `only` is for a search that is meant to fail: it fixes part of the setting, and the failure is not shrunk. */
export async function simulate(numRuns: number, seed: number, only?: Partial<Setting>) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] });
  const { fetch } = globalThis;
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const property = fc.asyncProperty(settings, moves, (setting, schedule) =>
      play({ ...setting, ...only }, schedule),
    );
    await fc.assert(property, { numRuns, seed, endOnFailure: only !== undefined });
  } finally {
    vi.useRealTimers();
    globalThis.fetch = fetch;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

async function play(setting: Setting, schedule: [number, number][]) {
  vi.clearAllTimers();
  const world = new World(setting);
  globalThis.fetch = world.fetch;
  for (const [dice, pick] of schedule) {
    world.move(dice, pick);
    await setImmediate();
  }
  await rest(world);
  void world.flush();
  await rest(world);
  judge(setting, world, await world.report());
}

async function rest(world: World) {
  for (let made = 0; await setImmediate(true), world.calm(); made++)
    assert(made < MOST_CALMING_MOVES, "a call hangs");
}

function judge({ kind, gentle }: Setting, { ledger, acknowledged, lapsed, surprises }: World, report) {
  assert.deepEqual(surprises, []);
  for (const { item, id } of acknowledged) {
    assert(
      ledger.some((record) => record.id === id && record.item === item),
      "an acknowledged write is missing",
    );
  }
  const effects = ledger.map(({ item, step }) => `${item}${step}`);
  if (new Set(effects).size < effects.length) {
    // Only a request that outlasts its lease and `settleMs` may land twice, and then the report must say so.
    assert(kind === "reconciled" && lapsed, "an operation took effect twice");
    assert.equal(report.safety, "unsafe", "an operation took effect twice, unreported");
  }
  if (report?.safety === "safe") {
    const done = report.operations
      .filter(({ status }) => status === "success")
      .map(({ identity }) => identity);
    const steps = kind === "two steps" ? ["/first", "/last"] : ["/last"];
    const expected = done.flatMap((item) => steps.map((step) => `${item}${step}`));
    assert.deepEqual(effects.toSorted(), expected.toSorted(), "a safe report differs from the ledger");
  }
  if (gentle && report) {
    assert.equal(report.counts.refused, 0, "a retry was refused, although nothing had happened");
    if (report.operations.some(({ attempts, status }) => status === "success" && attempts[0].error))
      reached.recovered++;
  }
  assert(report || ledger.length === 0, "a write has no report");
  reached.acknowledged += acknowledged.length;
  if (report?.safety === "safe" || report?.safety === "uncertain") reached[report.safety]++;
  if (report?.findings.some(({ category }) => category === "duplicate_prevented")) reached.prevented++;
  if (report?.counts.refused) reached.refused++;
}
