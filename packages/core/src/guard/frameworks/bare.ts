import { ConfigError } from "../../base/errors.js";
import { hasMethod } from "../../base/values.js";
import type { CallResult, GuardedTool, Invocation } from "../../call/invocation.js";
import { type Framework, frameworkOf } from "./contexts.js";
import { warnIfFatal } from "./fatal.js";
import { callInMastra } from "./mastra.js";
import { callReadingEnding } from "./returned.js";

/**
 * Calls a plain function, which a framework may be using as a tool. Its context differs on every call, so it is
 * left out of the identity and the trace. The function and its policy's callbacks still get it.
 */
export function callBare(tool: GuardedTool, name: string, plain: Invocation): Promise<CallResult> {
  const { args } = plain;
  const frameworks = args.map(frameworkOf);
  const framework = frameworks.find(Boolean);
  if (!framework) return tool(plain);

  const own = args.map((value, place) => (frameworks[place] ? undefined : value));
  while (own.length > 0 && own.at(-1) === undefined) own.pop();
  const invocation = { ...plain, args: own, identityArgs: args, callbackArgs: args };
  return callIn(framework, tool, name, invocation, args[frameworks.indexOf(framework)]).catch(
    (error: unknown) => {
      warnIfFatal(error);
      throw error;
    },
  );
}

function callIn(
  framework: Framework,
  tool: GuardedTool,
  name: string,
  invocation: Invocation,
  context: unknown,
): Promise<CallResult> {
  switch (framework) {
    case "ai":
      return tool({ ...invocation, body: () => unlessIterable(name, invocation.body()) });
    case "mastra":
      return callInMastra(tool, invocation, context);
    case "mcp":
      return callReadingEnding(tool, invocation, inputRequired);
    default:
      return tool(invocation);
  }
}

/** The AI SDK reads an iterable only if it gets it at once, and a guarded function gives a promise. */
function unlessIterable(tool: string, result: unknown): unknown {
  if (!hasMethod(result, Symbol.asyncIterator)) return result;
  throw new ConfigError(
    `${tool} streams its results, which the AI SDK cannot read through guard.write or guard.read. ` +
      `Wrap the tool with guardTools from "onceward/ai" instead.`,
    { tool },
  );
}

function inputRequired(result: unknown): "paused" | undefined {
  return Reflect.get(Object(result) as object, "resultType") === "input_required" ? "paused" : undefined;
}
