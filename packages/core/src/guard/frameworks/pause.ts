import { context, type ParentWrite } from "../../call/context.js";
import type { CallResult, GuardedTool, Invocation } from "../../call/invocation.js";

/** Carries a result past the engine, which knows a pause only as a throw. */
class Pause extends Error {
  readonly result: unknown;

  constructor(result: unknown) {
    super("The tool paused.");
    this.result = result;
  }
}

/**
 * For a framework whose tools pause by returning. Stored as a success, that result would be replayed on the resume,
 * and the write would never be made. `isPause` runs in the body's context.
 */
export async function callPausable(
  tool: GuardedTool,
  invocation: Invocation,
  isPause: (result: unknown) => boolean,
): Promise<CallResult> {
  const { reader } = invocation;
  try {
    return await tool({
      ...invocation,
      async body() {
        const result = await invocation.body();
        if (isPause(result)) throw new Pause(result);
        return result;
      },
      reader: { ...reader, error: (error) => (error instanceof Pause ? "paused" : reader?.error?.(error)) },
    });
  } catch (error) {
    if (error instanceof Pause) return { ran: true, result: error.result };
    throw error;
  }
}

type Suspend = (...args: unknown[]) => unknown;

const watching = new WeakSet<Suspend>();
const suspended = new WeakSet<ParentWrite>();

/** Calls a Mastra tool, whose `suspend()` returns normally, or throws where Mastra ran the tool early. */
export function callSuspendable(
  tool: GuardedTool,
  invocation: Invocation,
  toolContext: unknown,
): Promise<CallResult> {
  // In place, since Mastra knows by the context's identity that it has parsed the input.
  const { agent, workflow } = Object(toolContext) as Record<string, unknown>;
  for (const holder of [toolContext, agent, workflow]) watchSuspend(Object(holder) as { suspend?: Suspend });
  let write: ParentWrite | undefined;
  const hasSuspended = (): boolean => write !== undefined && suspended.has(write);
  const body = (): unknown => {
    write = context.getStore()?.parent;
    return invocation.body();
  };
  const reader = { ...invocation.reader, error: () => (hasSuspended() ? ("paused" as const) : undefined) };
  return callPausable(tool, { ...invocation, body, reader }, hasSuspended);
}

/** Calls may share a context, so a suspension belongs to the writes that enclose it. */
function watchSuspend(holder: { suspend?: Suspend }): void {
  const { suspend } = holder;
  if (typeof suspend !== "function" || watching.has(suspend)) return;
  holder.suspend = (...args) => {
    for (let write = context.getStore()?.parent; write; write = write.parent) suspended.add(write);
    return suspend.apply(holder, args);
  };
  watching.add(holder.suspend);
}
