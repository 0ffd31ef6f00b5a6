import { redisStore } from "onceward/stores";
import { beforeEach, describe, expect, vi } from "vitest";
import { slowTest } from "../support/slow.js";
import { describeStores, DURABLE_KINDS, isInstalled, testOn } from "../support/stores.js";
import { type Answer, callAgain, reviewOf, SHAPES, withoutAdvice } from "./shapes/index.js";
import { rejudged } from "./shapes/rejudged.js";
import { redisClient } from "./support/clients.js";
import { type DurableKind, loadCommits, loadFixture, readFixture } from "./support/fixtures.js";

const FIXTURE = "format-1-shapes";
const json = (name: string) => JSON.parse(String(readFixture(FIXTURE, name)));
/** The effects of the calls that wrote the fixture, and what the release did when each came again. */
const released: { ledger: string[]; answers: Record<string, Answer> } = json("calls.json");

/** `"resent"`: every effect is one that the ledger already has, under the same key. */
function judge({ attempts, ledger }: Answer) {
  if (ledger.length > 0) return ledger.every((line) => released.ledger.includes(line)) ? "resent" : "run";
  return attempts.some((attempt) => attempt.startsWith("replayed") || attempt.startsWith("success"))
    ? "replayed"
    : "held";
}

function holdsEveryShape(kind: DurableKind, test = testOn(kind)) {
  test("every run, report and unresolved operation is as the release gave it", async () => {
    const review = await reviewOf(await loadFixture(kind, FIXTURE));
    expect(review.default.reports.length).toBeGreaterThan(70);
    expect(withoutAdvice(review)).toEqual(rejudged(json(`${kind}.reports.json`)));
  });

  test("every call that comes again is replayed, held, resent or run, as the release did it", async () => {
    const database = isInstalled("postgres") ? await loadCommits(FIXTURE) : undefined;
    const url = await loadFixture(kind, FIXTURE);
    // Each shape has a guard of its own, and a Redis client is slow to make.
    const store = kind === "redis" ? redisStore(await redisClient(url)) : url;
    const answers = await callAgain(store, database);
    for (const [name, { meets, commits }] of Object.entries(SHAPES)) {
      if (!meets || (commits && !database)) continue;
      expect.soft(judge(answers[name]!), name).toBe(meets);
      expect.soft(answers[name], name).toEqual(released.answers[name]);
    }
  }, 180_000);
}

describeStores(DURABLE_KINDS, holdsEveryShape);

// SQLite goes by this process's clock.
describe("on sqlite, in 2100", () => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2100-01-01"), shouldAdvanceTime: true });
    return () => void vi.useRealTimers();
  });
  holdsEveryShape("sqlite", slowTest);
});
