import { randomUUID } from "node:crypto";
import { Admission } from "../admission/admission.js";
import { IdentityResolutionError, StoreError } from "../base/errors.js";
import { newId } from "../base/ids.js";
import type { ParentWrite } from "../call/context.js";
import type { Delivery } from "../call/delivery.js";
import type { CallResult, Invocation } from "../call/invocation.js";
import { noRun } from "../call/messages.js";
import { findDelivery, ToolCall, untracked } from "../call/tool-call.js";
import type { WriteTool } from "../call/tool.js";
import { WriteCall } from "../call/write-call.js";
import type { EventOf } from "../formats/events.js";
import { withRetries } from "./retry.js";

export async function callWrite(tool: WriteTool, invocation: Invocation): Promise<CallResult> {
  const { guard, name } = tool;
  let delivery: Delivery | undefined;
  try {
    delivery = findDelivery(guard, invocation);
  } catch (error) {
    if (tool.enforce) throw error;
  }
  const runless = !delivery && tool.scope !== "global";
  if (runless && tool.enforce) throw noRun(name);
  const call = new ToolCall(
    guard,
    name,
    "write",
    invocation,
    delivery ?? untracked(guard, { id: randomUUID() }),
    tool,
  );
  const around = call.outer ?? {};
  if (!guard.beginWrite(around, tool.enforce)) {
    const message = `${name} was not run, because the guard is closing. Deliver its run again, after the restart or to another worker.`;
    throw traceRefusal(call, new StoreError(message, { tool: name }));
  }
  try {
    const write = writeCallOf(call, tool, runless);
    // A function that was wrapped twice is one operation, and must not wait for itself.
    if (write.inside === "wrapper") return { ran: true, result: await invocation.body() };
    const { hook } = call;
    if (!hook?.call) return await perform(write);
    return await hook.call(call.hooked(write.identityDigest, tool.ignoreArgs), () => perform(write));
  } finally {
    guard.endWrite(around);
    const storing = call.finish();
    if (storing) await storing;
  }
}

function writeCallOf(call: ToolCall, tool: WriteTool, runless: boolean): WriteCall {
  try {
    return new WriteCall(call, tool, runless ? { what: "run", detail: "run" } : undefined);
  } catch (error) {
    if (error instanceof IdentityResolutionError)
      traceRefusal(call, error, { what: "identity", detail: error.path });
    throw error;
  }
}

function perform(write: WriteCall): Promise<CallResult> {
  return write.parent && !write.inside
    ? performAsChild(write, write.parent)
    : attempts(write, () => new Admission(write));
}

function attempts(write: WriteCall, admit: () => Admission): Promise<CallResult> {
  return write.tool.retry ? withRetries(write, write.tool.retry, admit) : admit().run();
}

async function performAsChild(write: WriteCall, parent: ParentWrite): Promise<CallResult> {
  const { tool, identityDigest, lacked } = write;
  const guardedMs = tool.enforce && !lacked ? tool.retentionMs : undefined;
  const send = await parent.beginChild({
    tool: tool.name,
    identityDigest,
    guardedMs,
    counted: write.repeats === "new",
  });
  let last: Admission | undefined;
  try {
    return await attempts(write, () => (last = new Admission(write)));
  } finally {
    // The child's record speaks for all of its sends, as a provider's stored answer does.
    const status = last?.status;
    if (status === "success" || (status === "running" && last?.attempt)) send.end("accepted");
    else if (status === "unknown" || status === "running") send.end("unknown");
    else send.end("rejected", status !== undefined);
  }
}

/** Traces a call that never came as far as its operation. */
function traceRefusal(call: ToolCall, error: Error, lacked?: EventOf<"call">["lacked"]): Error {
  const [attempt, at] = [newId(), Date.now()];
  const began: EventOf<"call"> = { ...call.began(attempt, at), lacked };
  const end: EventOf<"end"> = {
    type: "end",
    at,
    attempt,
    status: "refused",
    error: call.masker.error(error),
  };
  call.store.trace(
    [began, end].map((event) => ({ target: call.place.target, event, keepMs: call.delivery.keepMs })),
  );
  call.announce(began, end);
  return error;
}
