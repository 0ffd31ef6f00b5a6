import { type AttemptEvidence, mayHaveHappened, type Operation } from "./model.js";
import type { Notes } from "./notes.js";
import * as say from "./wording.js";

// The findings that lie between operations. Each takes one pass over the run.

/** Generations of one record are either compared with each other already, or were wanted again. */
function recordOf(operation: Operation): unknown {
  return operation.intention?.replace(/ \d+$/, "") ?? operation;
}

/** A later delivery made a new write with a tool, and left out an earlier delivery's. */
export function findDivergence(
  byTool: readonly Operation[],
  deliveries: readonly string[],
  notes: Notes,
): void {
  if (deliveries.length < 2) return;
  const met = new Map(deliveries.map((id) => [id, new Set<Operation>()]));
  for (const operation of byTool) {
    for (const { delivery } of operation.attempts) met.get(delivery ?? "")?.add(operation);
  }
  const earlier = new Map<unknown, Operation>();
  for (const operations of met.values()) {
    const repeated = new Set(Array.from(operations, recordOf));
    const fresh = [...operations].filter(
      (operation) => !earlier.has(recordOf(operation)) && mayHaveHappened(operation),
    );
    const left = fresh.length > 0 ? firstNotIn(earlier, repeated) : undefined;
    for (const operation of fresh) {
      earlier.set(recordOf(operation), operation);
      if (!left) continue;
      notes.add("diverged_redelivery", operation, [...left.attempts.slice(0, 1), ...operation.attempts], {
        message: `A later delivery made a new ${operation.tool}, and did not repeat the earlier one: it may be the same write in other words`,
        advice:
          "Compare the two. If they mean the same, give the tool an `identity` that rewording cannot change.",
      });
    }
  }
}

function firstNotIn(
  earlier: ReadonlyMap<unknown, Operation>,
  repeated: ReadonlySet<unknown>,
): Operation | undefined {
  for (const [intention, operation] of earlier) if (!repeated.has(intention)) return operation;
  return undefined;
}

/** A replay is stale if another write succeeded in its delivery since the effect that it stands for. */
export function findStaleReplays(writes: readonly Operation[], notes: Notes): void {
  const moments: { at: number; operation: Operation; attempt: AttemptEvidence }[] = [];
  for (const operation of writes) {
    for (const attempt of operation.attempts) {
      const at =
        attempt.status === "success"
          ? attempt.ended
          : attempt.status === "replayed"
            ? attempt.started
            : undefined;
      if (at !== undefined && at >= 0) moments.push({ at, operation, attempt });
    }
  }
  const latest = new Map<string, { at: number; operation: Operation }>();
  const succeededAt = new Map<Operation, number>();
  for (const { at, operation, attempt } of moments.sort((a, b) => a.at - b.at)) {
    const delivery = `${attempt.run} ${attempt.delivery}`;
    const other = latest.get(delivery);
    if (attempt.status === "success") {
      latest.set(delivery, { at, operation });
      succeededAt.set(operation, at);
    } else if (!attempt.vouched && other && other.at > (succeededAt.get(operation) ?? -1)) {
      notes.add("stale_replay", operation, [attempt], {
        message: `${operation.tool} was replayed after ${other.operation.tool} had succeeded, which may have undone it`,
        advice:
          "If it can be undone and wanted again, give it `stillApplies`, to say whether the earlier effect still holds.",
      });
    }
  }
}

export function findSharedRequests(writes: readonly Operation[], notes: Notes): void {
  const accepted = new Map<string, { operation: Operation; attempt: AttemptEvidence }>();
  for (const operation of writes) {
    for (const attempt of operation.attempts) {
      for (const request of attempt.requests) {
        if (
          request.child ||
          request.outcome === "refused" ||
          request.outcome === "rejected" ||
          !request.digest
        )
          continue;
        const first = accepted.get(request.digest);
        if (first && recordOf(first.operation) !== recordOf(operation)) {
          notes.add(
            "repeated_request",
            operation,
            [first.attempt, attempt],
            say.repeatedRequest(request, "operation"),
          );
        } else if (!first && request.outcome === "accepted") {
          accepted.set(request.digest, { operation, attempt });
        }
      }
    }
  }
}
