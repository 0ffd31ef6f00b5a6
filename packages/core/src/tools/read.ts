import { types } from "node:util";
import { newId } from "../base/ids.js";
import { pause } from "../base/timing.js";
import { Call, findDelivery } from "../call/call.js";
import { context } from "../call/context.js";
import type { Delivery } from "../call/delivery.js";
import { followGenerator } from "../call/generator.js";
import type { GuardState } from "../call/guard-state.js";
import { type CallResult, type Invocation, unguarded } from "../call/invocation.js";
import type { EventOf, TraceEvent } from "../formats/events.js";
import { historyOf } from "../history/history.js";
import type { Watcher } from "../http/watcher.js";
import { closeScope, openScope } from "../sockets/traffic.js";
import { watchFor } from "./watch.js";

/** A tool that is not a write. With `kindBy`, only its name or a hint says so. */
export interface FreeTool {
  guard: GuardState;
  name: string;
  kind: "read" | "command" | "idempotent";
  kindBy?: EventOf<"call">["kindBy"];
}

/** Such a call is traced where it has a run, and otherwise just runs. */
export async function callFree(
  tool: FreeTool,
  invocation: Invocation,
  traced: (call: Call, tool: FreeTool) => Promise<CallResult> = read,
): Promise<CallResult> {
  let delivery: Delivery | undefined;
  try {
    delivery = findDelivery(tool.guard, invocation);
  } catch {
    // A write in the same run will say what is wrong with its id.
  }
  if (!delivery) return unguarded(invocation);
  const call = new Call(tool.guard, tool.name, tool.kind, invocation, delivery, tool);
  try {
    return await (call.hook?.call
      ? call.hook.call(call.hooked(), () => traced(call, tool))
      : traced(call, tool));
  } finally {
    await call.finish();
  }
}

/** It always runs. Nothing of the guard's can fail it. */
async function read(call: Call, tool: FreeTool): Promise<CallResult> {
  const { invocation, store } = call;
  const history = invocation.model && !call.outer?.parent ? historyOf(call) : undefined;
  const self = history?.begin(call, { series: call.name });
  // The model is about to look an unknown write up, and a request of that write may still be on its way.
  for (
    let ms;
    call.kind === "read" && (ms = (history?.settlesAt ?? 0) - store.now()) > 0 && !invocation.signal?.aborted;
  )
    await (call.hook?.settle?.(ms + 1) ?? pause(ms + 1, invocation.signal));
  const began = { ...call.began(self?.attempt ?? newId(), Date.now()), executed: true };
  if (self) self.order = store.now();
  const ran: Ran = {};
  try {
    return await run(call, tool, began, [began], ran);
  } finally {
    if (self) history?.end(self, ran.ending?.status === "success" ? "made" : "none");
  }
}

/** What `run` leaves for its caller. */
export interface Ran {
  ending?: Pick<EventOf<"end">, "status" | "result" | "error" | "lost">;
  /** Its value and the adapter's extra. */
  kept?: unknown[];
  /** Whether an error, or a result, says that the outcome is open. */
  isLost?: (ending: unknown, isError: boolean) => boolean;
}

/** Runs the body and traces its end, after the events that the trace has yet to get. */
export async function run(
  call: Call,
  tool: FreeTool,
  began: EventOf<"call">,
  untraced: TraceEvent[],
  ran: Ran,
): Promise<CallResult> {
  const { invocation, masker } = call;
  let ending: NonNullable<Ran["ending"]> = { status: "failed" };
  try {
    const result = await runBody(
      call,
      tool.kindBy && !invocation.remote ? watchFor(call, began, untraced) : undefined,
    );
    const { value, extra, isError, error } = call.read(result);
    ending = {
      status: isError ? "failed" : "success",
      result: masker.value(value),
      lost: ran.isLost?.(value, false) || (isError && ran.isLost?.(error, true)) || undefined,
    };
    if (!isError) ran.kept = extra === undefined ? [value] : [value, extra];
    return { ran: true, result };
  } catch (error) {
    const how = invocation.reader?.error?.(error);
    const lost = ran.isLost && (how === "abandoned" || ran.isLost(error, true));
    ending =
      how === "paused"
        ? { status: "paused" }
        : { status: "failed", error: masker.error(error), lost: lost || undefined };
    throw error;
  } finally {
    call.traceAlone(began, (ran.ending = ending), untraced);
  }
}

/** Inside a write, what a read sends is no part of the write, whatever its method or protocol. */
async function runBody(call: Call, watching: Watcher | undefined): Promise<unknown> {
  const { invocation, outer } = call;
  // What a command does inside a write is that write's doing.
  if (outer?.parent && call.kind !== "read")
    return await context.run(call.inner(outer), async () => await invocation.body());
  const traffic = outer?.parent && openScope();
  const inner = call.inner({
    ...outer,
    watcher: watching ?? (outer?.watcher && outer.parent?.reads),
    traffic,
  });
  const close = (): void => traffic && closeScope(traffic);
  try {
    const result = await context.run(inner, async () => await invocation.body());
    // A generator's steps run in the context of whoever asks for them, which would be the write's.
    if (traffic && types.isGeneratorObject(result)) followGenerator(result, inner, close);
    else close();
    return result;
  } catch (error) {
    close();
    throw error;
  }
}
