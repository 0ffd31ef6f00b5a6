import type { Report } from "onceward";
import type { Scene } from "../support/scene.js";
import type { Arrival } from "../tickets/service.js";
import { lostReferences, OPERATIONS, type Outcome, type Tally } from "./experiment.js";

export const MODES = ["observe", "enforce"] as const;
export type Mode = (typeof MODES)[number];

export const LOSS_NOTE = "The loss rate is a chosen test condition, not an estimate for any real network.";

export interface Results {
  losses: number;
  /** The reference of the operation to show. */
  shown: string;
  observe: Outcome;
  enforce: Outcome;
  scenes: Scene[];
}

export function shownArrivals(results: Results, mode: Mode): Arrival[] {
  return results[mode].arrivals.filter(({ payload }) => payload.reference === results.shown);
}

/** Each way in which what was counted differs from what the conditions predict. */
export function mismatches(results: Results): string[] {
  const compare = (what: string, actual: object, expected: object): string[] =>
    Object.entries(expected).flatMap(([field, value]) => {
      const found: unknown = Reflect.get(actual, field);
      return found === value ? [] : [`${what}: ${field} is ${String(found)}, and should be ${String(value)}`];
    });
  return [
    ...MODES.flatMap((mode) => compare(mode, results[mode].tally, expectedTally(mode, results.losses))),
    ...results.scenes.flatMap(({ framework, tickets, report }) =>
      compare(framework, { ...report, records: tickets.length }, { records: 1, safety: "safe" }),
    ),
  ];
}

function expectedTally(mode: Mode, losses: number): Tally {
  const extraWrites = mode === "observe" ? losses : 0;
  return {
    acknowledged: OPERATIONS,
    attempts: OPERATIONS + losses,
    retries: losses,
    answersLost: losses,
    records: OPERATIONS + extraWrites,
    extraWrites,
    exactlyOnce: OPERATIONS - extraWrites,
    execution: "succeeded",
    safety: extraWrites ? "unsafe" : "safe",
  };
}

/** The same on every run: it has no times, and no request keys, which depend on the service's port. */
export function toJson(results: Results): string {
  const column = (mode: Mode): object => ({
    ...results[mode].tally,
    shown: shownArrivals(results, mode).map(({ key, outcome, ticketId, dropped }, index, all) => ({
      attempt: index + 1,
      key: describeKey(key, all[index - 1]),
      service: outcome,
      ticket: ticketId,
      answer: dropped ? "lost" : "received",
    })),
  });
  const summary = {
    version: 1,
    operations: OPERATIONS,
    firstAnswerLost: lostReferences(results.losses),
    note: LOSS_NOTE,
    operation: results.shown,
    observe: column("observe"),
    enforce: column("enforce"),
    agents: results.scenes.map(({ framework, reply, tickets, report }) => ({
      framework,
      reply,
      records: tickets.length,
      report: stablePart(report),
    })),
    mismatches: mismatches(results),
  };
  return JSON.stringify(summary, undefined, 2);
}

function describeKey(key: string | undefined, previous: Arrival | undefined): string {
  if (key === undefined) return "none";
  return key === previous?.key ? "same" : "new";
}

function stablePart({ execution, safety, counts, findings }: Report): object {
  return { execution, safety, counts, findings: findings.map(({ category }) => category) };
}
