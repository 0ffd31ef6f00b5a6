import type { RunInfo } from "../formats/report.js";
import type { Callee } from "../identity/hidden.js";

/** One call of a tool, as an adapter or a plain wrapper hands it to the engine. */
export interface Invocation<Result = unknown> {
  /** What the trace and the policy's callbacks get. */
  args: unknown[];
  /** What identity is made from, where that differs: see `parseExact`. */
  exactArgs?: unknown[] | undefined;
  /** What the policy's `identity` gets, where that differs again: parsed by a schema, yet exact. */
  identityArgs?: unknown[] | undefined;
  /** What `reconcile` and `stillApplies` get, where that differs: `args` with a framework's context. */
  callbackArgs?: unknown[] | undefined;
  body(): Result | PromiseLike<Result>;
  /** What `body` calls, so that two functions under one name are not taken for one. */
  callee?: Callee | undefined;
  /** The run, where no `guard.run` encloses the call. */
  run?: FoundRun | undefined;
  /** Fills in a missing thread. */
  thread?: string | undefined;
  callId?: string | undefined;
  /** With `callId`, this recognises the same call. */
  messageId?: string | undefined;
  /** Present if a model made the call, and so can be asked about it. `{}` says no more than that. */
  model?: ModelCall | undefined;
  /** The body only relays the call to another process, as an MCP client does, so its effects are out of sight. */
  remote?: boolean | undefined;
  /** The caller's own name for the operation, in all of its runs. `field`: the argument that holds it, if one does. */
  key?: { name: string; field?: string | undefined } | undefined;
  /** Aborts when the caller stops waiting. The attempt is then unknown until its body ends. */
  signal?: AbortSignal | undefined;
  reader?: ResultReader<Result> | undefined;
  /** Called before the body's own outcome is handed back, if it is unknown and the model needs this advice. */
  onUnknown?: ((advice: string) => void) | undefined;
}

/** Where in its conversation a model made a call. */
export interface ModelCall {
  /**
   * Any value that is the same (`===`) for the calls of one message and differs between messages, such as the message
   * itself. Default: `messageId`. With neither, or with `null`, calls that overlap in time are taken to be one message's.
   */
  message?: unknown;
  /**
   * The ids of the tool calls in the messages before this call's own, where the framework shows them. With these, a
   * run that resumes from a checkpoint goes on counting its repeats. It is not called for a read.
   */
  earlierCalls?: (() => readonly string[]) | undefined;
  /** `earlierCalls` gives only some of them, so the delivery's own calls count as well. */
  partial?: boolean | undefined;
  /** What the application gave the framework for its tools, such as the user. It is no part of the identity. */
  context?: unknown;
}

export interface FoundRun extends RunInfo {
  /** The id is unique only within its thread, as a message's id is. */
  withinThread?: boolean;
}

/** How a framework's results and errors are to be read. */
export interface ResultReader<Result = unknown> {
  /** Without it, a result is its own value. */
  result?(result: Result): ToolResult;
  /**
   * `"paused"`: an interrupt. `"invalid"`: the arguments failed validation, so the tool never began.
   * `"abandoned"`: the framework gave up on a body that runs on out of sight.
   */
  error?(error: unknown): "paused" | "invalid" | "abandoned" | undefined;
}

export interface ToolResult {
  /** The bare value, for the trace, the policy's callbacks and a replay. */
  value: unknown;
  /** Whatever else the adapter needs for a replay. It is stored with the value. */
  extra?: unknown;
  /** The framework marks this result as an error, so it counts as thrown. */
  isError?: boolean;
}

/** How a call ended, unless it threw: the body's own error, a refusal, or another `OncewardError`. */
export type CallResult<Result = unknown> =
  | { ran: true; result: Result }
  | {
      ran: false;
      value: unknown;
      /** Absent if the value came from `reconcile` or `resolve`. */
      extra?: unknown;
      /** What a model is to read with the result, if it asked anew for something that is already done. */
      note?: string | undefined;
      /** That note is the line, which tells the model how to make another. It must reach the model. */
      line?: boolean | undefined;
    };

/** A tool whose options have been checked. */
export type GuardedTool = <Result>(invocation: Invocation<Result>) => Promise<CallResult<Result>>;

export const unguarded: GuardedTool = async (invocation) => ({ ran: true, result: await invocation.body() });
