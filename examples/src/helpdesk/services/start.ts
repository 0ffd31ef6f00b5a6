import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import type { Addresses, Desk } from "./worker.js";

export type Services = Omit<Desk, "start"> & { addresses: Addresses };

/** The build's, since a thread cannot load TypeScript. The path holds from `src` and from `dist`. */
const WORKER = new URL("../../../dist/helpdesk/services/worker.js", import.meta.url);

/**
 * Starts stand-ins for the helpdesk's services. They have a thread of their own: the guard watches every
 * outgoing socket of its thread, and would take the database proxy's for a tool's.
 */
export async function startServices(postgres?: string): Promise<Services> {
  const worker = new Worker(WORKER, { workerData: postgres });

  async function ask<Value>(name: keyof Desk, argument?: unknown): Promise<Value> {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage([name, argument, port2], [port2]);
    const [{ value, error }] = (await once(port1, "message")) as [{ value: Value; error?: Error }];
    port1.close();
    if (error) throw error;
    return value;
  }

  const addresses = await ask<Addresses>("start").catch(async (error: unknown) => {
    await worker.terminate();
    throw error;
  });
  return {
    addresses,
    plan: (trouble) => ask("plan", trouble),
    heal: () => ask("heal"),
    records: (place) => ask("records", place),
    asides: () => ask("asides"),
    async stop() {
      await ask("stop").finally(() => worker.terminate());
    },
  };
}
