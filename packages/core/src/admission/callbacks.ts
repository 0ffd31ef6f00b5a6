import { z } from "zod";
import { Operation } from "../attempt/operation.js";
import { check } from "../base/check.js";
import { ConfigError } from "../base/errors.js";
import { once } from "../base/once.js";
import { context } from "../call/context.js";
import type { WriteCall } from "../call/write-call.js";
import type { OperationRecord } from "../formats/record.js";
import { decodeResult } from "../formats/result.js";

const reconciled = once(() =>
  z.object({
    status: z.enum(["success", "failed", "unknown"]),
    result: z.unknown().optional(),
  }),
);

/** The value and the adapter's extra, as a fresh copy; `undefined` if none was kept, or it cannot be read. */
export function keptResult({ result }: OperationRecord): unknown[] | undefined {
  try {
    const kept = result === undefined ? undefined : decodeResult(result);
    return Array.isArray(kept) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** A lookup can use the operation's key. Its requests belong to no attempt. */
function lookingUp<T>(write: WriteCall, record: OperationRecord, fn: () => T): Promise<Awaited<T>> {
  return context.run(
    write.call.inner({ operation: new Operation(write, record) }),
    async (): Promise<Awaited<T>> => await fn(),
  );
}

/** A lookup that fails cannot tell, and its error becomes the refusal's cause. */
export async function askReconcile(
  write: WriteCall,
  record: OperationRecord,
): Promise<z.infer<ReturnType<typeof reconciled>> & { cause?: unknown }> {
  const { tool, call } = write;
  const { reconcile } = tool;
  if (!reconcile) return { status: "unknown" };
  try {
    const answer = await lookingUp(write, record, () =>
      reconcile(...(call.invocation.callbackArgs ?? call.invocation.args)),
    );
    return check(reconciled(), answer, `answer from the reconcile of ${tool.name}`);
  } catch (cause) {
    return { status: "unknown", cause };
  }
}

/** Its own error reaches the caller, and nothing runs. */
export async function askStillApplies(write: WriteCall, record: OperationRecord): Promise<boolean> {
  const { tool, call } = write;
  const [result] = keptResult(record) ?? [];
  const answer: unknown = await lookingUp(write, record, () =>
    tool.stillApplies?.(result, ...(call.invocation.callbackArgs ?? call.invocation.args)),
  );
  if (typeof answer === "boolean") return answer;
  // Taking a forgotten `return` for "no" would repeat the write.
  throw new ConfigError(
    `The stillApplies of ${tool.name} must return true or false, and returned ${typeof answer}.`,
    {
      tool: tool.name,
    },
  );
}
