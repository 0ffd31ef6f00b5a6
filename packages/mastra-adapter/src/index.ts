export { guardTool, guardTools } from "./tools.js";
