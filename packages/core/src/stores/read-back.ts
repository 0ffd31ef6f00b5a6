import { z } from "zod";
import type { Row, RunHead, StepResult } from "./driver.js";

// Anyone with access can write to a database, so what comes back is checked before the engine relies on it.

export const time = z.int();
export const texts = z.array(z.string());

/** Each store answers with tuples, in the order of these fields. */
export const rows: z.ZodType<Row[]> = z.array(
  z
    .tuple([z.string(), z.string(), z.string(), z.string(), time])
    .transform(([id, version, value, tenant, updatedAt]) => ({ id, version, value, tenant, updatedAt })),
);

export const heads: z.ZodType<RunHead[]> = z.array(
  z.tuple([z.string(), z.string(), time]).transform(([id, tenant, startedAt]) => ({ id, tenant, startedAt })),
);

const stepResult: z.ZodType<StepResult> = z
  .tuple([z.literal([0, 1]), rows, time])
  .transform(([applied, found, now]) => ({ applied: applied === 1, rows: found, now }));

const stepResults = z.compile(z.array(stepResult));

export const tracePage = z.tuple([texts, z.int()]).transform(([events, cursor]) => ({ events, cursor }));

export const openRows = z.tuple([rows, time]).transform(([found, now]) => ({ rows: found, now }));

export const due = z
  .tuple([rows, heads, time])
  .transform(([found, runs, now]) => ({ rows: found, runs, now }));

export function readBack<T>(schema: z.ZodType<T>, answer: unknown): T {
  const checked = schema.safeParse(answer);
  if (checked.success) return checked.data;
  throw new Error("it holds data that Onceward did not write. Restore it from a backup");
}

/** A server's answers to a group of steps, one for each. */
export function resultsOf(steps: readonly unknown[], answer: unknown): StepResult[] {
  const results = readBack(stepResults, answer);
  if (results.length !== steps.length) throw new Error("it answered for other steps than it was given");
  return results;
}
