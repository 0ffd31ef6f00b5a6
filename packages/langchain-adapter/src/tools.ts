import { ConfigError, definePolicy, matchPolicies } from "#core";
import type { Guard } from "./core-types.js";
import { callTool } from "./call.js";
import { intercept } from "./proxy.js";
import type { AnyTool, GuardableTool, ToolPolicies, ToolPolicy } from "./types.js";
import { at, isObject, isPlain, textOrNone } from "./values.js";

// Registered, so that a second copy of the library knows a guarded tool too.
const GUARD = Symbol.for("onceward.langchain.guard");

/** Wraps one tool. The result has the same type, name and schema; the tool itself is left as it was. */
export function guardTool<Tool extends GuardableTool>(
  guard: Guard,
  tool: Tool,
  policy?: NoInfer<ToolPolicy<Tool>>,
): Tool {
  return wrap(guard, checked(tool, "guardTool's second argument"), policy) as unknown as Tool;
}

/**
 * Wraps an agent's tools. One with no policy is a write, unless it carries MCP's `readOnlyHint`.
 * Tools that the model's provider runs, such as `{ type: "web_search" }`, pass through.
 */
export function guardTools<const Tools extends readonly object[]>(
  guard: Guard,
  tools: Tools,
  policies?: NoInfer<ToolPolicies<Tools>>,
): { -readonly [Index in keyof Tools]: Tools[Index] };
export function guardTools(guard: Guard, tools: readonly object[], policies?: unknown): object[] {
  if (!Array.isArray(tools as unknown)) {
    throw new ConfigError("guardTools takes an array of tools. For one tool, use guardTool.");
  }
  const local = tools.map((tool, index) => (isHosted(tool) ? undefined : checked(tool, `tools[${index}]`)));
  const byName = matchPolicies(
    local.flatMap((tool) => tool?.name ?? []),
    policies,
  );
  return tools.map((given, index) => {
    const tool = local[index];
    return tool ? wrap(guard, tool, byName.get(tool.name)) : given;
  });
}

function wrap(guard: Guard, tool: AnyTool, policy: unknown): AnyTool {
  const earlier: unknown = Reflect.get(tool, GUARD);
  if (earlier && earlier === guard && policy === undefined) return tool;
  if (earlier) {
    throw new ConfigError(`${tool.name} is already guarded. Wrap the original tool, once, with its policy.`, {
      tool: tool.name,
    });
  }
  const readOnly = at(tool.metadata, "annotations", "readOnlyHint") === true;
  const guarded = definePolicy(guard, tool.name, policy, { readOnly });
  return intercept(tool, (request) => callTool(tool, guarded, request), { [GUARD]: guard });
}

function isHosted(tool: unknown): boolean {
  return isPlain(tool) && !("invoke" in tool) && !("then" in tool);
}

function checked(tool: unknown, what: string): AnyTool {
  if (!isObject(tool) || typeof tool.invoke !== "function") {
    throw new ConfigError(`${what} is not a LangChain tool. Make one with tool(), or use guard.write.`);
  }
  if (!textOrNone(tool.name) || tool.schema === undefined) {
    throw new ConfigError(
      `${what} is a runnable with no tool name or schema. Guard the tool before withRetry or withConfig, or call asTool() on it.`,
    );
  }
  return tool as unknown as AnyTool;
}
