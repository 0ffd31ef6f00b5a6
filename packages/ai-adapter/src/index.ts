export { chatRun } from "./chat-run.js";
export { guardTool, guardTools } from "./tools.js";
