import {
  AlreadyDoneError,
  ConfigError,
  IdentityConflictError,
  InProgressError,
  NoRunError,
  OutcomeUnknownError,
  UnstableRequestError,
} from "../base/errors.js";
import type { OperationRecord, RecordStatus } from "../formats/record.js";

// A refusal is read by a model. It says what happened and what to do, and never advises a call that would be refused.

export const REPLAY_NOTE = "Note: this is the result of an earlier, identical call. Nothing was done again.";

const CHECK =
  "Do not call it again for this. Check whether it went through, or tell the user that it is unconfirmed.";

type Subject = Pick<OperationRecord, "tool" | "key">;

export function outcomeUnknown({ tool, key }: Subject, cause?: unknown): OutcomeUnknownError {
  return new OutcomeUnknownError(
    `${tool} may already have happened: an earlier attempt ended without a clear answer, and a repeat could do it twice. It was not run again. ${CHECK}`,
    { tool, key, cause },
  );
}

export function resendRefused({ tool, key }: Subject): OutcomeUnknownError {
  return new OutcomeUnknownError(
    `${tool} may already have happened: its request was sent, and this service cannot detect a repeat. It was not sent again. ${CHECK}`,
    { tool, key },
  );
}

export function attemptOver({ tool, key }: Subject): OutcomeUnknownError {
  return new OutcomeUnknownError(
    `${tool} may have happened in part: this attempt ran past its time, so its next request was not sent. Check what went through, or tell the user that it is unconfirmed.`,
    { tool, key },
  );
}

export function unstableRequest({ tool, key, args }: OperationRecord): UnstableRequestError {
  const first = JSON.stringify(args ?? null);
  const shown = first.length > 1000 ? `${first.slice(0, 1000)}…` : first;
  return new UnstableRequestError(
    `${tool} may already have happened: an earlier call, with the arguments ${shown}, sent a request that differs from this one, so this one was not sent. ` +
      `If your arguments differed, call it with exactly those. Otherwise check whether it went through, or tell the user that it is unconfirmed.`,
    { tool, key },
  );
}

export function alreadyDone({ tool, key }: Subject): AlreadyDoneError {
  return new AlreadyDoneError(
    `${tool} has already succeeded, and its result was not kept. Nothing was done again. Treat it as done.`,
    { tool, key },
  );
}

export function conflict(
  { tool, key }: Subject,
  status: RecordStatus,
  fields: string[],
): IdentityConflictError {
  const [earlier, next] =
    status === "success"
      ? [
          "has already been done",
          "The earlier one stands. If it needs changing, use another tool or tell the user.",
        ]
      : ["may already have been done", "Check whether the earlier one went through, or tell the user."];
  return new IdentityConflictError(
    `${tool} ${earlier} for the same item, with different values for: ${fields.join(", ")}. This call was not run. ${next}`,
    { tool, key, fields },
  );
}

export function inProgress({ tool, key }: Subject, waitMs: number): InProgressError {
  return new InProgressError(
    `${tool} is still running from an earlier call after a wait of ${waitMs} ms, and was not run again. Try later, or raise waitMs.`,
    { tool, key },
  );
}

export function calledItself({ tool, key }: Subject): InProgressError {
  return new InProgressError(
    `${tool} was called from inside itself with the same identity, and was not run again. To try again within one attempt, call the unwrapped function.`,
    { tool, key },
  );
}

export function noRun(tool: string): NoRunError {
  return new NoRunError(
    `${tool} was called outside a run, so a repeat could not be told from a new request. Wrap the work in ` +
      `\`await guard.run(taskId, () => ...)\`, with an id that stays the same when the task is retried. ` +
      "In LangChain, `configurable.onceward` also names a run; in the OpenAI Agents SDK, `context.runId`.",
    { tool },
  );
}

export function noThread(tool: string): ConfigError {
  return new ConfigError(
    `${tool} has scope "thread", and its run has none. Name one: \`guard.run({ id, thread }, () => ...)\`.`,
    { tool },
  );
}
