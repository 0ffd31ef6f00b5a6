import type { OperationReport, Report } from "#core";
import type { Tally } from "./model.js";

export function emptyTally(): Tally {
  return {
    operations: 0,
    attempts: 0,
    executed: 0,
    refused: 0,
    effects: 0,
    duplicates: 0,
    possible: 0,
    replayed: 0,
    resent: 0,
  };
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = emptyTally();
  for (const tally of tallies) {
    for (const name of Object.keys(sum) as (keyof Tally)[]) sum[name] += tally[name];
  }
  return sum;
}

/** Whether a repeat took effect is for the findings to say. This only counts what they cite. */
export function tallyOf(
  { counts, findings, operations }: Report,
  ownerOf: Map<string, OperationReport>,
): Tally {
  const tally = { ...emptyTally(), ...counts };
  for (const { kind, status } of operations) {
    if (kind === "read") continue;
    if (status === "success") tally.effects++;
    else if (status !== "failed" && status !== "refused") tally.possible++;
  }
  for (const { category, attempts } of findings) {
    const cited = new Set(attempts);
    const owners = [...new Set(attempts.flatMap((id) => ownerOf.get(id) ?? []))];
    if (category === "possible_duplicate_write") tally.possible++;
    if (category === "duplicate_prevented")
      tally.resent += owners.reduce((sum, owner) => sum + resends(owner), 0);
    if (category === "duplicate_write") {
      const landed = owners
        .flatMap((owner) => owner.attempts)
        .filter(({ id, status }) => cited.has(id) && status !== "replayed" && status !== "refused");
      const effects = Math.max(2, landed.length);
      tally.duplicates += effects - 1;
      tally.effects += effects - owners.filter(({ status }) => status === "success").length;
    }
  }
  return tally;
}

/** Sends that repeat, with its key, a request that may have taken effect. */
function resends({ attempts }: OperationReport): number {
  const keyed = attempts
    .flatMap(({ requests }) => requests)
    .filter(({ key, outcome }) => key !== undefined && (outcome === "accepted" || outcome === "unknown"));
  return keyed.length - new Set(keyed.map(({ key, digest }) => `${digest} ${key}`)).size;
}
