import { test } from "vitest";

/** Whether this run includes the long tests, as CI's does. */
export const SLOW = Boolean(process.env["ONCEWARD_SLOW"]);

/** A long test in a file of quick ones. */
export const slowTest = test.runIf(SLOW);

/**
 * The `test` for one column of a long cross. A slow run has every cell. A quick one has the diagonal: each case
 * runs once, in the next column.
 */
export function diagonal<Column>(columns: readonly Column[], column: Column) {
  let row = 0;
  return (name: string, body: () => Promise<void>, timeout?: number) =>
    test.runIf(SLOW || columns[row++ % columns.length] === column)(name, body, timeout);
}

/** How many cases, schedules or operations a test makes. */
export function sized(quick: number, slow: number): number {
  return SLOW ? slow : quick;
}

/** The rows of a table that starts processes for each. A quick run has the first, and every `step`th after it. */
export function sampled<Row>(rows: readonly Row[], step = 3): Row[] {
  return rows.filter((_, index) => SLOW || index % step === 0);
}
