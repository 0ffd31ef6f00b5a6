/**
 * What the engine asks of a store. A driver holds no policy and never looks inside a value or an event.
 *
 * Ids, versions, tenants and threads are short ASCII digests. Values and events are JSON text.
 * Every time is in milliseconds on the store's own clock. A driver rejects with `StoreError`, and never hangs.
 */
export interface Driver {
  /** The one atomic step. It is durable when it resolves. */
  step(namespace: string, step: Step): Promise<StepResult>;
  /** A run's events in the order of their appends, or only those after a `cursor`; none if there is no such run. */
  trace(namespace: string, run: string, cursor?: number): Promise<TracePage>;
  /** For each run, a short text that changes whenever its trace does; empty if there is no such run. */
  revisions(namespace: string, runs: string[]): Promise<string[]>;
  /** Newest first, by `(startedAt, id)`. */
  runs(namespace: string, query: RunQuery): Promise<RunHead[]>;
  /** Rows that were put without `keepMs`, in order of id, starting after `after`. */
  openRows(
    namespace: string,
    after: string | undefined,
    limit: number,
  ): Promise<{ rows: Row[]; now: number }>;
  /** Up to `limit` rows and `limit` runs whose time is up, longest overdue first. Nothing goes by itself. */
  due(namespace: string, limit: number): Promise<{ rows: Row[]; runs: RunHead[]; now: number }>;
  /** Deletes those of the rows and runs that are still due, each run with its trace. */
  expire(namespace: string, ids: { rows: string[]; runs: string[] }): Promise<void>;
  /** Deletes every row, run and trace of a tenant. */
  purge(namespace: string, tenant: string): Promise<void>;
  /**
   * Gives a page of rows the values that `change` returns, unless they have been put meanwhile. Their versions and times
   * stay. Answers with where to go on from, or `undefined` at the end, which is at once unless the store has had format 1.
   */
  rewrite?: (
    namespace: string,
    from: string | undefined,
    change: (row: Row) => string | undefined,
  ) => Promise<string | undefined>;
  close(): Promise<void>;
}

export interface Step {
  /** Applied together if every `expect` holds, else not at all. Ids are distinct. */
  puts: Put[];
  /** Further rows to answer with. */
  reads: string[];
  /** Applied in order. One run may appear more than once. */
  appends: Append[];
}

export interface StepResult {
  /** True also for a step without puts. */
  applied: boolean;
  /** The rows of `reads` that exist, as the step found them; and, if it was not applied, those of `puts`. */
  rows: Row[];
  now: number;
}

export interface Put {
  id: string;
  /** The version that the row must have; `undefined` if it must not exist. */
  expect: string | undefined;
  /** Unique to this put, so a version never comes back. */
  version: string;
  value: string;
  /** Empty for no tenant. A row's tenant never changes. */
  tenant: string;
  /** The row is due this long from now. Without it the row is open, and never due. */
  keepMs: number | undefined;
}

export interface Row {
  id: string;
  version: string;
  value: string;
  tenant: string;
  /** When it was last put. */
  updatedAt: number;
}

export interface Append {
  /** The first append creates the run. */
  run: string;
  /** Empty for no tenant. A run's tenant never changes. */
  tenant: string;
  /** Empty for none. The first one that is not empty stays. */
  thread: string;
  /** The run's `startedAt`, if this append creates it. */
  at: number;
  /** May be empty, to put off the run's due time. An empty append creates no run. */
  events: string[];
  /** The run is due no sooner than this long from now. Its due time never moves back. */
  keepMs: number;
  /** True: only if the step's puts are applied. */
  conditional: boolean;
}

export interface TracePage {
  events: string[];
  /** Where to read on from, at a cost that does not grow with the trace. One less gives the last event again. */
  cursor: number;
}

export interface RunHead {
  id: string;
  tenant: string;
  startedAt: number;
}

export interface RunQuery {
  /** Bounds on `startedAt`, both inclusive. */
  since?: number | undefined;
  until?: number | undefined;
  tenant?: string | undefined;
  thread?: string | undefined;
  /** Only runs that come after this one in the listing. */
  after?: { startedAt: number; id: string } | undefined;
  limit: number;
}
