// What the console's server and its app say to each other.
import type { Execution, RunInfo, Safety } from "#core";
import type { OperationView, ToolTally } from "../html/model.js";
import type { FilterName, Menu, Slice } from "../html/rows.js";

export interface ConsoleView {
  kind: "console";
  store: string;
  namespace: string;
  readOnly: boolean;
}

/** The body of every answer that is no success. */
export interface Problem {
  /** `"no-store"`: nothing has created the store yet. `"store"`: it cannot be read. */
  cause: "no-store" | "store" | "request";
  message: string;
}

export interface RunRow {
  run: RunInfo;
  /** The run's tenant, fit to show. */
  tenant: string | undefined;
  safety: Safety;
  execution: Execution;
  startedAt: number;
  tools: ToolTally[];
}

export interface Coverage {
  /** How many runs have been read. */
  runs: number;
  /** When the last full reading of the store began; absent until one has ended. */
  readAt?: number;
  /** The store holds more runs than the console keeps. */
  cut?: boolean;
  /** Why the last full reading stopped early. */
  problem?: string;
}

export interface RunsView {
  coverage: Coverage;
  /** Newest first. */
  runs: Slice<RunRow>;
  menus: Record<FilterName, Menu>;
  /** These three are of every run that matches. */
  verdicts: Menu;
  tools: ToolTally[];
  chart: Chart;
}

export interface Chart {
  stepMs: number;
  /** Oldest first. A run counts where it started. */
  bars: { at: number; prevented: number; open: number }[];
}

export interface QueueView {
  /** Oldest first. */
  unknown: Slice<QueueEntry>;
  menus: Record<"tool" | "tenant", Menu>;
  /** What this console has settled, newest first. */
  settled: QueueEntry[];
}

export interface QueueEntry {
  key: string;
  tool: string;
  run: RunInfo;
  args: string;
  since: string;
  /** Absent if its run's trace has lost it. */
  operation: OperationView | undefined;
}
