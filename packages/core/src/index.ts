export { currentOperation, type CurrentOperation } from "./engine/context.js";
export { createGuard } from "./engine/guard.js";
export type {
  Guard,
  GuardOptions,
  Reconciled,
  Resolution,
  RunRef,
  RunsQuery,
  WriteOptions,
} from "./engine/types.js";
export {
  AlreadyDoneError,
  ConfigError,
  IdentityConflictError,
  IdentityResolutionError,
  InProgressError,
  NoEffectError,
  NoRunError,
  NotUnresolvedError,
  OncewardError,
  OutcomeUnknownError,
  RunNotFoundError,
  StoreError,
  UnstableRequestError,
} from "./errors.js";
export type { Provider } from "./providers/provider.js";
export { formatReport } from "./report/format.js";
export type * from "./report/types.js";
export type { Store } from "./stores/store.js";
