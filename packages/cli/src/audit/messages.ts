// The shapes in which libraries save a message, each read as the same few steps.

export type Fields = Record<string, unknown>;

export interface CallStep {
  type: "call";
  id: string | undefined;
  tool: string;
  /** JSON text, or the value itself. */
  args: unknown;
  /** The MCP server or the namespace, which tells two tools of one name apart. */
  origin?: string | undefined;
  /** The framework could not parse it, so it never ran. */
  invalid?: boolean;
}

export interface Answer {
  type: "answer";
  id: string | undefined;
  tool: string | undefined;
  content: unknown;
  /** What the message says of itself, beside its content. */
  status: "error" | "open" | undefined;
}

export type Step = { type: "turn" } | CallStep | Answer;

export const UNNAMED = "(unnamed)";

const ROLES = new Map(
  Object.entries({
    user: "user",
    human: "user",
    assistant: "assistant",
    ai: "assistant",
    tool: "tool",
    function: "tool",
    system: "other",
    developer: "other",
    remove: "other",
  }),
);

// Responses items that are no call of the user's own tools. They are named, since a log's own records
// may have a type such as "llm_call" and hold the conversation.
const OTHER_ITEM =
  /^(reasoning|item_reference|additional_tools|compaction(_trigger)?|program(_output)?|mcp_\w+)$/;
const BUILT_IN_TOOL =
  /^(apply_patch|code_interpreter|computer|(file|tool|web)_search|hosted_tool|image_generation|(local_)?shell)_/;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An id or a name, which people's own logs may hold as a number. */
export function nameOf(value: unknown): string | undefined {
  // An integer too long for a double is parsed to an object, which prints its digits.
  const long = isFields(value) && Symbol.toPrimitive in value;
  if (typeof value === "number" || long) return `${value as number}`;
  return typeof value === "string" && value !== "" ? value : undefined;
}

function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

function listOf(value: unknown): Fields[] {
  return (Array.isArray(value) ? value : [value]).filter(isFields);
}

/** What a message does, in order; `undefined` if the value is no message. */
export function stepsOf(value: unknown): Step[] | undefined {
  if (!isFields(value)) return undefined;
  const { role, message } = unwrap(value);
  if (role === "tool") return [answerOf(message, message["tool_call_id"], message["content"])];
  if (role === "assistant") return callsOf(message);
  if (role === "user") return userStepsOf(message);
  return role === "other" ? [] : itemStepsOf(value);
}

/** LangChain names the role by class or by `type`, and may put the fields under `kwargs` or `data`. */
function unwrap(value: Fields): { role: string | undefined; message: Fields } {
  const { id, type, kwargs, data } = value;
  const dumped = type === "constructor" && Array.isArray(id);
  const message = dumped ? fieldsOf(kwargs) : isFields(data) && "content" in data ? data : value;
  const label: unknown = message["role"] ?? (dumped ? id.at(-1) : type);
  const role = typeof label === "string" ? roleOf(label, message) : undefined;
  // A tool's definition has the type "function" too, and a record about a user may have their role.
  const speaks = ["content", "tool_calls", "function_call", "tool_call_id"].some((field) => field in message);
  const bare =
    role === "assistant" && Object.values(message).every((field) => !field || typeof field !== "object");
  return { role: speaks || bare || dumped ? role : undefined, message };
}

function roleOf(label: string, message: Fields): string | undefined {
  const role = ROLES.get(
    label
      .trim()
      .toLowerCase()
      .replace(/message(chunk)?$/, ""),
  );
  if (role !== undefined || !("role" in message)) return role;
  // Logs have their own words for a role, such as "agent" or "observation".
  if (message["tool_call_id"]) return "tool";
  return listOf(message["tool_calls"]).length > 0 ? "assistant" : undefined;
}

function userStepsOf(message: Fields): Step[] {
  // LangChain's summary of earlier messages arrives in the middle of a turn, in the user's name.
  if (fieldsOf(message["additional_kwargs"])["lc_source"] === "summarization") return [];
  const results = blocksOf(message, "tool_result");
  if (results.length === 0) return [{ type: "turn" }];
  return results.map((block) => answerOf(block, block["tool_use_id"], block["content"]));
}

/** LangChain keeps one call in up to three places, so only the first place that has any is read. */
function callsOf(message: Fields): CallStep[] {
  const invalid = listOf(message["invalid_tool_calls"]).map((call) => ({ ...callOf(call), invalid: true }));
  const parsed = [...listOf(message["tool_calls"]).map(callOf), ...invalid];
  if (parsed.length > 0) return parsed;
  const raw = fieldsOf(message["additional_kwargs"]);
  const places = [
    listOf(raw["tool_calls"]),
    listOf(message["function_call"] ?? raw["function_call"]),
    blocksOf(message, "tool_use", "tool_call", "function_call"),
  ];
  return places.find((calls) => calls.length > 0)?.map(callOf) ?? [];
}

function blocksOf(message: Fields, ...types: unknown[]): Fields[] {
  return listOf(message["content"]).filter((block) => types.includes(block["type"]));
}

function itemStepsOf(item: Fields): Step[] | undefined {
  switch (item["type"]) {
    case "function_call":
    case "custom_tool_call":
      return [callOf(item)];
    case "function_call_output":
    case "function_call_result":
    case "custom_tool_call_output":
      return [answerOf(item, item["call_id"] ?? item["callId"], item["output"])];
    case "mcp_call": {
      const content = item["error"] || item["output"];
      return content == null ? [callOf(item)] : [callOf(item), answerOf(item, item["id"], content)];
    }
    default:
      return [OTHER_ITEM, BUILT_IN_TOOL].some((types) => types.test(nameOf(item["type"]) ?? ""))
        ? []
        : undefined;
  }
}

function callOf(call: Fields): CallStep {
  const body = fieldsOf(call["function"] ?? call["custom"] ?? call);
  return {
    type: "call",
    id: nameOf(call["call_id"] ?? call["callId"] ?? call["id"]),
    tool: nameOf(body["name"]) ?? UNNAMED,
    args: body["arguments"] ?? body["args"] ?? body["input"],
    origin: nameOf(call["server_label"] ?? call["namespace"]),
  };
}

function answerOf(message: Fields, id: unknown, content: unknown): Answer {
  const { status, is_error: flagged, error, name } = message;
  const failed = status === "error" || status === "failed" || flagged === true || Boolean(error);
  const open = status === "incomplete" || status === "in_progress";
  return {
    type: "answer",
    id: nameOf(id),
    tool: nameOf(name),
    content: content || error || content,
    status: failed ? "error" : open ? "open" : undefined,
  };
}
