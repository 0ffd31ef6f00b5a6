import type { CacheClient } from "@aws-lambda-powertools/idempotency/cache/types";

// Each peer as its documentation sets it up. They load on demand, so that none is in another's process.

export type Tool<Args, Result> = (args: Args) => Promise<Result>;

/** Without a Redis URL, its cache layer runs on a Map. `leaseMs` is the Lambda's remaining time. */
export async function powertools<Args, Result>(
  body: Tool<Args, Result>,
  redisUrl: string | undefined,
  leaseMs: number,
): Promise<Tool<Args, Result>> {
  const { IdempotencyConfig, makeIdempotent } = await import("@aws-lambda-powertools/idempotency");
  const { CachePersistenceLayer } = await import("@aws-lambda-powertools/idempotency/cache");
  const { createClient } = await import("@redis/client");
  const client = redisUrl ? ((await createClient({ url: redisUrl }).connect()) as CacheClient) : mapCache();
  const config = new IdempotencyConfig({});
  config.registerLambdaContext({ getRemainingTimeInMillis: () => leaseMs } as never);
  return makeIdempotent(body, {
    persistenceStore: new CachePersistenceLayer({ client }),
    config,
    keyPrefix: "bench",
  });
}

function mapCache(): CacheClient {
  const values = new Map<unknown, string>();
  return {
    get: async (key) => values.get(key) ?? null,
    set: async (key, value, options) => {
      if ((options as { NX?: boolean } | undefined)?.NX && values.has(key)) return null;
      values.set(key, String(value));
      return "OK";
    },
    del: async (keys) => keys.filter((key) => values.delete(key)).length,
  };
}

/** A workflow of one step, under the operation's id. */
export async function dbos<Args extends { id: string }, Result>(
  body: Tool<Args, Result>,
  postgresUrl: string,
): Promise<Tool<Args, Result>> {
  const { DBOS } = await import("@dbos-inc/dbos-sdk");
  const step = { name: "write", retriesAllowed: true, maxAttempts: 2, intervalSeconds: 0.01 };
  const workflow = DBOS.registerWorkflow((args: Args) => DBOS.runStep(() => body(args), step), {
    name: "tool",
  });
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: postgresUrl,
    logLevel: "error",
    enableOTLP: false,
    tracingEnabled: false,
  });
  await DBOS.launch();
  return (args) => DBOS.withNextWorkflowID(args.id, () => workflow(args));
}

export async function nodeIdempotency<Args extends { id: string }, Result>(
  body: Tool<Args, Result>,
  redisUrl: string,
): Promise<Tool<Args, unknown>> {
  const { Idempotency } = await import("@node-idempotency/core");
  const { RedisStorageAdapter } = await import("@node-idempotency/storage-adapter-redis");
  const storage = new RedisStorageAdapter({ url: redisUrl });
  await storage.connect();
  const idempotency = new Idempotency(storage);
  return async (args) => {
    const request = { method: "POST", path: "/tool", headers: { "idempotency-key": args.id }, body: args };
    const stored = await idempotency.onRequest(request);
    if (stored?.error) throw new Error("A stored error.", { cause: stored.error });
    if (stored) return stored.body;
    try {
      const result = await body(args);
      await idempotency.onResponse(request, { body: result });
      return result;
    } catch (error) {
      await idempotency.onResponse(request, { error: String(error) });
      throw error;
    }
  };
}
