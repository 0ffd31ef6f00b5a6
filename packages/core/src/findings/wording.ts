import { isIdempotentMethod } from "../decide/requests.js";
import type { AttemptEvidence, Operation, Request } from "./model.js";
import type { Wording } from "./notes.js";

const EXTRA_RECORD = "Check the service for the extra record.";

function declaring(request: Request): string {
  const baseUrl = JSON.stringify(request.origin);
  return `\`effects: "http", providers: [provider({ baseUrl: ${baseUrl} })]\``;
}

function place({ method, origin, path }: Request): string {
  return `${method} ${origin}${path}`;
}

/** The usual cure for a repeat that nothing stopped. */
function protecting(attempt: AttemptEvidence): string {
  const request = attempt.requests.find(({ child, method }) => !child && !isIdempotentMethod(method));
  if (attempt.observed) {
    const keys =
      request && !request.matched
        ? ` If the service honours idempotency keys, add ${declaring(request)}.`
        : "";
    return `To stop repeats, use \`mode: "enforce"\`.${keys}`;
  }
  return request
    ? `Declare \`effects: "http"\` so that a resend is stopped, or ${declaring(request)} if the service honours idempotency keys.`
    : "Wrap the tool with a guard, and call it in `guard.run(id, …)` with an id that a retry keeps.";
}

export function duplicate(attempt: AttemptEvidence, cause?: "provider" | "settled"): Wording {
  const advice = {
    provider:
      "The service answered a resend under the same key with another record, so it does not honour that key. Take it out of `providers`, or correct its `header`, and use `reconcile`.",
    settled:
      "An attempt landed after it had been settled as failed. Raise `settleMs` above the longest time that a request can take.",
  };
  return {
    message: "Duplicate successful write detected",
    cleanUp: EXTRA_RECORD,
    advice: cause ? advice[cause] : protecting(attempt),
  };
}

export function possibleDuplicate({ tool }: Operation, attempt: AttemptEvidence): Wording {
  return {
    message: `${tool} was repeated without a key that its service honours, and either try may have taken effect`,
    cleanUp: EXTRA_RECORD,
    advice: protecting(attempt),
  };
}

export function unknownOutcome({ tool, key, status, attempts, effects }: Operation): Wording {
  if (status === "running")
    return { message: `${tool} is still running`, advice: "Ask for the report again once it has ended." };
  if (status === "paused") {
    return {
      message: `${tool} is paused`,
      advice: "Resume the run. Put an interrupt before the tool's first effect.",
    };
  }
  const requests = attempts
    .flatMap((attempt) => attempt.requests)
    .filter(({ child, outcome }) => !child && outcome !== "rejected");
  const unkeyed = requests.find(({ honoured, method }) => !honoured && !isIdempotentMethod(method));
  const options = ["`reconcile` can look the effect up"];
  if (unkeyed) {
    options.unshift(`${declaring(unkeyed)} makes a resend safe if the service honours idempotency keys`);
    options.push(
      `\`ignoreRequests: [${JSON.stringify(unkeyed.origin + unkeyed.path)}]\` fits if that request changes nothing`,
    );
  } else if (requests.length > 0) {
    options.unshift(
      effects === "opaque"
        ? '`effects: "http"` lets its requests be sent again, by their methods or their `providers`, if they are all that it does'
        : "`retry: { retries: 2 }` resends it while its `providers` keep the key",
    );
  } else {
    options.push(
      '`effects: "idempotent"` fits if it passes `currentOperation().key` on, and `providers` if its service honours keys',
    );
  }
  options.push('`"read"` fits if the tool changes nothing');
  const settle = key
    ? `Check the service, then run \`npx onceward resolve ${key} success\` or \`npx onceward resolve ${key} failed\`.`
    : "Check the service.";
  return {
    message: `${tool} may or may not have happened`,
    cleanUp: `${settle} Next time:`,
    advice: `${options.join("; ")}.`,
  };
}

export function unverifiedKey(request: Request): Wording {
  return {
    message: `${place(request)} was sent again with the same key, but no provider declares that endpoint`,
    advice: `If the service honours the key, say so: ${declaring(request)}. If not, check it for an extra record.`,
  };
}

export function unstableKey({ tool }: Operation, what: "key" | "body"): Wording {
  return what === "key"
    ? {
        message: `${tool} set another idempotency key when it sent a request again`,
        advice:
          "Drop the tool's own key, or use `currentOperation().keyFor(label)`, with a label for each write that is meant.",
      }
    : {
        message: `${tool} made a different request when it was repeated`,
        advice:
          "Keep times and random values out of its requests, or derive them from `currentOperation().key`.",
      };
}

export function repeatedRequest(request: Request, by: "attempt" | "operation", uncertain = false): Wording {
  return {
    message: `${place(request)} had been accepted, and was sent again ${by === "attempt" ? "in the same attempt" : "by another operation"}`,
    advice:
      by === "attempt"
        ? "If two writes are meant, give each its own `currentOperation().keyFor(label)`. If the request changes nothing, list it in `ignoreRequests`."
        : "If the two calls mean the same, give the tool an `identity` that they share. If the request changes nothing, list it in `ignoreRequests`.",
    uncertain,
  };
}

export function unverifiedRerun({ tool }: Operation, earlier: AttemptEvidence): Wording {
  const after =
    earlier.status === "paused"
      ? "a pause"
      : earlier.status === "failed"
        ? "a failure"
        : "an earlier attempt";
  return {
    message: `${tool} ran again after ${after}, and the guard cannot see what it had done by then`,
    advice:
      'Throw `NoEffectError` where nothing has changed, declare `effects: "http"` if requests are all that it does, or make each step a `guard.write`.',
    uncertain: earlier.returned,
  };
}

export const UNSEEN =
  'The guard saw no write request. Put `import "onceward/register"` before the client is built, or give the client `guard.fetch`.';

export function unseenRerun({ tool }: Operation): Wording {
  return {
    message: `${tool} ran again after an attempt that may have sent requests out of the guard's sight`,
    advice: UNSEEN,
    uncertain: true,
  };
}

export function prevented({ tool }: Operation): Wording {
  return { message: `A repeat of ${tool} made no second effect`, advice: "Nothing to do." };
}

export function lacking(
  { tool }: Operation,
  { what, detail }: NonNullable<AttemptEvidence["lacked"]>,
): Wording {
  if (what !== "run") {
    return {
      message: `${tool} ran without an identity (${detail}), so a repeat would not be seen`,
      advice:
        "Give it an `identity` that returns stable values, or leave that argument out with `ignoreArgs`.",
    };
  }
  if (detail === "store") {
    return {
      message: `${tool} ran while its record could not be read, so a repeat of another run's write would not be seen`,
      advice: "Check that the store is reachable.",
    };
  }
  return {
    message: `${tool} ran without a ${detail}, so a repeat would not be seen`,
    advice: `Wrap the work in \`guard.run(${detail === "thread" ? "{ id, thread }" : "taskId"}, () => …)\`.`,
  };
}
