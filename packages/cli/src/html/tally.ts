import type { AttemptReport, OperationReport, Report, RequestReport } from "#core";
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
  for (const finding of findings) {
    const ids = new Set(finding.attempts);
    const owners = [...new Set(finding.attempts.flatMap((id) => ownerOf.get(id) ?? []))];
    const cited = owners.flatMap(({ attempts }) => attempts).filter(({ id }) => ids.has(id));
    const sends = cited
      .flatMap(({ requests }) => requests)
      .filter(({ outcome }) => outcome === "accepted" || outcome === "unknown");
    if (finding.category === "duplicate_prevented") {
      const keys = sends.flatMap(({ key, digest }) => (key === undefined ? [] : [`${digest} ${key}`]));
      tally.resent += keys.length - new Set(keys).size;
      tally.replayed += cited.filter(({ status }) => status === "refused").length;
    } else if (finding.category === "possible_duplicate_write") {
      tally.possible += timesDone(cited, sends) - 1;
    } else if (finding.category === "duplicate_write") {
      const effects = timesDone(
        cited,
        sends.filter(({ outcome }) => outcome === "accepted"),
      );
      tally.duplicates += effects - 1;
      tally.effects += effects - owners.filter(({ status }) => status === "success").length;
    }
  }
  return tally;
}

/** A write is repeated by another attempt, or by another send of one request, as when an SDK retries. */
function timesDone(attempts: AttemptReport[], sends: RequestReport[]): number {
  const counts = new Map<string, number>();
  for (const { digest } of sends) counts.set(digest, (counts.get(digest) ?? 0) + 1);
  return Math.max(2, attempts.length, ...counts.values());
}
