import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sampled, sized, slowTest } from "../support/slow.js";
import { freshStore, isInstalled } from "../support/stores.js";
import { expectClaims, GUARDED, vouchesBlindly } from "./claims.js";
import { type Case, CASES, openHelpdesk, STYLES } from "./cross.js";

const seed = Number(process.env["SEED"] ?? 1);
const sample = (cases: Case[], numRuns: number) =>
  fc.sample(fc.noBias(fc.constantFrom(...cases)), { seed, numRuns });

test("the claims hold for every tool under every fault, in a style that the seed picks", async () => {
  const { play } = await openHelpdesk();
  const kindOf = ({ tool, fault, lasting }: Case) => `${tool} ${fault} ${lasting}`;
  const shuffled = fc.sample(fc.shuffledSubarray(CASES, { minLength: CASES.length }), {
    seed,
    numRuns: 1,
  })[0];
  await expectClaims(play, sampled([...new Map(shuffled.map((each) => [kindOf(each), each])).values()]));
});

const RUNS = sized(50, 200);

test(`${RUNS} concurrent runs without a doubt raise no alarm`, async () => {
  const { play, services } = await openHelpdesk();
  // Every third meets a rate limit, which leaves no doubt either.
  const cases = sample(STYLES, RUNS).map((each, index): Case =>
    index % 3 || (each.tool === "email_customer" && each.handler === "reword")
      ? each
      : { ...each, fault: "rate_limited" },
  );
  const outcomes = await play(cases, "documented");
  expect(
    outcomes.filter(({ made, safety, findings }) => made !== 1 || safety !== "safe" || findings?.length),
  ).toEqual([]);
  expect(Object.keys(await services.asides()).toSorted()).toEqual(["envelope", "logs", "model", "token"]);
});

test.each(GUARDED)(
  "among concurrent faults on shared pools, no wrong ledger is called safe: %s",
  async (setup) => {
    const { play } = await openHelpdesk();
    const brief = CASES.filter(({ fault }) => fault !== "refused").map((each) => ({
      ...each,
      lasting: false,
    }));
    const outcomes = (await play(sample(brief, sized(20, 60)), setup)).filter(
      (outcome) => !vouchesBlindly(outcome),
    );
    expect(outcomes.filter(({ safety, made }) => safety === "safe" && made !== 1)).toEqual([]);
    expect(outcomes.filter(({ safety }) => safety === "safe")).not.toEqual([]);
    if (setup !== "observe") expect(outcomes.filter(({ made }) => made > 1)).toEqual([]);
  },
);

test("classify cannot overrule a cut that a mail pool made in another caller's context", async () => {
  const { play } = await openHelpdesk();
  const lost = CASES.filter(
    ({ tool, fault, handler }) => tool === "email_customer" && fault === "lost" && handler !== "reword",
  );
  // Successes in between leave warm connections.
  const outcomes = await play(
    lost.flatMap((each) => [
      { ...each, fault: undefined },
      { ...each, lasting: false },
    ]),
    "hasty",
  );
  expect(outcomes.filter(({ made }) => made !== 1)).toEqual([]);
});

slowTest("the example doubles writes when unguarded, and none when guarded", async () => {
  const main = join(import.meta.dirname, "../../examples/dist/helpdesk/main.js");
  const database = isInstalled("postgres") ? ["--postgres", await freshStore("postgres")] : [];
  const { stdout } = await promisify(execFile)(process.execPath, [main, ...database]);
  const rows = [...stdout.matchAll(/^\w+ +(\w+) +(\d) +(\d)$/gm)].map((row) => row.slice(1).join(" "));
  // Stripe's and AWS's own retries keep their key, and get past one lost answer.
  const credit = isInstalled("postgres") ? ["postgres 2 1"] : [];
  expect(rows).toEqual(["stripe 1 1", ...credit, "sqs 1 1", "github 2 1", "zendesk 2 1", "smtp 2 1"]);
  expect(stdout).toMatch(/could not confirm: email_customer\.\s+Safety +uncertain/);
});
