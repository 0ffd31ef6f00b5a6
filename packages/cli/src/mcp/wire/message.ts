import { at, decode, type Fields, isObject, isPlain, textOrNone } from "#kit";
import { textAt } from "./json-text.js";

/** A JSON-RPC message, beside the text that is relayed. */
export interface Message {
  text: string;
  /** It says that it is JSON-RPC, as a line of a JSON log does not. */
  isMarked?: boolean;
  id?: unknown;
  method?: unknown;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

/** Since protocol 2026-07-28 there is no handshake, and each request says these of itself. */
const ENVELOPE = ["protocolVersion", "clientInfo", "clientCapabilities"] as const;
const PREFIX = "io.modelcontextprotocol/";

const ID = String.raw`"id"\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+)\s*`;
const OTHER = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
const OUTER_ID = new RegExp(String.raw`^\{(?:${OTHER},)*\s*${ID},|,\s*${ID}(?:,${OTHER})*\}$`);

/** `undefined` for text that is neither an object nor a batch. A batch is a message with nothing but its text. */
export function parseMessage(text: string): Message | undefined {
  const value = decode(text);
  if (!isObject(value)) return undefined;
  const { id, method, params, result, error } = value;
  const isMarked = at(Array.isArray(value) ? value[0] : value, "jsonrpc") !== undefined;
  return { text, isMarked, id, method, params, result, error };
}

export function isBatch({ text }: Message): boolean {
  return text.startsWith("[");
}

export function isRequest({ id, method }: Message): boolean {
  return id !== undefined && method !== undefined;
}

/** With all of its digits. */
export function idText({ text, id }: Message): string {
  const isRounded = typeof id === "number" && !Number.isSafeInteger(id);
  return (isRounded && textAt(text, "id")) || JSON.stringify(id ?? null);
}

/** The id's text in a line that cannot be parsed, if it stands before or after the rest. */
export function idInBroken(text: string): string | undefined {
  const [, first, last] = OUTER_ID.exec(text) ?? [];
  return first ?? last;
}

export function resultText(request: Message, result: string): string {
  return `{"jsonrpc":"2.0","id":${idText(request)},"result":${result}}`;
}

export function errorText(id: string, code: number, message: string): string {
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify({ code, message })}}`;
}

export function fromEnvelope({ params }: Message, field: (typeof ENVELOPE)[number]): unknown {
  return at(params, "_meta", PREFIX + field);
}

/** The protocol's version, if a request is of the generation that states it. */
export function versionOf(request: Message): string | undefined {
  return textOrNone(fromEnvelope(request, "protocolVersion"));
}

/** The `params` of a request of the proxy's own, made in the name of the one that it serves. */
export function onBehalfOf(request: Message, params: Fields): Fields {
  if (versionOf(request) === undefined) return params;
  const envelope = ENVELOPE.map((field) => [PREFIX + field, fromEnvelope(request, field)]);
  return { ...params, _meta: Object.fromEntries(envelope) as Fields };
}

export function isToolCall(message: Message): boolean {
  const { method, params } = message;
  return method === "tools/call" && isRequest(message) && isPlain(params) && typeof params.name === "string";
}
