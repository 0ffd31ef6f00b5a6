import type { RunQuery } from "./driver.js";

/** The SQL that follows `FROM runs` in a listing. `bind` takes a value and gives its placeholder. */
export function runFilter(
  namespace: string,
  { since, until, tenant, thread, after, limit }: RunQuery,
  bind: (value: string | number) => string,
): string {
  const terms = [`namespace = ${bind(namespace)}`];
  for (const [column, value] of Object.entries({ tenant, thread })) {
    if (value !== undefined) terms.push(equals(column, value, bind));
  }
  if (since !== undefined) terms.push(`started_at >= ${bind(bounded(Math.ceil(since)))}`);
  if (until !== undefined) terms.push(`started_at <= ${bind(bounded(Math.floor(until)))}`);
  if (after) terms.push(`(started_at, id) < (${bind(after.startedAt)}, ${bind(after.id)})`);
  return `WHERE ${terms.join(" AND ")} ORDER BY started_at DESC, id DESC LIMIT ${bind(limit)}`;
}

/** Tenants and threads are indexed only where there is one, and a query must say so to use such an index. */
export function equals(column: string, value: string, bind: (value: string) => string): string {
  return `${column} = ${bind(value)}${value === "" ? "" : ` AND ${column} <> ''`}`;
}

function bounded(time: number): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(time, Number.MAX_SAFE_INTEGER));
}
