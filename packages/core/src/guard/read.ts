import type { EventOf } from "../formats/events.js";
import { ToolCall, findDelivery } from "../call/tool-call.js";
import { context } from "../call/context.js";
import type { Delivery } from "../call/delivery.js";
import { followGenerator } from "../call/generator.js";
import { currentScope, TrafficScope } from "../sockets/traffic.js";
import { newId } from "../base/ids.js";
import type { CallResult, Invocation } from "../call/invocation.js";
import type { GuardState } from "../call/guard-state.js";

/** A read is traced where it has a run, and otherwise just runs. Nothing of the guard's can fail it. */
export async function callRead(guard: GuardState, tool: string, invocation: Invocation): Promise<CallResult> {
  let delivery: Delivery | undefined;
  try {
    delivery = findDelivery(guard, invocation);
  } catch {
    // A write in the same run will say what is wrong with its id.
  }
  if (!delivery) return { ran: true, result: await invocation.body() };
  const call = new ToolCall(guard, tool, "read", invocation, delivery);
  const { hook } = call;
  return hook?.call ? hook.call(call.hooked(), () => traced(call)) : traced(call);
}

async function traced(call: ToolCall): Promise<CallResult> {
  const { invocation, masker } = call;
  const began = { ...call.began(newId(), Date.now()), executed: true };
  let ending: Pick<EventOf<"end">, "status" | "result" | "error"> = { status: "failed" };
  try {
    const result = await runBody(call);
    const { value, isError } = call.read(result);
    ending = { status: isError ? "failed" : "success", result: masker.value(value) };
    return { ran: true, result };
  } catch (error) {
    const paused = invocation.reader?.error?.(error) === "paused";
    ending = paused ? { status: "paused" } : { status: "failed", error: masker.error(error) };
    throw error;
  } finally {
    const end: EventOf<"end"> = { type: "end", at: Date.now(), attempt: began.attempt, ...ending };
    const [target, keepMs] = [call.place.target, call.delivery.keepMs];
    call.store.trace([began, end].map((event) => ({ target, event, keepMs })));
    call.announce(began, end);
    await call.finish();
  }
}

/** Inside a write, what a declared read sends is no part of the write, whatever its method or protocol. */
async function runBody(call: ToolCall): Promise<unknown> {
  const { invocation, outer } = call;
  const traffic = outer?.parent && new TrafficScope(currentScope());
  const inner = call.inner({ ...outer, watcher: outer?.watcher && outer.parent?.reads, traffic });
  const close = (): void => traffic?.close();
  try {
    const result = await context.run(inner, async () => await invocation.body());
    // A generator's steps run in the context of whoever asks for them, which would be the write's.
    if (!traffic || !followGenerator(result, inner, close)) close();
    return result;
  } catch (error) {
    close();
    throw error;
  }
}
