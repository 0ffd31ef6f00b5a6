import { digestOf } from "../base/hash.js";
import type { RunInfo } from "./report.js";
import type { TraceEvent } from "./events.js";

/** A run as a store knows it: by digests, so that any text can be an id. */
export interface RunHandle {
  run: string;
  tenant: string;
  thread: string;
}

/** An event on its way to a run's trace. Its time is still on this process's clock. */
export interface Entry {
  target: RunHandle;
  event: TraceEvent;
  /** The trace is kept at least this long. */
  keepMs: number;
}

export function runHandle({ id, tenant, thread }: RunInfo): RunHandle {
  return { run: digestOf("run", tenant, id), tenant: handleOf(tenant), thread: handleOf(thread) };
}

export function handleOf(name: string | undefined): string {
  return name === undefined ? "" : digestOf(name);
}
