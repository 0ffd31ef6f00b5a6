import type { AttemptEvidence, Operation, Request } from "./model.js";
import type { Notes } from "./notes.js";
import * as say from "./wording.js";

/** The findings that one write operation shows by itself. */
export function findInOperation(operation: Operation, notes: Notes): void {
  const { tool, status, attempts } = operation;
  if (status === "unknown" || status === "running" || status === "paused") {
    notes.add("unknown_outcome", operation, attempts, say.unknownOutcome(operation));
  }
  for (const attempt of attempts) {
    const { conflict, lacked, requests } = attempt;
    if (attempt.status === "replayed" || (attempt.error?.code === "ALREADY_DONE" && !attempt.executed)) {
      notes.add("duplicate_prevented", operation, [attempt], say.prevented(operation));
    }
    if (attempt.status === "success") findStrayRequest(operation, attempt, notes);
    if (conflict) {
      notes.add("identity_conflict", operation, [attempt], {
        message: `${tool} was called again for the same identity, with other values for: ${conflict.join(", ")}`,
        advice: `If those do not matter, add \`ignoreArgs: ${JSON.stringify(conflict)}\`. If they make it another operation, add them to \`identity\`.`,
      });
    }
    if (lacked?.what === "identity") {
      notes.add("identity_unresolved", operation, [attempt], {
        message: `The identity of ${tool} could not be resolved at ${lacked.detail}`,
        advice:
          "Have `identity` return a value that every call has, and make that argument required in the tool's schema.",
      });
    }
    if (lacked && attempt.executed)
      notes.add("incomplete_trace", operation, [attempt], say.lacking(operation, lacked));
    for (const { triedAnotherKey, unstable } of requests) {
      if (!triedAnotherKey && !unstable) continue;
      notes.add("unstable_key", operation, [attempt], say.unstableKey(operation, unstable ? "body" : "key"));
    }
  }
  if (operation.providers) findUnsentKey(operation, notes);
}

/** A success says nothing of a request that the tool left behind. */
function findStrayRequest(operation: Operation, attempt: AttemptEvidence, notes: Notes): void {
  const open = new Map<string, Request>();
  for (const request of attempt.requests) {
    if (request.outcome === "accepted") open.delete(request.id);
    else if (request.outcome === "unknown" && request.late && !request.child) open.set(request.id, request);
  }
  const [stray] = open.values();
  if (!stray) return;
  notes.add("unknown_outcome", operation, [attempt], {
    message: `${operation.tool} succeeded, but a ${stray.method} to ${stray.origin}${stray.path} that outlived it may or may not have taken effect`,
    advice: "Await the request inside the tool, or add its URL to `ignoreRequests` if it changes nothing.",
  });
}

function findUnsentKey(operation: Operation, notes: Notes): void {
  const succeeded = operation.attempts.filter((attempt: AttemptEvidence) => attempt.status === "success");
  const requests = operation.attempts.flatMap((attempt) => attempt.requests);
  const delegated = requests.length > 0 && requests.every(({ child }) => child);
  if (succeeded.length === 0 || delegated || requests.some(({ matched }) => matched)) return;
  const seen = requests.find(({ child }) => !child);
  notes.add("key_not_sent", operation, succeeded, {
    message: `${operation.tool} names providers, but none of its requests matched one`,
    advice: seen
      ? `It wrote to ${seen.origin}${seen.path}. Check the provider's \`baseUrl\` and \`paths\`.`
      : say.UNSEEN,
  });
}
