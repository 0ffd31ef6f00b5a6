export { createDispatcher } from "./dispatcher.js";
export type { Dispatcher } from "./dispatcher-types.js";
export type { GuardableTool, ToolPolicies, ToolPolicy } from "./tool-types.js";
export { guardTool, guardTools } from "./tools.js";
