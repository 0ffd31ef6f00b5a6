const BRAND = Symbol.for("onceward.error");

export type ErrorCode =
  | "ALREADY_DONE"
  | "CONFIG"
  | "IDENTITY_CONFLICT"
  | "IDENTITY_RESOLUTION"
  | "IN_PROGRESS"
  | "NO_EFFECT"
  | "NO_RUN"
  | "NOT_UNRESOLVED"
  | "OUTCOME_UNKNOWN"
  | "POSSIBLE_REPEAT"
  | "RUN_NOT_FOUND"
  | "STORE"
  | "UNSTABLE_REQUEST";

interface ErrorContext {
  tool?: string | undefined;
  key?: string | undefined;
  cause?: unknown;
}

/** The base of every error that Onceward raises. */
export abstract class OncewardError extends Error {
  abstract readonly code: ErrorCode;
  /** The tool that was called, where there is one. */
  declare readonly tool?: string;
  /** The operation's key, where there is one. */
  declare readonly key?: string;

  constructor(message: string, { tool, key, cause }: ErrorContext = {}) {
    super(message, cause === undefined ? undefined : { cause });
    if (tool !== undefined) this.tool = tool;
    if (key !== undefined) this.key = key;
  }

  // Two installed copies have two sets of classes, so ours are matched by the name under the brand.
  // A user's subclass has no brand of its own, and is matched in the ordinary way.
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    if (this === OncewardError) return BRAND in value;
    if (!Object.hasOwn(this.prototype, BRAND))
      return Object.prototype.isPrototypeOf.call(this.prototype, value);
    return Reflect.get(value, BRAND) === Reflect.get(this.prototype, BRAND);
  }
}

/** An option, policy or argument of Onceward's own is wrong. */
export class ConfigError extends OncewardError {
  readonly code = "CONFIG";
}

/** A write was called outside any run. */
export class NoRunError extends OncewardError {
  readonly code = "NO_RUN";
}

/** The store holds no such run. */
export class RunNotFoundError extends OncewardError {
  readonly code = "RUN_NOT_FOUND";
}

/** `resolve` was given a key that is not an unknown operation's. */
export class NotUnresolvedError extends OncewardError {
  readonly code = "NOT_UNRESOLVED";
}

/** The store could not be opened, read or written. */
export class StoreError extends OncewardError {
  readonly code = "STORE";
}

/** The first call was still running after `waitMs`. */
export class InProgressError extends OncewardError {
  readonly code = "IN_PROGRESS";
}

/** The write may have happened, and nothing makes a repeat safe. */
export class OutcomeUnknownError extends OncewardError {
  readonly code = "OUTCOME_UNKNOWN";
}

/** A repeated call tried a request that differs from one that may have taken effect. */
export class UnstableRequestError extends OncewardError {
  readonly code = "UNSTABLE_REQUEST";
}

/** The call may repeat an earlier one, so it did not run. Sent again in a later message, it does. */
export class PossibleRepeatError extends OncewardError {
  readonly code = "POSSIBLE_REPEAT";
}

/** The write succeeded earlier, and its result was not kept. */
export class AlreadyDoneError extends OncewardError {
  readonly code = "ALREADY_DONE";
}

/** The same operation was called with other arguments. */
export class IdentityConflictError extends OncewardError {
  readonly code = "IDENTITY_CONFLICT";
  /** Dotted paths of the arguments that differ. */
  readonly fields: readonly string[];

  constructor(message: string, context: ErrorContext & { fields?: readonly string[] } = {}) {
    super(message, context);
    this.fields = context.fields ?? [];
  }
}

/** The call has no stable identity, so nothing ran. */
export class IdentityResolutionError extends OncewardError {
  readonly code = "IDENTITY_RESOLUTION";
  /** Where the trouble is, such as `identity.items.0`. */
  readonly path: string;

  constructor(message: string, context: ErrorContext & { path?: string } = {}) {
    super(message, context);
    this.path = context.path ?? "identity";
  }
}

/** Throw this from a tool, or give it as a `cause`, to say that the attempt changed nothing. */
export class NoEffectError extends OncewardError {
  readonly code = "NO_EFFECT";

  constructor(message = "The call had no effect.", options: { cause?: unknown } = {}) {
    super(message, options);
  }
}

// Named by key rather than by `constructor.name`, which a minifier changes.
for (const [name, { prototype }] of Object.entries({
  AlreadyDoneError,
  ConfigError,
  IdentityConflictError,
  IdentityResolutionError,
  InProgressError,
  NoEffectError,
  NoRunError,
  NotUnresolvedError,
  OutcomeUnknownError,
  PossibleRepeatError,
  RunNotFoundError,
  StoreError,
  UnstableRequestError,
})) {
  Object.defineProperties(prototype, {
    name: { value: name, writable: true, configurable: true },
    [BRAND]: { value: name },
  });
}

const REFUSALS: ReadonlySet<ErrorCode> = new Set([
  "ALREADY_DONE",
  "IDENTITY_CONFLICT",
  "IDENTITY_RESOLUTION",
  "OUTCOME_UNKNOWN",
  "POSSIBLE_REPEAT",
  "UNSTABLE_REQUEST",
]);

/** A refusal's message is written for the model, and an adapter hands it over as the tool's result. */
export function isRefusal(error: unknown): error is OncewardError {
  return error instanceof OncewardError && REFUSALS.has(error.code);
}

export function messageOf(error: unknown): string {
  try {
    const message: unknown = typeof error === "object" && error !== null && Reflect.get(error, "message");
    return typeof message === "string" ? message : String(error);
  } catch {
    return "an error that cannot be shown";
  }
}
