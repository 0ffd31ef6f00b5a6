import { hasMethod } from "../../base/values.js";

type Fields = Record<string, unknown>;

export type Framework = "ai" | "anthropic" | "langchain" | "mastra" | "mcp" | "openai";

/** What frameworks pass to a tool beside its input. Each is a whole shape, which no ordinary argument has. */
const CONTEXTS: readonly (readonly [Framework, (value: Fields) => boolean])[] = [
  ["ai", (options) => typeof options.toolCallId === "string" && Array.isArray(options.messages)],
  ["anthropic", (run) => hasIdAndInput(run.toolUse ?? run.toolUseBlock)],
  ["langchain", (config) => typeof config.recursionLimit === "number" && Array.isArray(config.tags)],
  ["langchain", (manager) => hasMethod(manager, "handleToolEnd") && hasMethod(manager, "getChild")],
  ["mastra", (tool) => hasMethod(tool.requestContext, "get") && hasMethod(tool.observe, "span")],
  ["mcp", (extra) => "requestId" in extra && hasMethod(extra, "sendNotification") && "signal" in extra],
  ["mcp", (server) => hasMethod(server.mcpReq, "notify") && "method" in server.mcpReq],
  ["openai", (runner) => Array.isArray(runner.messages) && hasMethod(runner, "finalChatCompletion")],
  ["openai", (run) => hasMethod(run, "isToolApproved") && "context" in run && "usage" in run],
  ["openai", (details) => isFunctionCall(details.toolCall)],
];

/** The first argument is a tool's input, except to an MCP handler that has none. */
const FIRST = CONTEXTS.filter(([framework]) => framework === "mcp");

/** The framework whose context the argument at `index` is. */
export function frameworkOf(value: unknown, index: number): Framework | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  try {
    return (index === 0 ? FIRST : CONTEXTS).find(([, matches]) => matches(value as Fields))?.[0];
  } catch {
    // An argument that throws when it is asked for an unknown field is the user's own.
    return undefined;
  }
}

function hasIdAndInput(toolUse: unknown): boolean {
  const { type, id, input } = Object(toolUse) as Fields;
  return (
    typeof type === "string" && type.endsWith("tool_use") && typeof id === "string" && input !== undefined
  );
}

function isFunctionCall(item: unknown): boolean {
  const { type, callId, arguments: text } = Object(item) as Fields;
  return type === "function_call" && typeof callId === "string" && typeof text === "string";
}
