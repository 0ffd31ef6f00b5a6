import type { AttemptEvidence, Operation, Request } from "./model.js";
import type { Notes } from "./notes.js";
import * as say from "./wording.js";

/** The findings that the requests of one write operation show. */
export function findInRequests(operation: Operation, notes: Notes): void {
  for (const attempt of operation.attempts) {
    if (attempt.status === "success") findStrayRequest(operation, attempt, notes);
    for (const { triedAnotherKey, unstable } of attempt.requests) {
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
