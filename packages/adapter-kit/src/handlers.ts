import { ConfigError, definePolicy, type Guard, type GuardedTool, messageOf, unguarded } from "#core";
import { type Arguments, argumentsOf } from "./arguments.js";
import type { Issue, Schema } from "./handler-types.js";
import { forModel, isFatal } from "./answers.js";
import { isObject } from "./values.js";

/** A tool call of any API. */
export interface Call {
  id: string;
  name: string;
  namespace?: string | undefined;
  /** JSON, or a custom tool's free text. */
  input: string;
  custom: boolean;
  /** The model ran out of tokens while writing it. */
  cutOff?: boolean;
  messageId?: string | undefined;
  /** The model's message, where it has no id. */
  message?: unknown;
  /** Called if the model gets anything but the handler's result or a replay of it. */
  onError?: (() => void) | undefined;
}

interface Entry {
  handler: (args: unknown, context: unknown) => unknown;
  /** The handler as it was given. */
  code: unknown;
  schema: Schema | undefined;
  guarded: GuardedTool;
}

export type Registry = ReadonlyMap<string, Entry>;

const FIELDS = ["handler", "schema", "policy"];
/** Enough to correct a call, without flooding the model when every item of a long list is wrong. */
const MAX_ISSUES = 5;

export function register(guard: Guard, handlers: unknown): Registry {
  if (!isObject(handlers) || Array.isArray(handlers)) {
    throw new ConfigError(
      "createDispatcher takes an object: { name: handler or { handler, schema?, policy? } }.",
    );
  }
  return new Map(Object.entries(handlers).map(([name, given]) => [name, entryOf(guard, name, given)]));
}

function entryOf(guard: Guard, tool: string, given: unknown): Entry {
  const fields = typeof given === "function" ? { handler: given } : given;
  if (!isObject(fields) || typeof fields.handler !== "function") {
    throw new ConfigError(`${tool} needs a function, or { handler, schema?, policy? }.`, { tool });
  }
  const stray = Object.keys(fields).find((key) => !FIELDS.includes(key));
  if (stray !== undefined) {
    const fix = "It takes handler, schema and policy; write options go inside policy.";
    throw new ConfigError(`${tool} has an unknown field "${stray}". ${fix}`, { tool });
  }
  const schema = fields.schema as Partial<Schema> | null | undefined;
  if (schema !== undefined && typeof schema?.["~standard"]?.validate !== "function") {
    const fix = "Give a zod schema or another Standard Schema; a JSON Schema cannot check anything.";
    throw new ConfigError(`The schema of ${tool} has no validator. ${fix}`, { tool });
  }
  return {
    handler: (fields.handler as Entry["handler"]).bind(fields),
    code: fields.handler,
    schema: schema as Schema | undefined,
    guarded: definePolicy(guard, tool, fields.policy) ?? unguarded,
  };
}

/** What the model gets for one call. Throws only what a model can do nothing about. */
export async function answer(
  registry: Registry,
  call: Call,
  context: unknown,
  note: (value: unknown, text: string) => unknown,
): Promise<unknown> {
  const failed = (text: string): string => (call.onError?.(), text);
  const entry = (call.namespace && registry.get(`${call.namespace}.${call.name}`)) || registry.get(call.name);
  if (!entry) {
    const names = [...registry.keys()].join(", ");
    const next = names ? `Use one of: ${names}.` : "Answer without tools.";
    return failed(`There is no tool named ${JSON.stringify(call.name)}, so nothing ran. ${next}`);
  }
  const given = await readArguments(call, entry.schema);
  if (typeof given === "string") return failed(`${call.name} did not run: ${given}`);

  let advice: string | undefined;
  const called = entry.guarded({
    ...given,
    body: () => entry.handler(given.args[0], context),
    callId: call.id,
    messageId: call.messageId,
    model: { message: call.message, context },
    callee: { code: entry.code },
    onUnknown: (given) => (advice = given),
  });
  called.catch(() => call.onError?.());
  try {
    return await forModel(called, note);
  } catch (error) {
    if (isFatal(error)) throw error;
    const told = `${call.name} ended with an error: ${messageOf(error)}`;
    return advice ? `${told}\n${advice}` : told;
  }
}

/** The arguments, or what is wrong with them. */
async function readArguments(call: Call, schema: Schema | undefined): Promise<Arguments | string> {
  if (call.cutOff) return "the call was cut off. Send it again in full.";
  // Some servers send no text for a tool without parameters. Only a schema can tell that from a lost argument.
  const text = !call.custom && schema && call.input.trim() === "" ? "{}" : call.input;
  let value: unknown = text;
  try {
    if (!call.custom) value = JSON.parse(text);
  } catch (error) {
    return `its arguments are not valid JSON (${messageOf(error)}). Call it again with valid JSON.`;
  }
  if (schema) {
    const checked = await validate(schema, value);
    if (checked.issues) {
      return `its arguments are invalid (${describe(checked.issues)}). Correct them and call it again.`;
    }
    value = checked.value;
  }
  return call.custom ? { args: [value], exactArgs: [text], identityArgs: [value] } : argumentsOf(value, text);
}

async function validate(
  schema: Schema,
  value: unknown,
): Promise<Awaited<ReturnType<Schema["~standard"]["validate"]>>> {
  try {
    return await schema["~standard"].validate(value);
  } catch (error) {
    // A transform that throws, such as `new URL`, has also found a bad argument.
    if (isFatal(error)) throw error;
    return { issues: [{ message: messageOf(error) }] };
  }
}

function describe(issues: readonly Issue[]): string {
  const shown = issues.slice(0, MAX_ISSUES).map(({ path = [], message }) => {
    const field = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
    return field ? `${field}: ${message}` : message;
  });
  if (issues.length > MAX_ISSUES) shown.push(`and ${issues.length - MAX_ISSUES} more`);
  return shown.join("; ");
}
