import type { Merged, Policy } from "./core-types.js";

// The shapes are spelled out, not imported: the SDK's own differ between its CommonJS and ESM declarations.

type InputOf<Tool> = Tool extends { parse(content: unknown): infer Input }
  ? Input
  : Tool extends { name: string; run(input: infer Input, ...rest: never[]): unknown }
    ? Input
    : never;

type ResultOf<Tool> = Tool extends { run(...args: never[]): infer Result } ? Awaited<Result> : never;

/** `"read"`, `"skip"`, or write options whose callbacks get the tool's input. */
export type ToolPolicy<Tool> = Policy<[input: InputOf<Tool>], ResultOf<Tool>>;

/** Policies by tool name. The SDK types a name as `string`, so a policy may use the input of any of the tools. */
export type ToolPolicies<Tool> = Record<
  string,
  Policy<[input: Merged<InputOf<Tool>>], ResultOf<Tool>> | undefined
>;
