import fc from "fast-check";
import { createGuard } from "onceward";
import { expect, test } from "vitest";
import { timeout } from "../core/setup.js";
import { sized } from "../support/slow.js";
import { model, QUESTION, REPLAY } from "./support.js";

// A user asks for things in the turns of one thread, and no tool has a policy. Turns fail or are stopped, and are then
// delivered again, tried again or left. The model loops, rewords its calls, and means some of its repeats.

const WORDINGS = ["Your parcel has shipped.", "Good news: it is on its way!"];

const tryOfTurn = fc.record({
  /** It ends, unanswered, after this many of its wishes. */
  endsAfter: fc.nat(4),
  by: fc.constantFrom("failing", "being stopped"),
  next: fc.constantFrom("redeliver", "try again", "leave"),
  wording: fc.nat(1),
});
const wish = fc.record({
  order: fc.constantFrom("o1", "o2", "o3"),
  /** How often the model sends the call again for no reason. */
  loops: fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, fc.nat(2)),
  answerIsLost: fc.oneof({ weight: 15, arbitrary: fc.constant(false) }, fc.boolean()),
});
const turns = fc.array(
  fc.record({
    wishes: fc.array(wish, { minLength: 1, maxLength: 4 }),
    failures: fc.array(tryOfTurn, { maxLength: 2 }),
    wording: fc.nat(1),
  }),
  { minLength: 1, maxLength: 4 },
);

const reached = { asked: 0, lined: 0, replayed: 0, held: 0, stopped: 0, healthy: 0 };

async function play(thread) {
  const guard = createGuard({ store: "memory:", intercept: false });
  /** Which wish each write was made for. Only a result tells the model that. */
  const ledger: string[] = [];
  const transcript: string[] = [];
  const lost = new Set<string>();
  let current = { name: "", answerIsLost: false };
  const { send } = model(guard, {
    get_outbox: () => ledger.length,
    send_notice() {
      ledger.push(current.name);
      if (!current.answerIsLost) return `Sent for <${current.name}>.`;
      lost.add(current.name);
      throw timeout();
    },
  });

  /** What the model makes of one wish. `shown`: the wishes whose results it has had, and the orders left open. */
  async function fulfil(name: string, { order, loops, answerIsLost }, wording: number, shown: Set<string>) {
    if (shown.has(name)) return "done";
    if (shown.has(order)) return "unconfirmed";
    current = { name, answerIsLost };
    const call = async () => {
      const [answer] = await send(["send_notice", { order, text: WORDINGS[wording] }]);
      for (const [, each] of answer.matchAll(/<(.*?)>/g)) shown.add(each);
      if (/may (already )?have (happened|gone)/.test(answer)) shown.add(order);
      transcript.push(`${name} ${order}/${wording}: ${answer.replaceAll("\n", " ")}`);
      return answer;
    };
    let answer = await call();
    for (let hurdles = 1; !shown.has(name); hurdles++) {
      const isLine = answer.includes("To make another");
      if (shown.has(order)) return "unconfirmed";
      // It knows a result that is an earlier wish's of this turn, and asks again. Another turn's it cannot know.
      const isKnown = answer.includes(`<${name.split(".")[0]}.`);
      if (!isLine && !isKnown && !QUESTION.test(answer)) return "replayed";
      expect(hurdles, "a repeat that the model means has a way through").toBeLessThan(2 + 2 * ledger.length);
      reached[isLine ? "lined" : "asked"]++;
      if (isLine) await send(["get_outbox"]);
      answer = await call();
    }
    if (QUESTION.test(answer) || answer.includes("To make another")) return "done";
    reached.replayed += Number(REPLAY.test(answer));
    for (let left = loops; left > 0 && !QUESTION.test(answer); left--) answer = await call();
    return "done";
  }

  let isHealthy = true;
  /** The last turn was left unanswered, so the same request is taken for "try again". */
  let followsFailure = false;
  for (const [turn, { wishes, failures, wording }] of thread.entries()) {
    let id = `m${turn}`;
    let isLeft = false;
    for (const failure of [...failures, undefined]) {
      const outcomes: string[] = [];
      const shown = new Set<string>();
      transcript.push(`-- ${id}`);
      const work = async () => {
        for (const [place, each] of wishes.slice(0, failure?.endsAfter).entries())
          outcomes.push(await fulfil(`${turn}.${place}`, each, (failure ?? { wording }).wording, shown));
      };
      const run = { id, thread: "chat" };
      if (failure?.by === "being stopped") {
        reached.stopped++;
        const answering = guard.stream(run, async function* () {
          yield await work();
          yield "The rest of the answer";
        });
        await answering.next();
        await answering.return();
      } else {
        const failed = new Error("The model's API is down.");
        await guard
          .run(run, () => work().then(() => failure && Promise.reject(failed)))
          .catch((error) => expect(error).toBe(failed));
      }
      const { safety, findings } = await guard.report(id);
      const story = transcript.join("\n");
      isHealthy &&= !failure && lost.size === 0;

      expect(new Set(ledger).size, `nothing is made twice\n${story}`).toBe(ledger.length);
      expect(safety, story).not.toBe("unsafe");
      if (outcomes.some((_, place) => lost.has(`${turn}.${place}`)) && id === `m${turn}`) {
        reached.held++;
        expect(safety, `safe is earned\n${story}`).toBe("uncertain");
      }
      for (const [place, outcome] of outcomes.entries()) {
        if (outcome === "unconfirmed") expect(lost.size, `only a lost answer holds\n${story}`).not.toBe(0);
        else if (!followsFailure)
          expect(ledger, `nothing is swallowed\n${story}`).toContain(`${turn}.${place}`);
      }
      if (isHealthy) {
        reached.healthy++;
        const alarms = findings.filter((each) => each.severity !== "info" && each.category !== "repeat_loop");
        expect([safety, alarms], `a healthy run raises no alarm\n${story}`).toEqual(["safe", []]);
      }
      if ((isLeft = failure?.next === "leave")) break;
      if (failure?.next === "try again") id += " again";
    }
    followsFailure = isLeft;
  }
  await guard.close();
}

test(
  "in a thread of failed, stopped and answered turns, each wish is fulfilled once",
  { timeout: 0 },
  async () => {
    const [numRuns, seed] = [
      Number(process.env["SCHEDULES"] ?? sized(40, 150)),
      Number(process.env["SEED"] ?? 1),
    ];
    await fc.assert(fc.asyncProperty(turns, play), { numRuns, seed });
    for (const [what, count] of Object.entries(reached)) expect(count, what).toBeGreaterThan(0);
  },
);
