import { ConfigError, definePolicy, matchPolicies } from "#core";
import type { Guard } from "./core-types.js";
import { type Shape, shapeOf } from "./shapes.js";
import type { GuardableTool, ToolPolicies, ToolPolicy } from "./tool-types.js";
import { isObject } from "./values.js";

/** The guard behind each callback made here, so that a list may mix guarded and bare tools. */
const guards = new WeakMap<object, Guard>();

/** Guards one function for `runTools` or the Responses runner. With no policy it is a write. */
export function guardTool<Tool extends GuardableTool>(
  guard: Guard,
  tool: Tool,
  policy?: NoInfer<ToolPolicy<Tool>>,
): Tool {
  const shape = inspect(tool);
  if (!shape) throw notATool();
  return wrap(guard, tool, shape, policy) as Tool;
}

/** Guards a list of functions for `runTools` or the Responses runner. A tool with no policy is a write. */
export function guardTools<Tools extends readonly GuardableTool[]>(
  guard: Guard,
  tools: readonly [...Tools],
  policies?: NoInfer<ToolPolicies<Tools[number]>>,
): [...Tools] {
  if (!Array.isArray(tools)) {
    throw new ConfigError(
      "guardTools takes an array of tools. For one tool, use guardTool(guard, tool, policy).",
    );
  }
  const found = tools.map((tool: object) => ({ tool, shape: inspect(tool) }));
  const names = found.flatMap(({ shape }) => (shape ? [nameOf(shape)] : []));
  const byName = matchPolicies(names, policies);
  // The SDK runs only functions; any other kind of tool is just a declaration for the model.
  const wrapped = found.map(({ tool, shape }) =>
    shape ? wrap(guard, tool, shape, byName.get(nameOf(shape))) : tool,
  );
  return wrapped as [...Tools];
}

function inspect(tool: unknown): Shape | undefined {
  if (!isObject(tool)) throw notATool();
  if (typeof tool.invoke === "function") {
    throw new ConfigError(
      `${String(tool.name)} is a tool of another framework. For the OpenAI Agents SDK use defineTool from ` +
        `"onceward/openai-agents"; for LangChain use "onceward/langchain".`,
    );
  }
  const shape = shapeOf(tool);
  if (!shape && typeof tool.type !== "string") throw notATool();
  return shape;
}

function wrap(guard: Guard, tool: object, shape: Shape, policy: unknown): object {
  if (policy === "skip") return tool;
  const name = nameOf(shape);
  if (typeof shape.callback !== "function") {
    throw new ConfigError(
      `${name} has no function to guard. Give it one, or use createDispatcher if your own loop runs the calls.`,
      { tool: name },
    );
  }
  const earlier = guards.get(shape.callback);
  if (earlier && earlier === guard && policy === undefined) return tool;
  if (earlier) {
    throw new ConfigError(`${name} is already guarded. Give its policy where it is first wrapped.`, {
      tool: name,
    });
  }
  const guarded = definePolicy(guard, name, policy);
  if (!guarded) return tool;
  const wrapped = shape.wrap(guarded);
  guards.set(inspect(wrapped)?.callback as object, guard);
  return wrapped;
}

function nameOf({ name }: Shape): string {
  if (typeof name === "string" && name !== "") return name;
  throw new ConfigError("A tool has no name. Give its function declaration a `name`.");
}

function notATool(): ConfigError {
  return new ConfigError(
    'Expected a function tool: { type: "function", function: { name, function } }, the result of zodFunction ' +
      "or zodResponsesFunction, or { tool, execute }. To guard a plain function, use guard.write.",
  );
}
