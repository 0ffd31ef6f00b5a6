// What every adapter shares. It is no entry point of the package.
export * from "./answers.js";
export * from "./arguments.js";
export * from "./handlers.js";
export * from "./run.js";
export * from "./tools.js";
export * from "./values.js";
