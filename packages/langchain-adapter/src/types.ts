import type { MessageContent, ToolCall, ToolMessage } from "@langchain/core/messages";
import type { RunnableToolLike } from "@langchain/core/runnables";
import type { StructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import type { InferInteropZodInput, InteropZodType } from "@langchain/core/utils/types";
import type { Policy } from "./core-types.js";

// oxlint-disable-next-line typescript/no-explicit-any -- LangChain keeps no type for these, and `unknown` would make every policy cast
type Untyped = any;

/** A tool that runs in this process: from `tool()`, a tool class, `asTool()` or an MCP adapter. */
export interface GuardableTool {
  name: string;
  schema: unknown;
  invoke(input: never, config?: never): Promise<unknown>;
}

/** `"read"`, `"skip"` or write options, typed from the tool. */
export type ToolPolicy<Tool = GuardableTool> = Policy<[args: ArgsOf<Tool>], ResultOf<Tool>>;

/** Policies by tool name. A tool whose name is typed as `string` admits any further name. */
export type ToolPolicies<Tools extends readonly unknown[]> = {
  [Tool in Tools[number] as LiteralName<Tool>]?: ToolPolicy<Tool> | undefined;
} & Unnamed<Extract<Tools[number], GuardableTool>["name"]>;

type LiteralName<Tool> = Tool extends GuardableTool
  ? string extends Tool["name"]
    ? never
    : Tool["name"]
  : never;

type Unnamed<Names> = string extends Names
  ? Record<string, Policy<[args: Untyped], Untyped> | undefined>
  : unknown;

/** The arguments as the model sent them, before the schema's defaults and transforms. */
type ArgsOf<Tool> = Tool extends { schema: infer Schema }
  ? [Schema] extends [InteropZodType]
    ? Exclude<InferInteropZodInput<Schema>, ToolCall>
    : Untyped
  : Untyped;

/** What the tool's function returns. Of a `ToolMessage` or a `Command`, the content that the model reads. */
type ResultOf<Tool> = Tool extends {
  func(...args: never[]): Promise<infer Output> | AsyncGenerator<unknown, infer Output>;
}
  ? Bare<Awaited<Output>>
  : Tool extends RunnableToolLike<InteropZodType, infer Output>
    ? Bare<Output>
    : // A subclass's result can be inferred only together with the `ToolMessage` that `invoke` may make of it.
      Tool extends StructuredTool<Untyped, Untyped, Untyped, infer Output>
      ? Bare<[Output] extends [ToolMessage] ? Output : Exclude<Output, ToolMessage>>
      : Untyped;

type Bare<Output> = Output extends { lc_direct_tool_output: boolean } ? MessageContent : Output;

/** What the adapter uses of a tool. */
export interface AnyTool extends Partial<
  Pick<
    StructuredTool,
    "callbacks" | "defaultConfig" | "metadata" | "responseFormat" | "returnDirect" | "tags" | "verbose"
  >
> {
  name: string;
  schema: unknown;
  verboseParsingErrors?: boolean;
  invoke(input: unknown, config?: ToolRunnableConfig): Promise<unknown>;
  call?(input: unknown, config?: ToolRunnableConfig, tags?: string[]): Promise<unknown>;
}
