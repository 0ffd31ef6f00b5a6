import type { Policy } from "./core-types.js";

// The shapes are spelled out, not imported, so that they fit both versions of the SDK.

type Execute<Tool> = Tool extends { execute?: infer Fn } ? Extract<Fn, (...args: never[]) => unknown> : never;

/** The input of a dynamic tool, such as an MCP server's, is known only to be an object. */
type Known<Input> = unknown extends Input ? Record<string, unknown> : Input;

type InputOf<Tool> = Known<Parameters<Execute<Tool>>[0]>;

type Final<Returned> = Returned extends AsyncIterable<infer Output> ? Output : Awaited<Returned>;

/** `"read"`, `"skip"`, or write options whose callbacks get the tool's input. */
export type ToolPolicy<Tool> = Policy<[input: InputOf<Tool>], Final<ReturnType<Execute<Tool>>>>;

export type ToolPolicies<Tools> = { [Name in keyof Tools]?: ToolPolicy<Tools[Name]> | undefined };
