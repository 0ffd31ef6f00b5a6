import { randomUUID } from "node:crypto";
import { IdentityResolutionError, StoreError } from "../base/errors.js";
import { newId } from "../base/ids.js";
import { Call, findDelivery, untracked } from "../call/call.js";
import { context, type ParentWrite } from "../call/context.js";
import type { Delivery } from "../call/delivery.js";
import { type CallResult, type Invocation, unguarded } from "../call/invocation.js";
import { noRun } from "../call/messages.js";
import { asCalled, type WriteTool } from "../call/tool.js";
import { WriteCall } from "../call/write-call.js";
import { findVariant } from "../history/variants.js";
import { withRetries } from "./retry.js";
import { type Tried, write } from "./write.js";

/** Where every call to a write comes in. It finds the call's run, fixes what the call means, and hands it to `write`. */
export async function callWrite(given: WriteTool, invocation: Invocation): Promise<CallResult> {
  const tool = invocation.key || invocation.remote ? asCalled(given, invocation) : given;
  const { guard, name } = tool;
  let delivery: Delivery | undefined;
  try {
    delivery = findDelivery(guard, invocation);
  } catch (error) {
    if (tool.enforce) throw error;
  }
  const runless = !delivery && tool.scope !== "global";
  if (runless && tool.enforce) throw noRun(name);
  delivery ??= untracked(guard, { id: randomUUID() });
  const around = context.getStore() ?? {};
  if (!guard.beginWrite(around, tool.enforce)) {
    const message = `${name} was not run, because the guard is closing. Deliver its run again, after the restart or to another worker.`;
    throw await turnAway(tool, invocation, delivery, new StoreError(message, { tool: name }));
  }
  let call: WriteCall | undefined;
  try {
    call = new WriteCall(tool, invocation, delivery, runless ? { what: "run", detail: "run" } : undefined);
    if (call.blanked) call.fix(await numberOf(call));
    return await perform(call);
  } catch (error) {
    throw !call && error instanceof IdentityResolutionError
      ? await turnAway(tool, invocation, delivery, error)
      : error;
  } finally {
    guard.endWrite(around);
    const storing = call?.finish();
    if (storing) await storing;
  }
}

/** Observing, a store that is down stops nothing. */
async function numberOf(call: WriteCall): Promise<number | undefined> {
  const { tool, store, invocation, delivery } = call;
  try {
    return store.down && !tool.enforce ? 0 : await findVariant(call);
  } catch (error) {
    if (tool.enforce) throw await turnAway(tool, invocation, delivery, error as Error);
    return 0;
  }
}

function perform(call: WriteCall): Promise<CallResult> {
  const { hook, parent, inside } = call;
  // A function that was wrapped twice is one operation, and must not wait for itself.
  if (inside === "wrapper") return unguarded(call.invocation);
  const proceed = (): Promise<CallResult> => (parent && !inside ? asStep(call, parent) : tryWrite(call, {}));
  return hook?.call ? hook.call(call.hooked(call.identityDigest, call.tool.ignoreArgs), proceed) : proceed();
}

function tryWrite(call: WriteCall, tried: Tried): Promise<CallResult> {
  return call.tool.retry ? withRetries(call, call.tool.retry, tried) : write(call, tried);
}

async function asStep(call: WriteCall, parent: ParentWrite): Promise<CallResult> {
  const { tool, identityDigest, lacked } = call;
  const guardedMs = tool.enforce && !lacked ? tool.retentionMs : undefined;
  const step = await parent.beginChild({
    tool: tool.name,
    identityDigest,
    guardedMs,
    counted: call.repeats === "new",
  });
  const tried: Tried = {};
  try {
    return await tryWrite(call, tried);
  } finally {
    // The step's record speaks for all of its sends, as a provider's stored answer does.
    const { status, attempt } = tried;
    if (status === "success" || (status === "running" && attempt)) step.end("accepted");
    else if (status === "unknown" || status === "running") step.end("unknown");
    else step.end("rejected", status !== undefined);
  }
}

/** Traces a call that never came as far as its operation, and gives its error back. */
async function turnAway(
  tool: WriteTool,
  invocation: Invocation,
  delivery: Delivery,
  error: Error,
): Promise<Error> {
  const call = new Call(tool.guard, tool.name, "write", invocation, delivery, tool);
  const began = call.began(newId(), Date.now());
  if (error instanceof IdentityResolutionError) began.lacked = { what: "identity", detail: error.path };
  call.traceAlone(began, { status: "refused", error: call.masker.error(error) });
  await call.finish();
  return error;
}
