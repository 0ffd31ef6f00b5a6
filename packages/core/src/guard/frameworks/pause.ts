export { callInMastra as callSuspendable } from "./mastra.js";
export { callReadingEnding as callPausable } from "./returned.js";
