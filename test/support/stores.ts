import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, inject, onTestFinished } from "vitest";
import { diagonal } from "./slow.js";

export const DURABLE_KINDS = ["sqlite", "postgres", "redis"] as const;
export const STORE_KINDS = ["memory", ...DURABLE_KINDS] as const;
export type StoreKind = (typeof STORE_KINDS)[number];

export function isInstalled(kind: StoreKind | "pgbouncer"): boolean {
  return kind === "memory" || kind === "sqlite" || inject("databases")[kind];
}

/** One `describe` per kind of store. One whose server is not installed shows as skipped. */
export function describeStores<Kind extends StoreKind>(
  kinds: readonly Kind[],
  define: (kind: Kind) => void,
): void {
  for (const kind of kinds) describe.skipIf(!isInstalled(kind))(`on ${kind}`, () => define(kind));
}

/** The `test` for long cases on each durable store. A quick run has each case on one of them. */
export function testOn(kind: StoreKind) {
  return diagonal<StoreKind>(DURABLE_KINDS.filter(isInstalled), kind);
}

/**
 * An empty store, as a string that `store`, `ONCEWARD_STORE` and `--store` all take. Call it inside a test.
 * Every guard that is given "memory:" has a store of its own; to share one, share a `memoryStore()`.
 */
export async function freshStore(kind: StoreKind): Promise<string> {
  if (kind === "memory") return "memory:";
  if (kind === "sqlite") return join(tempFolder(), "onceward.db");
  const desk = connect(inject("databases").port, "127.0.0.1");
  desk.write(kind);
  const { url, error } = JSON.parse(await text(desk));
  if (error) throw new Error(error);
  return url;
}

/** A folder that is deleted when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "onceward-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
