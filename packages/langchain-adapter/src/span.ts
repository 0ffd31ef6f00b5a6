import { CallbackManager } from "@langchain/core/callbacks/manager";
import type { Serialized } from "@langchain/core/load/serializable";
import { isObject } from "#kit";
import type { Site } from "./site.js";

/** Reports an answer to the callbacks as the tool would have, had it run. */
export async function inSpan({ tool, args, callId, config }: Site, answer: () => unknown): Promise<unknown> {
  const manager = CallbackManager.configure(
    config.callbacks,
    tool.callbacks,
    config.tags,
    tool.tags,
    config.metadata,
    tool.metadata,
    { verbose: tool.verbose },
  );
  const span = await manager?.handleToolStart(
    (tool as { toJSON?(): Serialized }).toJSON?.() ?? { lc: 1, type: "not_implemented", id: [tool.name] },
    isObject(args) && !Array.isArray(args) ? args : JSON.stringify(args),
    config.runId,
    undefined,
    undefined,
    undefined,
    config.runName ?? tool.name,
    callId,
  );
  let output: unknown;
  try {
    output = await answer();
  } catch (error) {
    await span?.handleToolError(error);
    throw error;
  }
  await span?.handleToolEnd(output);
  return output;
}
