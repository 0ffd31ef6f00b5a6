import type { ResponseCustomToolCallOutput, ResponseInputItem } from "openai/resources/responses/responses";
import type { ContextArgument } from "./core-types.js";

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
