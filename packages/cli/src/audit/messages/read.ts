// Reads a message of any format.
import { isFields, listOf, timeOf, type Fields } from "../fields.js";
import { aiSdkModel } from "./ai-sdk-model.js";
import { aiSdkUi } from "./ai-sdk-ui.js";
import { anthropic } from "./anthropic.js";
import { bedrock } from "./bedrock.js";
import { chatTools, plainChat } from "./chat.js";
import { gemini } from "./gemini.js";
import { genAiMessages } from "./genai.js";
import { langChain } from "./langchain.js";
import { responses } from "./responses.js";
import type { Message, Step } from "./steps.js";

/** The first that knows a message reads it, so one that repeats a call in two forms gives it once. */
const READERS = [
  langChain,
  chatTools,
  responses,
  anthropic,
  aiSdkModel,
  bedrock,
  gemini,
  genAiMessages,
  aiSdkUi,
  plainChat,
];

/** How formats name a call or its answer. A provider's own tools have longer names, as in `server_tool_use`. */
const TOOL_WORD = /^(tool|function)[-_]?(call|use|invocation|request|execution_?request|result|response)s?$/i;
/** How open models write a call into their text. */
const TOOL_TAG = /^\s*(<tool_call>|<function[=_]|<functioncall>|\[TOOL_CALLS\])/m;

/** `undefined` if the value is no message. */
export function readMessage(value: unknown): Message | undefined {
  if (!isFields(value)) return undefined;
  for (const reader of READERS) {
    const steps = reader.read(value);
    if (!steps) continue;
    if (!steps.some(isToolStep) && value["partial"] !== true && hidesCall(value))
      steps.push({ type: "unread" });
    const time = timeOf(value["timestamp"] ?? value["created_at"] ?? value["createdAt"]);
    return { format: reader.format, steps, time };
  }
  return undefined;
}

export function isToolStep({ type }: Step): boolean {
  return type !== "turn";
}

/** Many formats share `role` and `content`, so a message can look readable while its calls are not. */
function hidesCall(message: Fields): boolean {
  const { role, content, parts } = message;
  if (role === "assistant" && typeof content === "string" && TOOL_TAG.test(content)) return true;
  return [message, ...listOf(content), ...listOf(parts)].some((fields) =>
    Object.entries(fields).some(([name, field]) =>
      name === "type" && typeof field === "string"
        ? TOOL_WORD.test(field)
        : listOf(field).some((held) => Object.keys(held).length > 0) && TOOL_WORD.test(name),
    ),
  );
}
