// What the adapters, the fault checks and the command line use of core. It is no entry point of the package.
export * from "./index.js";
export { isRefusal, messageOf } from "./base/errors.js";
export { type CommitTerms, context, withHook } from "./call/context.js";
export { openGuard, visitingOf } from "./guard/guard.js";
export type { Visit } from "./call/delivery.js";
export { type Caller, RECENT_MS } from "./rules/known.js";
export { Recent } from "./base/recent.js";
export { HOOK_NAMESPACE, type TestHook, type HookedAttempt, type HookedCall } from "./call/test-hook.js";
export type {
  CallResult,
  ResultReader,
  FoundRun,
  GuardedTool,
  Invocation,
  ToolResult,
} from "./call/invocation.js";
export { unguarded } from "./call/invocation.js";
export { alreadyDone, outcomeUnknown, NOT_AGAIN, NOTES } from "./call/messages.js";
export { callback, check, checkFunction, runId } from "./base/check.js";
export { MAX_TIMER_MS, onAbort, pause, within } from "./base/timing.js";
export { warn, warnOnce } from "./base/warn.js";
export * from "./frameworks/answers.js";
export { isFatal, warnIfFatal } from "./frameworks/fatal.js";
export { callInMastra } from "./frameworks/mastra.js";
export { callReadingEnding } from "./frameworks/returned.js";
export { definePolicy, matchPolicies } from "./guard/policy.js";
export type { Policy } from "./guard/types.js";
export { decodeResult, encodeResult } from "./formats/result.js";
export type { ArgPath } from "./call/types.js";
export type * as Evidence from "./findings/model.js";
export { isDropped, isLostRemotely } from "./rules/error-kind.js";
export { errorIn, outcomeOfError } from "./rules/result.js";
export { type Hints, kindOf, type KindOf } from "./rules/kinds/kind.js";
export { digitsOf, parseExact, withAllDigits } from "./identity/exact-json.js";
export { sha256 } from "./base/ids.js";
export { identify } from "./identity/identify.js";
export { deriveKey } from "./identity/key.js";
export type { RequestFault } from "./http/watcher.js";
export type { RunEvidence } from "./report/build.js";
export type { Driver } from "./stores/driver.js";
export { memoryDriver } from "./stores/memory.js";
export { storeFrom } from "./stores/resolve.js";
export { defineStore, sourceOf } from "./stores/store.js";
export { createRedactor, CUT, MASK } from "./redact/redact.js";
export { LIMITS } from "./base/limits.js";
export { stateFolders } from "./base/state-folder.js";
export { shared } from "./base/shared.js";
export { copyWith, hasMethod } from "./base/values.js";
