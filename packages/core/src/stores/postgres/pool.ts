import { asPooledStoreCall, outsideStoreCall } from "../../base/ambient.js";
import { messageOf } from "../../base/errors.js";
import { warnOnce } from "../../base/warn.js";
import { load, type Needed, tooOld } from "../load.js";
import { errorCode, type ErrorEmitter, ignore, requireSameRequest, survive } from "../server.js";
import { inTime, sleep, TIMEOUT_MS } from "../timers.js";

/** What Onceward uses of a `Pool` from `pg`. */
export interface PostgresPool extends ErrorEmitter {
  readonly totalCount: number;
  readonly waitingCount?: number;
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

interface OwnPool extends PostgresPool {
  readonly options: { allowExitOnIdle?: boolean };
  end(): Promise<void>;
}

export const POOL_SIZE = 5;

const PG: Needed = {
  name: "pg",
  version: "8.7",
  by: "The Postgres store",
  inBundle: "import pg yourself, and pass postgresStore a Pool in place of the URL",
};

/**
 * Where transactions default to a stricter isolation, one that waited for a lock holds a stale snapshot,
 * and is rolled back with a serialization failure or a duplicate key. A deadlock needs someone else's locks.
 */
const ROLLED_BACK = new Set(["40001", "40P01", "23505"]);

export async function connectionsTo(target: string | PostgresPool): Promise<Connections> {
  if (typeof target !== "string") {
    const release = survive(target);
    return { use: lender(target, (error) => explainShared(target, error)), close: async () => release() };
  }
  type Pg = { default: { Pool: new (options: object) => OwnPool } };
  const { Pool } = (await load<Pg>(PG)).default;
  // An older pool ignores this option, and its idle connections would keep a script from exiting.
  if (new Pool({}).options.allowExitOnIdle === undefined) throw tooOld(PG);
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

/** A call that got no connection from the user's pool: ours is still queued, or the pool's own timeout has said so. */
function explainShared(pool: PostgresPool, error: unknown): unknown {
  const reason = messageOf(error);
  const queued = reason.includes("did not answer") && Boolean(pool.waitingCount);
  if (!queued && !reason.includes("timeout exceeded when trying to connect")) return error;
  const message =
    `all ${pool.totalCount} connections of the pool that it was given stayed in use. A tool that holds one may be ` +
    "waiting for the guard, which needs another. Give postgresStore a URL, or a pool that no tool uses";
  // A heartbeat or a result that cannot be stored fails no call, so the error alone might never be seen.
  warnOnce("ONCEWARD_POOL_EXHAUSTED", `The Postgres store got no connection: ${message}.`);
  return new Error(message, { cause: error });
}

function lender(pool: PostgresPool, explain = (error: unknown): unknown => error): Connections["use"] {
  return async (work, since = performance.now()) => {
    requireSameRequest(pool);
    const connecting = asPooledStoreCall(() => pool.connect());
    const client = await inTime(
      connecting,
      since,
      () => void connecting.then((late) => outsideStoreCall(() => late.release()), ignore),
    ).catch((error: unknown) => Promise.reject(explain(error)));
    client.on("error", ignore);
    let healthy = false;
    try {
      for (let tries = 1; ; tries++) {
        try {
          const result = await inTime(
            asPooledStoreCall(() => work(client)),
            since,
          );
          healthy = true;
          return result;
        } catch (error) {
          if (!ROLLED_BACK.has(errorCode(error)) || performance.now() - since > TIMEOUT_MS) throw error;
        }
        await sleep(Math.random() * Math.min(2 ** tries, 100));
      }
    } finally {
      // After an error the connection may be stuck, inside a transaction, or to a server that is no longer the primary.
      outsideStoreCall(() => client.release(!healthy));
      if (healthy) client.removeListener("error", ignore);
    }
  };
}
