import type { Policy } from "./core-types.js";

// The shapes are spelled out, not imported, so that the package builds without Mastra.

type Execute<Tool> = Tool extends { execute?: infer Fn } ? Extract<Fn, (...args: never[]) => unknown> : never;

type Known<Input> = unknown extends Input ? Record<string, unknown> : Input;

/** Mastra adds its validation error and `void` to what a tool returns. */
type Output<Returned> = unknown extends Returned
  ? unknown
  : Exclude<Returned, { validationErrors: unknown } | void>;

/** `"read"`, `"skip"`, or write options whose callbacks get the tool's input. */
export type ToolPolicy<Tool> = Policy<
  [input: Known<Parameters<Execute<Tool>>[0]>],
  Output<Awaited<ReturnType<Execute<Tool>>>>
>;

export type ToolPolicies<Tools> = { [Name in keyof Tools]?: ToolPolicy<Tools[Name]> | undefined };
