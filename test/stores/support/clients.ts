import pg from "pg";
import { createClient } from "redis";
import { onTestFinished } from "vitest";
import { loadBinding } from "../../../packages/core/src/stores/sqlite/binding.js";
import type { Server } from "./servers.js";

// A test's own way into a store, closed when the test ends.

export async function sqliteFile(path: string) {
  const db = new (await loadBinding()).DatabaseSync(path);
  onTestFinished(() => db.close());
  return db;
}

export function postgresPool(url: string, options: pg.PoolConfig = {}) {
  const pool = new pg.Pool({ connectionString: url, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

export function schemaOf(url: string): string {
  return new URL(url).searchParams.get("onceward_schema") ?? "onceward";
}

/** `createClient` takes a tenth of a second to build a class, which a duplicate shares. */
let template: ReturnType<typeof createClient> | undefined;

export async function redisClient(url: string, options?: object) {
  const client = options
    ? createClient({ url, ...options })
    : (template ??= createClient()).duplicate({ url });
  await client.connect();
  onTestFinished(() => (client.isOpen ? client.destroy() : undefined));
  return client;
}

/** A server for this test alone, which it may crash or reconfigure. */
export async function ownServer(starting: Promise<Server>): Promise<Server> {
  const server = await starting;
  onTestFinished(() => server.remove());
  return server;
}
