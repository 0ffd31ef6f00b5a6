import { randomUUID } from "node:crypto";
import { IdentityResolutionError } from "../base/errors.js";
import type { EventOf } from "../formats/events.js";
import { Call, findDelivery, untracked } from "../call/tool-call.js";
import type { Delivery } from "../call/delivery.js";
import { newId } from "../base/ids.js";
import { Intent } from "../call/write-call.js";
import type { Answered, Invocation } from "../call/invocation.js";
import type { Journal } from "../attempt/journal.js";
import { Meeting } from "../admission/admission.js";
import { noRun } from "../call/messages.js";
import { withRetries } from "./retry.js";
import type { WriteTool } from "../call/tool.js";

export async function callWrite(tool: WriteTool, invocation: Invocation): Promise<Answered> {
  const { runtime, name } = tool;
  let delivery: Delivery | undefined;
  try {
    delivery = findDelivery(runtime, invocation);
  } catch (error) {
    if (tool.enforce) throw error;
  }
  const runless = !delivery && tool.scope !== "global";
  if (runless && tool.enforce) throw noRun(name);
  const call = new Call(
    runtime,
    name,
    "write",
    invocation,
    delivery ?? untracked(runtime, { id: randomUUID() }),
  );
  try {
    const intent = intend(call, tool, runless);
    // A function that was wrapped twice is one operation, and must not wait for itself.
    if (intent.inside === "wrapper") return { ran: true, result: await invocation.body() };
    const hook = call.outer?.hook;
    if (!hook?.call) return await perform(intent);
    return await hook.call(call.hooked(intent.likeness, tool.ignoreArgs), () => perform(intent));
  } finally {
    const storing = call.stored();
    if (storing) await storing;
  }
}

function intend(call: Call, tool: WriteTool, runless: boolean): Intent {
  try {
    return new Intent(call, tool, runless ? { what: "run", detail: "run" } : undefined);
  } catch (error) {
    if (error instanceof IdentityResolutionError) traceUnidentified(call, error);
    throw error;
  }
}

function perform(intent: Intent): Promise<Answered> {
  return intent.parent && !intent.inside
    ? performAsChild(intent, intent.parent.journal)
    : attempts(intent, () => new Meeting(intent));
}

function attempts(intent: Intent, meet: () => Meeting): Promise<Answered> {
  return intent.tool.retry ? withRetries(intent, intent.tool.retry, meet) : meet().hold();
}

async function performAsChild(intent: Intent, journal: Journal): Promise<Answered> {
  const send = await journal.beginChild(intent);
  let last: Meeting | undefined;
  try {
    return await attempts(intent, () => (last = new Meeting(intent)));
  } finally {
    // The child's record speaks for all of its sends, as a provider's stored answer does.
    const status = last?.status;
    if (status === "success" || (status === "running" && last?.attempt)) send.end("accepted");
    else if (status === "unknown" || status === "running") send.end("unknown");
    else send.end("rejected", status !== undefined);
  }
}

function traceUnidentified(call: Call, error: IdentityResolutionError): void {
  const [attempt, at] = [newId(), Date.now()];
  const began: EventOf<"call"> = {
    ...call.began(attempt, at),
    lacked: { what: "identity", detail: error.path },
  };
  const end: EventOf<"end"> = {
    type: "end",
    at,
    attempt,
    status: "refused",
    error: call.masker.error(error),
  };
  call.client.trace(
    [began, end].map((event) => ({ target: call.place.target, event, keepMs: call.delivery.keepMs })),
  );
  call.announce(began, end);
}
