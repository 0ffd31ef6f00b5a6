import { load } from "../load.js";
import { errorCode, type ErrorEmitter, ignore, survive } from "../server.js";
import { inTime, sleep, TIMEOUT_MS } from "../timers.js";

/** What Onceward uses of a `Pool` from `pg`. */
export interface PostgresPool extends ErrorEmitter {
  readonly totalCount: number;
  connect(): Promise<PoolClient>;
}

interface PoolClient extends ErrorEmitter {
  query(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
  release(destroy?: boolean): void;
}

export interface Connections {
  /** Lends one connection for one transaction. */
  use<Result>(work: (client: Pick<PoolClient, "query">) => Promise<Result>, since?: number): Promise<Result>;
  close(): Promise<void>;
}

export const POOL_SIZE = 5;

/**
 * Where transactions default to a stricter isolation, one that waited for a lock holds a stale snapshot,
 * and is rolled back with a serialization failure or a duplicate key. A deadlock needs someone else's locks.
 */
const ROLLED_BACK = new Set(["40001", "40P01", "23505"]);

export async function connectionsTo(target: string | PostgresPool): Promise<Connections> {
  if (typeof target !== "string") {
    const release = survive(target);
    return { use: lender(target), close: async () => release() };
  }
  type Pg = { default: { Pool: new (options: object) => PostgresPool & { end(): Promise<void> } } };
  const { Pool } = (await load<Pg>("pg", "The Postgres store")).default;
  const pool = new Pool({
    connectionString: target,
    fallback_application_name: "onceward",
    max: POOL_SIZE,
    // After our own deadline, whose message is the clearer.
    connectionTimeoutMillis: TIMEOUT_MS + 1000,
    idleTimeoutMillis: 30_000,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  survive(pool);
  return { use: lender(pool), close: () => inTime(pool.end(), performance.now()).catch(ignore) };
}

function lender(pool: PostgresPool): Connections["use"] {
  return async (work, since = performance.now()) => {
    const connecting = pool.connect();
    const client = await inTime(
      connecting,
      since,
      () => void connecting.then((late) => late.release(), ignore),
    );
    client.on("error", ignore);
    let healthy = false;
    try {
      for (let tries = 1; ; tries++) {
        try {
          const result = await inTime(work(client), since);
          healthy = true;
          return result;
        } catch (error) {
          if (!ROLLED_BACK.has(errorCode(error)) || performance.now() - since > TIMEOUT_MS) throw error;
        }
        await sleep(Math.random() * Math.min(2 ** tries, 100));
      }
    } finally {
      // After an error the connection may be stuck, inside a transaction, or to a server that is no longer the primary.
      client.release(!healthy);
      if (healthy) client.removeListener("error", ignore);
    }
  };
}
