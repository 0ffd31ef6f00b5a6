export { checkAgent } from "./check.js";
export type { Agent, Check, CheckOptions, Fault, Place, Scenario } from "./types.js";
