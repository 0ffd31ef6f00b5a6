// How reports read, for the command line, its pages and the fault checks. It is no entry point of the package.
export { formatFindings, paintSafety } from "./report/format.js";
export * from "./report/format-story.js";
export * from "./report/format-text.js";
