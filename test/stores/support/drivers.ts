import { onTestFinished, vi } from "vitest";
import type { Append, Driver, Put, Step } from "../../../packages/core/src/stores/driver.js";
import { storeFrom } from "../../../packages/core/src/stores/resolve.js";
import { sourceOf, type Store } from "../../../packages/core/src/stores/store.js";

export const HOUR = 3_600_000;

/** Opens a store's driver, and closes it when the test ends. */
export async function open(
  spec: Store | string,
  purpose: "use" | "migrate" | "existing" = "use",
): Promise<Driver> {
  const driver = await sourceOf(storeFrom(spec)).open(purpose);
  onTestFinished(() => driver.close());
  return driver;
}

export function put(id: string, fields: Partial<Put> = {}): Put {
  return { id, expect: undefined, version: "v1", value: "{}", tenant: "", keepMs: undefined, ...fields };
}

export function append(run: string, events: string[], fields: Partial<Append> = {}): Append {
  return { run, events, tenant: "", thread: "", at: 1000, keepMs: HOUR, conditional: false, ...fields };
}

export function step(parts: Partial<Step> = {}): Step {
  return { puts: [], reads: [], appends: [], ...parts };
}

/** Those of the ids that exist, sorted. */
export async function existing(driver: Driver, ids: string[], namespace = "app"): Promise<string[]> {
  return idsOf((await driver.step(namespace, step({ reads: ids }))).rows).sort();
}

export function idsOf(items: { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Collects the warnings that are emitted until the test ends, and keeps them out of its output. */
export function collectWarnings(): string[] {
  const messages: string[] = [];
  const spy = vi
    .spyOn(process, "emitWarning")
    .mockImplementation((warning) => void messages.push(String(warning)));
  onTestFinished(() => spy.mockRestore());
  return messages;
}
