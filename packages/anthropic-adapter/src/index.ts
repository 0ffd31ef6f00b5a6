export { createDispatcher, type Dispatcher } from "./dispatcher.js";
export { guardTool, guardTools } from "./tools.js";
