import { createGuard, type GuardOptions, type WriteOptions } from "onceward";
import { provider } from "onceward/providers";
import type { Check, Scenario } from "onceward/testing";
import { onTestFinished } from "vitest";
import { startService, type ServiceOptions } from "../support/service.js";

export function newGuard(options?: GuardOptions) {
  const guard = createGuard({ store: "memory:", ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** Calls once more after any error, as a model does. */
export function retrying<T>(call: () => Promise<T>): Promise<T> {
  return call().catch(() => call());
}

/** The ticket service, with a `reset` that notes how many tickets each scenario made. */
export async function ticketWorld(options?: ServiceOptions) {
  const service = await startService(options);
  const marks: number[] = [];
  const count = async () => (await service.tickets()).length;
  return {
    service,
    keyed: { effects: "http", providers: [provider({ baseUrl: service.url })] } satisfies WriteOptions,
    post: async (ticket: { title: string }) => {
      const response = await fetch(`${service.url}/tickets`, {
        method: "POST",
        body: JSON.stringify(ticket),
      });
      if (!response.ok) throw new Error(`The service answered ${response.status}`);
      return (await response.json()) as { id: number };
    },
    reset: async () => void marks.push(await count()),
    /** The tickets of the scenario under way. */
    tickets: async () => (await service.tickets()).slice(marks.at(-1)),
    /** Tickets made by the baseline, then by each scenario. */
    made: async () => [...marks.slice(1), await count()].map((end, index) => end - (marks[index] ?? 0)),
  };
}

/** A table that only functions reach, as with SQL. */
export function tableWorld() {
  const tables: string[][] = [];
  return {
    tables,
    reset: () => void tables.push([]),
    insert: async (row: string) => tables.at(-1)?.push(row),
  };
}

export function nameOf({ fault, at }: Scenario): string {
  return [fault, at?.tool, at?.request].filter(Boolean).join(" ");
}

export function verdicts({ scenarios }: Check): Record<string, string> {
  return Object.fromEntries(scenarios.map((scenario) => [nameOf(scenario), scenario.safety]));
}

export function errorsOf(scenario: Scenario | undefined) {
  return scenario?.findings.filter(({ severity }) => severity === "error") ?? [];
}
