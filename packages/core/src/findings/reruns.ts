import type { AttemptEvidence, Operation } from "./model.js";
import type { Notes } from "./notes.js";
import * as say from "./wording.js";

/** Finds an opaque body that ran again, among the operations of one intention, on nobody's word that it had done nothing. */
export function findReruns(operations: readonly Operation[], notes: Notes): void {
  let previous: AttemptEvidence | undefined;
  for (const operation of operations) {
    for (const attempt of operation.attempts) {
      if (!attempt.executed) continue;
      const isOpaque = (operation.effects ?? "opaque") === "opaque" || previous?.bypassed;
      if (previous && isOpaque && endedUnseen(previous)) {
        notes.add(
          "unverified_rerun",
          operation,
          [previous, attempt],
          say.unverifiedRerun(operation, previous),
        );
      }
      const blindSpot = attempt.standing?.rerun;
      if (blindSpot && isOpaque) {
        const wording = say.unverifiedRerun(operation, { status: "failed", blindSpot });
        notes.add("unverified_rerun", operation, [attempt], wording);
      }
      previous = attempt;
    }
  }
}

function endedUnseen({ status, declared }: AttemptEvidence): boolean {
  return status === "paused" || (status === "failed" && !declared);
}
