// Public declarations name core's types by path, since TypeScript's `node10` resolution cannot follow `#core`.
export type { Guard, Policy } from "../../core/dist/internal.js";

export type { ContextArgument, ContextOf, Handlers, Merged } from "../../adapter-kit/dist/handler-types.js";
