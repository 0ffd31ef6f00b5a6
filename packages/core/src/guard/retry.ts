import pRetry from "p-retry";
import { declaresNoEffect, isAbort, isTransient } from "../decide/error-kind.js";
import { OncewardError } from "../base/errors.js";
import type { WriteCall } from "../call/write-call.js";
import type { CallResult } from "../call/invocation.js";
import type { Admission } from "../admission/admission.js";
import { pause } from "../base/timing.js";

const DEFAULT_DELAY_MS = 250;
const MAX_DELAY_MS = 30_000;

/** Tries again after a transient error, where another attempt would not be refused. The last outcome is the caller's. */
export async function withRetries(
  write: WriteCall,
  { retries, delayMs = DEFAULT_DELAY_MS }: { retries: number; delayMs?: number | undefined },
  admit: () => Admission,
): Promise<CallResult> {
  const { invocation, hook, guard } = write.call;
  let last: Promise<CallResult> | undefined;
  let retryAfterMs = 0;
  const attempt = async (): Promise<void> => {
    const admission = admit();
    last = admission.run();
    const failure = await last.then(
      (answered) => failureIn(write, answered),
      (error: unknown) => ({ error }),
    );
    retryAfterMs = admission.attempt?.signals.retryAfterMs ?? 0;
    // p-retry only keeps the count and the pace: it would replace or refuse some errors, so it gets none of them.
    if (failure && retryAfterMs <= guard.waitMs && mayRetry(admission, failure.error))
      throw new Error("transient");
  };
  await pRetry(attempt, {
    retries,
    minTimeout: hook ? 0 : delayMs,
    maxTimeout: Math.max(delayMs, MAX_DELAY_MS),
    randomize: true,
    signal: invocation.signal,
    shouldRetry: async () => {
      if (retryAfterMs > 0 && !hook) await pause(retryAfterMs, invocation.signal);
      return true;
    },
  }).catch(() => {});
  return last ?? admit().run();
}

function failureIn({ call }: WriteCall, answered: CallResult): { error: unknown } | undefined {
  const reading = answered.ran ? call.read(answered.result) : undefined;
  return reading?.isError ? { error: reading.value } : undefined;
}

function mayRetry({ attempt, status }: Admission, error: unknown): boolean {
  if (!attempt || attempt.refusal || isAbort(error)) return false;
  if (error instanceof OncewardError && !declaresNoEffect(error)) return false;
  if (!attempt.signals.transient && !isTransient(error)) return false;
  return (status === "failed" || status === "unknown") && attempt.isRepeatable();
}
