import type { Admission } from "../admission/admission.js";
import { OncewardError } from "../base/errors.js";
import { pause } from "../base/timing.js";
import type { CallResult } from "../call/invocation.js";
import type { WriteCall } from "../call/write-call.js";
import { declaresNoEffect, isAbort, isTransient } from "../decide/error-kind.js";

const DEFAULT_DELAY_MS = 250;
const MAX_DELAY_MS = 30_000;

/** Tries again after a transient error, where another attempt would not be refused. The last outcome is the caller's. */
export async function withRetries(
  write: WriteCall,
  { retries, delayMs = DEFAULT_DELAY_MS }: { retries: number; delayMs?: number | undefined },
  admit: () => Admission,
): Promise<CallResult> {
  const { invocation, hook, guard } = write.call;
  const { signal } = invocation;
  for (let retry = 0; ; retry++) {
    const admission = admit();
    const outcome = admission.run();
    await outcome.catch(() => {});
    const retryAfterMs = admission.attempt?.signals.retryAfterMs ?? 0;
    if (retry === retries || retryAfterMs > guard.waitMs || !mayRetry(admission)) return outcome;
    await pause(hook ? 0 : retryAfterMs + backoff(delayMs, retry), signal);
    if (signal?.aborted) return outcome;
  }
}

/** It doubles with each retry, and is stretched at random so that workers do not retry in step. */
function backoff(delayMs: number, retry: number): number {
  return Math.min(Math.max(delayMs, 1) * 2 ** retry * (1 + Math.random()), Math.max(delayMs, MAX_DELAY_MS));
}

function mayRetry({ attempt, status }: Admission): boolean {
  const failure = attempt?.failure;
  if (!attempt || !failure || attempt.refusal) return false;
  const { error, cut } = failure;
  if (isAbort(error) || (error instanceof OncewardError && !declaresNoEffect(error))) return false;
  if (!cut && !attempt.signals.transient && !isTransient(error)) return false;
  return (status === "failed" || status === "unknown") && attempt.isRepeatable();
}
