import { warnOnce } from "../base/warn.js";

/** More than an application makes on purpose, and fewer than the 100 connections that Postgres allows by default. */
const MANY = 32;

/** How many guards of this process hold each store open, by its label. */
const open = new Map<string, number>();

/** Counts one more guard, and returns the way to take it off. */
export function countGuard(label: string): () => void {
  const count = (open.get(label) ?? 0) + 1;
  open.set(label, count);
  if (count === MANY) warnOnce("ONCEWARD_MANY_GUARDS", blame(label, count));
  return () => {
    const left = (open.get(label) ?? 0) - 1;
    if (left > 0) open.set(label, left);
    else open.delete(label);
  };
}

/** For a server that has run out of connections, or a process out of files: whether other guards hold them. */
export function blameGuards(label: string): string | undefined {
  const count = open.get(label) ?? 0;
  return count > 2 ? blame(label, count) : undefined;
}

function blame(label: string, count: number): string {
  return (
    `${count} guards in this process hold the store ${label} open, each with connections or files of its own. ` +
    "Call createGuard once, not for each request, or close() each guard."
  );
}
