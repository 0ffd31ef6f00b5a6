import type { ResponseCustomToolCallOutput, ResponseInputItem } from "openai/resources/responses/responses";
import type { Policy } from "#core";

// oxlint-disable-next-line typescript/no-explicit-any -- as from JSON.parse, unless a schema or an annotation says more
type Json = any;

/** The part of Standard Schema that is used here. zod 3 and 4 implement it. */
export interface Schema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validated | Promise<Validated>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validated =
  | { readonly value: unknown; readonly issues?: undefined }
  | { readonly issues: readonly Issue[] };

type Known<Args> = unknown extends Args ? Json : Args;

/**
 * The compiler infers one type per key from each mapped type, so the arguments, the results and the contexts
 * each get their own.
 */
export type Handlers<Args, Results, Contexts> = {
  [Name in keyof Args]:
    | ((args: Known<Args[Name]>, context: Json) => unknown)
    | {
        handler: (args: Known<Args[Name]>, context: Json) => unknown;
        /** Checks and converts the arguments before anything runs. */
        schema?: Schema<Args[Name]> | undefined;
        policy?:
          | NoInfer<Policy<[args: Known<Args[Name]>], Awaited<Results[Name & keyof Results]>>>
          | undefined;
      };
} & {
  [Name in keyof Results]: ((...args: Json[]) => unknown) | { handler: (...args: Json[]) => Results[Name] };
} & {
  [Name in keyof Contexts]:
    | ((args: Json, context: Contexts[Name]) => unknown)
    | { handler: (args: Json, context: Contexts[Name]) => unknown };
};

/** What satisfies every handler. */
export type SharedContext<Contexts> = {
  [Name in keyof Contexts]: (context: unknown extends Contexts[Name] ? unknown : Contexts[Name]) => void;
}[keyof Contexts] extends (context: infer Context) => void
  ? Context
  : unknown;

type ContextArgument<Context> = undefined extends Context ? [context?: Context] : [context: Context];

export interface ToolMessage {
  role: "tool";
  tool_call_id: string;
  content: string;
}

export type OutputItem =
  | (ResponseInputItem.FunctionCallOutput & { call_id: string })
  | ResponseCustomToolCallOutput;

/** Runs a model's tool calls, in parallel, and answers each under its own id and in the model's order. */
export interface Dispatcher<Context = unknown> {
  /** Takes an assistant message of Chat Completions. */
  chat<Message extends { role?: string; tool_calls?: readonly object[] | null | undefined }>(
    message: Message,
    ...context: ContextArgument<Context>
  ): Promise<ToolMessage[]>;
  /** Takes a response of the Responses API. Items other than function and custom tool calls are left alone. */
  responses<Response extends { output: readonly object[] }>(
    response: Response,
    ...context: ContextArgument<Context>
  ): Promise<OutputItem[]>;
}
