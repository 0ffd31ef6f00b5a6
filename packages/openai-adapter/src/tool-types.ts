import type { JSONSchema } from "openai/lib/jsonschema";
import type { FunctionTool } from "openai/resources/responses/responses";
import type { Merged, Policy } from "./core-types.js";

// The shapes are spelled out, not imported: version 6 has no Responses runner, and the classes that the SDK's own
// types mention differ between its CommonJS and ESM declarations.

// oxlint-disable-next-line typescript/no-explicit-any -- types the parameters of a callback written inline, as the SDK does
type Callback = (...args: any[]) => unknown;

/** Any string. The literal makes the compiler keep a name that is written inline. */
type Name = "" | (string & {});

interface Runnable {
  type: "function";
  function: {
    name?: Name | undefined;
    function: Callback;
    parse?: (text: string) => unknown;
    parameters: JSONSchema;
    description?: string;
    strict?: boolean | undefined;
  };
}

interface Parseable {
  $brand: "auto-parseable-tool";
  $parseRaw(text: string): unknown;
}

interface RunnerFunction {
  tool: Omit<FunctionTool, "name"> & { name: Name };
  independent?: boolean;
  allowOutputOverride?: boolean;
  execute(args: Record<string, unknown>, options?: { signal: AbortSignal | undefined }): unknown;
}

/** What `runTools` or version 7's `ResponsesToolRunner` takes, or a `zodResponsesFunction`. */
export type GuardableTool = Runnable | Parseable | RunnerFunction;

type JsonObject = Record<string, unknown>;

/** A function that takes the raw text, or says nothing of its argument, has a policy that gets the decoded JSON. */
type Decoded<Args> = unknown extends Args ? JsonObject : Args extends string ? JsonObject : Args;

type ArgsOf<Tool> = Tool extends { $parseRaw(text: string): infer Args }
  ? Args
  : Tool extends { function: { function: (args: infer Args, ...rest: never[]) => unknown } }
    ? unknown extends Args
      ? Tool extends { function: { parse: (text: string) => infer Parsed } }
        ? Decoded<Awaited<Parsed>>
        : JsonObject
      : Decoded<Args>
    : Tool extends { execute(args: infer Args, ...rest: never[]): unknown }
      ? Decoded<Args>
      : never;

type ResultOf<Tool> = Tool extends
  | { function: { function: (...args: never[]) => infer Result } }
  | { execute(...args: never[]): infer Result }
  ? Awaited<Result>
  : unknown;

type NameOf<Tool> = Tool extends
  | { function: { name: infer Named extends string } }
  | { tool: { name: infer Named extends string } }
  ? Named
  : string;

/** `"read"`, `"skip"`, or write options whose callbacks get the tool's arguments. */
export type ToolPolicy<Tool> = Policy<[args: ArgsOf<Tool>], ResultOf<Tool>>;

/**
 * Policies by tool name. `zodFunction` types its name as `string`, so in a list that holds one, a policy may use
 * the arguments of any of the tools; `guardTool` is exact.
 */
export type ToolPolicies<Tool> =
  string extends NameOf<Tool>
    ? Record<string, Policy<[args: Merged<ArgsOf<Tool>>], ResultOf<Tool>> | undefined>
    : { [Each in Tool as NameOf<Each>]?: ToolPolicy<Each> | undefined };
