export { guardMiddleware, type GuardMiddleware } from "./middleware.js";
export { guardTool, guardTools } from "./tools.js";
export type { GuardableTool, ToolPolicies, ToolPolicy } from "./types.js";
