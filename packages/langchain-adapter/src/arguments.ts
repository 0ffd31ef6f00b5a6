import type { AIMessage } from "@langchain/core/messages";
import { DynamicStructuredTool, type ToolSchemaBase } from "@langchain/core/tools";
import { Validator } from "@langchain/core/utils/json_schema";
import { interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { messageOf } from "#core";
import { at, exactArguments } from "#kit";
import type { AnyTool } from "./types.js";

/** A tool that takes one string is called with `"text"` or `{ input: "text" }`, which are the same call. */
export function normalised(tool: AnyTool, args: unknown): unknown {
  const takesText = at(tool.schema, "_def", "schema", "shape", "input") !== undefined;
  return takesText && typeof args === "string" ? { input: args } : args;
}

/** The arguments with every digit of their long integers, where the model's message still has the text. */
export function exactly(
  args: unknown,
  caller: AIMessage | undefined,
  callId: unknown,
): unknown[] | undefined {
  const find = (idField: string, calls: unknown): unknown =>
    Array.isArray(calls) && calls.find((item) => at(item, idField) === callId);
  // Where OpenAI's two APIs leave it.
  const text =
    at(find("id", at(caller, "additional_kwargs", "tool_calls")), "function", "arguments") ??
    at(find("call_id", at(caller, "response_metadata", "output")), "arguments");
  return exactArguments(args, text);
}

/** Whether the tool's own schema threw this, rather than that of another tool, which the body called. */
export function isInvalid(error: unknown, args: unknown): boolean {
  return (
    messageOf(error).startsWith("Received tool input did not match expected schema") &&
    at(error, "output") === JSON.stringify(args)
  );
}

/** Throws what the bare tool would for arguments that fail its schema, without any way to run it. */
export async function validate(
  { name, schema, verboseParsingErrors }: AnyTool,
  args: unknown,
): Promise<void> {
  const isValid = isInteropZodSchema(schema)
    ? (await interopSafeParseAsync(schema, args)).success
    : new Validator(schema as object).validate(args).valid;
  if (isValid) return;
  const func = (): Promise<void> => Promise.resolve();
  const fields = { name, description: "", schema: schema as ToolSchemaBase, verboseParsingErrors, func };
  await new DynamicStructuredTool(fields).call(args);
}
