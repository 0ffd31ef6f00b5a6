import type { Driver } from "../driver.js";
import { postgresDriver } from "./driver.js";
import { ensureSchema, type SchemaLocation } from "./migrate.js";
import { connectionsTo, type PostgresPool } from "./pool.js";

export async function openPostgres(
  urlOrPool: string | PostgresPool,
  place: SchemaLocation,
  mayMigrate: boolean,
): Promise<Required<Driver>> {
  const connections = await connectionsTo(urlOrPool);
  try {
    await ensureSchema(connections, place, mayMigrate);
  } catch (error) {
    // Not awaited: closing must not add to the wait for a server that does not answer.
    void connections.close();
    throw error;
  }
  return postgresDriver(connections, place);
}
