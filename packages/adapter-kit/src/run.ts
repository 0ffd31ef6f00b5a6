import type { FoundRun } from "#core";
import { isObject } from "./values.js";

/** The run that an application named through its framework: an id, or `{ id, thread?, tenant? }`. */
export function runFrom(ref: unknown): FoundRun | undefined {
  const { id, thread, tenant } = isObject(ref) ? ref : { id: ref, thread: undefined, tenant: undefined };
  const runId = idOf(id);
  return runId === undefined ? undefined : { id: runId, thread: idOf(thread), tenant: idOf(tenant) };
}

export function idOf(value: unknown): string | undefined {
  return (typeof value === "string" && value !== "") || typeof value === "number" ? `${value}` : undefined;
}
