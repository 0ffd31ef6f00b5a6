import type { AttemptEvidence, Operation, Request } from "./model.js";
import type { Notes } from "./notes.js";

// The findings about a tool that caught the failure of one request, and went on to another.

/** Takes the operations of one intention. */
export function findSwallowed(operations: readonly Operation[], notes: Notes): void {
  const earlier: AttemptEvidence[] = [];
  for (const operation of operations) {
    for (const attempt of operation.attempts) {
      if (attempt.status === "success") {
        for (const before of earlier) findFallback(operation, before, attempt, notes);
        findLeftOut(operation, attempt, notes);
      } else if (attempt.status === "unknown" && operation.settled?.status !== "failed") {
        earlier.push(attempt);
      }
    }
  }
}

/** A request that followed a failure, and was left out once the failed one went through, may have stood in for it. */
function findFallback(
  operation: Operation,
  before: AttemptEvidence,
  success: AttemptEvidence,
  notes: Notes,
): void {
  if (operation.effects === "idempotent") return;
  const repeated = new Map(success.requests.map((request) => [request.id, request]));
  let failed: Request | undefined;
  for (const request of before.requests) {
    const { id, outcome, stray } = request;
    if (outcome !== "accepted" && repeated.get(id)?.outcome === "accepted") failed ??= request;
    // What a tool sends before it throws is its report of the failure, and no second way to the effect.
    const mayStandIn = outcome === "unknown" || (outcome === "accepted" && before.returned);
    if (!failed || !mayStandIn || stray || repeated.has(id) || placeOf(request) === placeOf(failed)) continue;
    notes.add("unverified_rerun", operation, [before, success], {
      message: `${operation.tool} wrote to ${placeOf(request)} after ${placeOf(failed)} had failed, and then ran again and reached the first, so both may have acted`,
      advice: "Two services share no keys. Retry the first, and fall back only outside the tool.",
      uncertain: true,
    });
  }
}

/** A replay takes away the retry that would have made what was turned away for the moment. */
function findLeftOut(operation: Operation, success: AttemptEvidence, notes: Notes): void {
  const isPassing = ({ outcome, status = 429, stray, child }: Request): boolean =>
    outcome === "rejected" && status === 429 && !stray && !child;
  const turnedAway = success.requests.filter(isPassing);
  if (turnedAway.length === 0) return;
  const requests = operation.attempts.flatMap((attempt) => attempt.requests);
  const made = new Set(requests.filter(({ outcome }) => outcome === "accepted").map(({ digest }) => digest));
  const missing = turnedAway.find(({ digest }) => !made.has(digest));
  const replays = operation.attempts.filter(({ status, vouched }) => status === "replayed" && !vouched);
  if (!missing || replays.length === 0) return;
  notes.add("stale_replay", operation, [success, ...replays], {
    message: `${operation.tool} was replayed, though its ${missing.method} to ${placeOf(missing)} had been turned away and was never made`,
    advice:
      "Wrap each request in a `guard.write` of its own, or have `isError` call a partial result an error.",
    uncertain: true,
  });
}

function placeOf({ origin, path }: Request): string {
  return origin + path;
}
