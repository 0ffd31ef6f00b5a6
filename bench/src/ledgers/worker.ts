import pRetry from "p-retry";
import { dbos, nodeIdempotency, powertools, type Tool } from "../peers.js";
import { serve } from "../process.js";

export interface Setup {
  contender: "p-retry" | "powertools" | "node-idempotency" | "dbos" | "onceward";
  service: string;
  redis: string;
  postgres: string;
  leaseMs: number;
}

type Args = { id: string };

async function toolFor({
  contender,
  service,
  redis,
  postgres,
  leaseMs,
}: Setup): Promise<Tool<Args, unknown>> {
  // The same tool for all: it sets no key of its own.
  const create = async ({ id }: Args): Promise<unknown> => {
    const response = await fetch(`${service}/tickets`, {
      method: "POST",
      body: JSON.stringify({ title: id }),
    });
    if (!response.ok) throw new Error(`The service answered ${response.status}.`);
    return response.json();
  };
  if (contender === "p-retry") return create;
  if (contender === "powertools") return powertools(create, redis, leaseMs);
  if (contender === "node-idempotency") return nodeIdempotency(create, redis);
  if (contender === "dbos") return dbos(create, postgres);
  const { createGuard } = await import("onceward");
  const { provider } = await import("onceward/providers");
  const guard = createGuard({ store: redis, leaseMs });
  const write = guard.write("create", create, {
    effects: "http",
    providers: [provider({ baseUrl: service })],
  });
  return (args) => guard.run(args.id, () => write(args));
}

// Delivers each operation, with one retry, and answers with those that were acknowledged.
await serve(async (setup: Setup) => {
  const tool = await toolFor(setup);
  return async (ids: string[]): Promise<string[]> => {
    const outcomes = await Promise.allSettled(
      ids.map((id) => pRetry(() => tool({ id }), { retries: 1, minTimeout: 10 })),
    );
    return ids.filter((_, index) => outcomes[index]?.status === "fulfilled");
  };
});
