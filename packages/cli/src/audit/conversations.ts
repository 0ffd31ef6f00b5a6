// Finds the conversations in a file's JSON values, wherever they are kept.
import { isFields, nameOf, stepsOf, type Fields, type Step } from "./messages.js";
import { tryParse, type Broken, type JsonRecord } from "./records.js";

export interface Conversation {
  /** Its own id, if it has one. */
  id: string | undefined;
  /** The line on which its record starts. */
  line: number;
  /** Where it is in that record, such as `[3].messages`. */
  path: string;
  /** The steps of each message. */
  messages: Step[][];
  /** How many of its entries could not be read as a message. */
  unread: number;
}

/** A record in which there is no conversation. */
export interface Skipped {
  skipped: number;
}

type Place = Pick<Conversation, "id" | "line" | "path">;

const THREAD_FIELDS = [
  "conversation_id",
  "conversationId",
  "thread_id",
  "threadId",
  "session_id",
  "sessionId",
];
/** Far deeper than any log nests its messages, and far from the end of the stack. */
const MAX_DEPTH = 64;
/** How much text of a log with a message on each line is held, while its conversations may go on. */
const MAX_OPEN_SIZE = 8 * 1024 * 1024;

export async function* readConversations(
  records: AsyncIterable<JsonRecord | Broken>,
): AsyncGenerator<Conversation | Broken | Skipped> {
  const log = new MessageLog();
  for await (const record of records) {
    if ("problem" in record) {
      log.miss();
      yield record;
      continue;
    }
    const { line, value, size } = record;
    const place = { id: undefined, line, path: "" };
    if (log.add(value, place, size)) {
      yield* log.drain(MAX_OPEN_SIZE);
      continue;
    }
    const found = [...find(value, place, 0)];
    yield* found.length > 0 ? found : [{ skipped: line }];
  }
  yield* log.end();
}

function* find(value: unknown, place: Place, depth: number): Generator<Conversation> {
  if (depth > MAX_DEPTH) return;
  if (typeof value === "string") {
    // A database column exports its list as text.
    if (/^\s*\[\s*\{/.test(value)) yield* find(tryParse(value), place, depth + 1);
  } else if (Array.isArray(value)) {
    if (value.some((entry) => stepsOf(entry))) return yield* gather(value, place);
    for (const [index, entry] of value.entries()) {
      yield* find(entry, { ...place, path: `${place.path}[${index}]` }, depth + 1);
    }
  } else if (isFields(value) && !stepsOf(value)) {
    const id = threadOf(value) ?? nameOf(value["id"]) ?? place.id;
    for (const [key, entry] of Object.entries(joinExchange(value))) {
      yield* find(entry, { id, line: place.line, path: `${place.path}.${key}` }, depth + 1);
    }
  }
}

/** A request to the Responses API and its response are one conversation. */
function joinExchange(record: Fields): Fields {
  const { input, output, ...rest } = record;
  if (!Array.isArray(input) || !Array.isArray(output)) return record;
  const continues = output.every((item) => stepsOf(item)?.every((step) => step.type !== "turn"));
  return continues ? { ...rest, input: input.concat(output) } : record;
}

function gather(entries: unknown[], place: Place): Generator<Conversation> {
  const log = new MessageLog();
  for (const entry of entries) if (entry !== null && !log.add(entry, place, 0)) log.miss();
  return log.end();
}

function threadOf(fields: Fields): string | undefined {
  return nameOf(fields[THREAD_FIELDS.find((field) => fields[field] != null) ?? "thread_id"]);
}

/** Messages in order, which are one conversation unless they name different ones. */
class MessageLog {
  readonly #open = new Map<
    string | undefined,
    { conversation: Conversation; size: number; missed: number }
  >();
  #thread: string | undefined;
  #size = 0;
  #missed = 0;
  #missedBeforeLast = 0;

  /** Returns false if the value is no message. */
  add(value: unknown, place: Place, size: number): boolean {
    const steps = stepsOf(value);
    if (!steps || !isFields(value)) return false;
    const thread = threadOf(value) ?? this.#thread;
    // Opening messages that name no conversation belong to the first that is named.
    const open = this.#open.get(thread) ??
      this.#open.get(undefined) ?? {
        conversation: { ...place, messages: [], unread: 0 },
        size: 0,
        missed: this.#missedBeforeLast,
      };
    if (thread !== undefined) this.#open.delete(undefined);
    this.#open.set(thread, open);
    open.conversation.id = thread ?? place.id;
    open.conversation.messages.push(steps);
    open.size += size;
    this.#size += size;
    this.#thread = thread;
    this.#missedBeforeLast = this.#missed;
    return true;
  }

  /** An unreadable entry may have belonged to any conversation that is open, or to the next. */
  miss(): void {
    this.#missed += 1;
  }

  /** Gives up the oldest conversations, but for the one in progress, until no more than `size` is held. */
  *drain(size: number): Generator<Conversation> {
    for (const [thread, open] of this.#open) {
      if (this.#size <= size) return;
      if (thread === this.#thread && size >= 0) continue;
      this.#open.delete(thread);
      this.#size -= open.size;
      yield { ...open.conversation, unread: this.#missed - open.missed };
    }
  }

  end(): Generator<Conversation> {
    return this.drain(-1);
  }
}
