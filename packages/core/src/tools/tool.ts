import { check } from "../base/check.js";
import { ConfigError } from "../base/errors.js";
import { isPlainObject } from "../base/values.js";
import type { GuardState } from "../call/guard-state.js";
import type { CallResult, GuardedTool, Invocation } from "../call/invocation.js";
import { toolName } from "../call/options.js";
import { writeTool, type WriteTool } from "../call/tool.js";
import { type Hints, type Kind, kindOf } from "../rules/kinds/kind.js";
import { hasWritingVerb } from "../rules/kinds/names.js";
import { callWrite } from "../write/perform.js";
import { command } from "./command.js";
import { callFree, type FreeTool } from "./read.js";

/** A tool of the kind that its policy states. With none, each call has the kind that the evidence gives. */
export function toolFor(guard: GuardState, name: string, policy: unknown, hints?: Hints): GuardedTool {
  check(toolName, name, "tool name");
  const free = (
    kind: Exclude<Kind, "write">,
    invocation: Invocation,
    kindBy?: FreeTool["kindBy"],
  ): Promise<CallResult> =>
    callFree({ guard, name, kind, kindBy }, invocation, kind === "command" ? command : undefined);
  guard.hasRead ||= policy === "read" || (policy === undefined && kindOf({ name, hints }).kind === "read");

  if (policy === "read" || policy === "command")
    return ((invocation) => free(policy, invocation)) as GuardedTool;
  if (policy !== undefined) {
    if (policy !== "write" && !isPlainObject(policy)) {
      const message = `The policy for ${name} must be "read", "command", "write", "skip" or an object of write options.`;
      throw new ConfigError(message, { tool: name });
    }
    const { name: keyed = name, ...options } = policy === "write" ? {} : policy;
    const tool = writeTool(guard, keyed, options);
    return ((invocation) => callWrite(tool, invocation)) as GuardedTool;
  }

  // The guard's `defaults` are checked now, whatever the calls turn out to be.
  const byDefault = writeTool(guard, name, undefined, hasWritingVerb(name) ? "default" : "neutral");
  const writes = new Map<WriteTool["kindBy"], WriteTool>([["default", byDefault]]);
  return ((invocation) => {
    const { kind, by } = guard.caught.has(name)
      ? ({ kind: "write", by: "caught" } as const)
      : kindOf({ name, args: invocation.args[0], hints });
    if (kind !== "write") return free(kind, invocation, by);
    const tool = writes.get(by) ?? { ...byDefault, kindBy: by };
    writes.set(by, tool);
    return callWrite(tool, invocation);
  }) as GuardedTool;
}
