import { parseCallbackConfigArg } from "@langchain/core/callbacks/manager";
import { Runnable } from "@langchain/core/runnables";
import {
  DynamicStructuredTool,
  DynamicTool,
  StructuredTool,
  Tool,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { isObject } from "#kit";
import type { AnyTool } from "./types.js";

type Members = Record<PropertyKey, unknown>;
type Method = (...args: unknown[]) => unknown;

/** One use of `invoke`, or of the deprecated `call`. */
export interface Request {
  input: unknown;
  config: ToolRunnableConfig | undefined;
  /** Makes the same use of the real tool. `tap` is used where the tool's function can be reached. */
  proceed(config: ToolRunnableConfig | undefined, tap?: Tap): Promise<unknown>;
}

export interface Tap {
  /** Calls the tool's function, with this config or another. */
  around(
    config: ToolRunnableConfig | undefined,
    call: (config: ToolRunnableConfig | undefined) => unknown,
  ): unknown;
  onReturn(value: unknown): void;
}

/** `batch`, `stream`, `withRetry`, `pipe` and their kin, which end in `this.invoke`. */
const COMPOSERS = Object.getOwnPropertyNames(Runnable.prototype).filter(
  (name) => name !== "constructor" && name !== "getName",
);
const STOCK_CLASSES = { StructuredTool, Tool, DynamicTool, DynamicStructuredTool };

/**
 * The tool, with every way of calling it led through `handle`. Only a proxy keeps its class, private fields and
 * schema without adding a span or parsing the arguments twice.
 */
export function intercept(
  tool: AnyTool,
  handle: (request: Request) => Promise<unknown>,
  marks: Members,
): AnyTool {
  const entry =
    (method: "invoke" | "call") =>
    (input: unknown, config?: ToolRunnableConfig, ...rest: unknown[]): Promise<unknown> =>
      handle({
        input,
        config: method === "call" ? parseCallbackConfigArg(config) : config,
        proceed: async (patched, tap) =>
          Reflect.apply(Reflect.get(tool, method) as Method, tap ? tapped(tool, tap) : tool, [
            input,
            patched,
            ...rest,
          ]),
      });
  // The composers of `asTool()` go straight to the runnable inside it, so it gets the general ones.
  const source = Runnable.isRunnable(Reflect.get(tool, "bound")) ? Runnable.prototype : tool;
  return overlay(tool, {
    ...pick(source, COMPOSERS),
    ...marks,
    invoke: entry("invoke"),
    ...(tool.call && { call: entry("call") }),
  });
}

/** LangChain turns a result into text before `invoke` returns, and a policy is typed from the result itself. */
function tapped(tool: AnyTool, tap: Tap): AnyTool {
  // An override may use private fields, which need the real tool as `this`.
  if (!isStock(tool, "invoke") || !isStock(tool, "call")) return tool;
  const tell = (value: unknown): unknown => (tap.onReturn(value), value);
  async function* relay(generator: AsyncGenerator): AsyncGenerator {
    return tell(yield* generator);
  }
  return overlay(tool, {
    ...pick(tool, ["call"]),
    async _call(input: unknown, runManager: unknown, config?: ToolRunnableConfig): Promise<unknown> {
      const value: unknown = await tap.around(config, (given) =>
        Reflect.apply(Reflect.get(tool, "_call") as Method, tool, [input, runManager, given]),
      );
      return isAsyncGenerator(value) ? relay(value) : tell(value);
    },
  });
}

/** Matched by name as well, since a CommonJS application has its own copy of these classes. */
function isStock(tool: object, method: string): boolean {
  let owner: object | null = tool;
  while (owner && !Object.hasOwn(owner, method)) owner = Reflect.getPrototypeOf(owner);
  if (!owner || owner === tool) return false;
  const { constructor } = owner;
  return Object.entries(STOCK_CLASSES).some(
    ([name, stock]) => constructor === stock || constructor.name === name,
  );
}

function isAsyncGenerator(value: unknown): value is AsyncGenerator {
  return isObject(value) && Symbol.asyncIterator in value && typeof value.next === "function";
}

function pick(source: object, names: readonly string[]): Members {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(source, name)]));
}

/** `members` run with the proxy as `this`. All else runs on the real tool, where its private fields are. */
function overlay(tool: AnyTool, members: Members): AnyTool {
  return new Proxy(tool, {
    get(target, key) {
      if (Object.hasOwn(members, key)) return members[key];
      const value: unknown = Reflect.get(target, key);
      const isMethod = typeof value === "function" && key !== "constructor" && !Object.hasOwn(target, key);
      return isMethod ? (value as Method).bind(target) : value;
    },
    set(target, key, value: unknown) {
      // A patch of `invoke` calls the guarded one, so it must not land on the tool that the guarded one calls.
      return Reflect.set(Object.hasOwn(members, key) ? members : target, key, value);
    },
  });
}
