// How a call ended, judged by its answer alone.
import { errorIn, isDropped, isLostRemotely } from "#core";
import type { Call } from "./calls.js";
import { fieldsOf, isFields } from "./fields.js";
import { tryParse } from "./json/records.js";

export interface Outcome {
  status: "success" | "failed" | "unknown";
  /** The answer, as a value if it is a JSON object or list. */
  answer?: unknown;
}

// What transcripts hold beyond core's test: the plain word, an exception as Python prints it, a traceback,
// and what the OpenAI Agents SDK says of a call that it did not run.
const ERROR_START =
  /^(error(?!:| \w+ing\b)|[\w.]*(error|exception)\(|traceback \(most|tool execution was not approved|multiple handoffs detected)/i;
/** Where a JSON answer tells of trouble. Its other fields are data, which may be about a timeout. */
const TROUBLE_FIELDS = ["error", "errors", "status", "code", "message", "detail", "reason"];

export function outcomeOf(
  { answer, neverRan, tool }: Call,
  args: unknown,
  success: RegExp | undefined,
): Outcome {
  if (!answer) return { status: neverRan ? "failed" : "unknown" };
  // A span may say that its tool returned, and not what.
  if (answer.content === undefined && !answer.status) return { status: success ? "unknown" : "success" };
  const raw = textOf(answer.content).trim();
  const parsed = /^["[{]/.test(raw) ? tryParse(raw) : undefined;
  const text = typeof parsed === "string" ? parsed.trim() : raw;
  const value = typeof parsed === "object" ? parsed : text;
  const erred =
    answer.status === "error" ||
    errorIn(value, args) !== undefined ||
    ERROR_START.test(text) ||
    hasErrorStatus(value);
  // "Job aborted" is just what `abort_job` should answer.
  const trouble = erred ? text : isDropped({ name: tool }) ? "" : withoutEchoes(troubleIn(value), args);
  // Some frameworks give the model an error's bare message.
  const lost = (erred || /^fetch failed\b/i.test(text)) && isLostRemotely(text);
  if (answer.status === "open" || lost || tellsOfTimeout(trouble))
    return { status: "unknown", answer: value };
  const succeeded = success ? success.test(text) : !erred;
  return { status: succeeded ? "success" : "failed", answer: value };
}

/** The text of a message's content, which may be a list of parts or a value that was never made text. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  const parts: unknown[] = Array.isArray(content) ? content : [content];
  const texts = parts.flatMap((part) =>
    isFields(part) && /^(\w+_)?text$/.test(textOf(part["type"])) ? [textOf(part["text"])] : [],
  );
  if (texts.length > 0) return texts.join("\n");
  return content == null ? "" : JSON.stringify(content);
}

function hasErrorStatus(value: unknown): boolean {
  const { status } = fieldsOf(value);
  return status === "error" || (typeof status === "number" && status >= 400 && status < 600);
}

/** Names such as `ReadTimeout` are read as words, and a traceback gives its cause last. */
function tellsOfTimeout(text: string): boolean {
  const ends = text.length > 1000 ? `${text.slice(0, 500)}\n${text.slice(-500)}` : text;
  return isDropped(ends.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
}

function troubleIn(value: unknown): string {
  if (typeof value === "string") return value;
  return isFields(value) ? TROUBLE_FIELDS.map((field) => textOf(value[field])).join("\n") : "";
}

/** "Created ticket: Login timed out" tells of no timeout if that is the title that the call asked for. */
function withoutEchoes(text: string, args: unknown): string {
  if (typeof args === "string") return tellsOfTimeout(args) ? text.replaceAll(args, "") : text;
  if (typeof args !== "object" || args === null || !tellsOfTimeout(text)) return text;
  return Object.values(args).reduce<string>(withoutEchoes, text);
}
