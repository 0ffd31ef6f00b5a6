import { createGuard } from "onceward";
import { expect, onTestFinished } from "vitest";
import { type ServiceOptions, startService } from "../support/service.js";
import type { CallOutcome, Job, Worker } from "./workers.js";

/** Long enough for a starved process to renew it. */
export const LIVE_LEASE_MS = 4000;
/** For a worker that is about to die or freeze. */
export const SHORT_LEASE_MS = 500;

export const PROTECTIONS = ["keys", "reconcile", "neither"] as const;
export type Protection = (typeof PROTECTIONS)[number];
export type Each<T> = Record<Protection, T>;

export function allThree<T>(value: T): Each<T> {
  return { keys: value, reconcile: value, neither: value };
}

export async function forEach<T>(work: (protection: Protection) => T): Promise<Each<Awaited<T>>> {
  const [keys, reconcile, neither] = await Promise.all(PROTECTIONS.map(work));
  return { keys, reconcile, neither };
}

/**
 * Three ticket services side by side: one honours keys, one can only be looked into, and one offers
 * neither. Each has a run of the same name, and all three meet a fault in the same processes.
 */
export async function openDesks(store: string, options: ServiceOptions = {}) {
  const services = await forEach((protection) => startService({ ...options, keys: protection === "keys" }));
  const operator = createGuard({ store, intercept: false });
  onTestFinished(() => operator.close());

  const job = (protection: Protection, rest: Partial<Job>): Job => ({
    url: services[protection].url,
    protection,
    references: ["001"],
    settleMs: 200,
    ...rest,
    run: protection + (rest.run ?? ""),
  });

  return {
    services,
    operator,
    /** `run` is a suffix, for a second run at each desk. */
    deliver: (worker: Worker, rest: Partial<Job> = {}) =>
      forEach((protection) => worker.deliver(job(protection, rest))),
    /** The references in each ledger, sorted. */
    ledgers: () =>
      forEach(async (protection) =>
        (await services[protection].tickets()).map(({ reference }) => String(reference)).sort(),
      ),
    safety: () => forEach(async (protection) => (await operator.report(protection)).safety),
    /** What each call got: `"ticket"` only if the ledger has that very ticket, else its error's code. */
    answers: (delivered: Each<CallOutcome[]>) =>
      forEach(async (protection) => {
        const ledger = await services[protection].tickets();
        return delivered[protection].map(({ reference, ticket, error }) => {
          if (error) return error;
          expect(ledger.find(({ id }) => id === ticket)).toMatchObject({ reference });
          return "ticket";
        });
      }),
  };
}

export type Desks = Awaited<ReturnType<typeof openDesks>>;
