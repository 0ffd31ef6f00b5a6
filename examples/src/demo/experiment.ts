import type { Guard, Report } from "onceward";
import pRetry from "p-retry";
import { type TicketRequest, type TicketTool, ticketTool } from "../support/tool.js";
import { type Arrival, startTicketService, type Ticket } from "../tickets/service.js";

export const OPERATIONS = 100;

/** Asks for every ticket, each at most twice, and says how many were acknowledged. */
export type Caller = (guard: Guard, ticket: TicketTool, requests: TicketRequest[]) => Promise<number>;

export interface Setup {
  guard: Guard;
  run: string;
  /** How many operations lose their first answer. */
  losses: number;
  /** Whether the service honours keys. Default: it does. */
  keys?: boolean;
  tool?: (serviceUrl: string) => TicketTool;
  caller?: Caller;
}

/** `acknowledged` is the caller's count, and the last two are the report's. The rest are the service's. */
export interface Tally {
  acknowledged: number;
  attempts: number;
  retries: number;
  answersLost: number;
  records: number;
  extraWrites: number;
  exactlyOnce: number;
  execution: Report["execution"];
  safety: Report["safety"];
}

export interface Outcome {
  tally: Tally;
  arrivals: Arrival[];
  report: Report;
}

export function referenceOf(operation: number): string {
  return String(operation).padStart(3, "0");
}

/** Spread evenly from the first: 20 losses fall on 001, 006, … 096. */
export function lostReferences(losses: number): string[] {
  return Array.from({ length: losses }, (_, index) =>
    referenceOf(Math.floor((index * OPERATIONS) / losses) + 1),
  );
}

const retryOnce: Caller = async (guard, { name, execute, policy }, requests) => {
  const createTicket = guard.write(name, execute, policy);
  let acknowledged = 0;
  for (const request of requests) {
    const [call] = await Promise.allSettled([
      pRetry(() => createTicket(request), { retries: 1, minTimeout: 0 }),
    ]);
    if (call.status === "fulfilled") acknowledged++;
  }
  return acknowledged;
};

export async function runExperiment(setup: Setup): Promise<Outcome> {
  const { guard, run, losses, keys, tool = ticketTool, caller = retryOnce } = setup;
  const requests = Array.from({ length: OPERATIONS }, (_, index) => ({
    reference: referenceOf(index + 1),
    title: `Laptop ${index + 1} will not start`,
  }));
  const service = await startTicketService({ keys });
  try {
    const toLose = new Set<unknown>(lostReferences(losses));
    service.injectFaults(({ payload }) => ({ drop: toLose.delete(payload.reference) }));
    const acknowledged = await guard.run(run, () => caller(guard, tool(service.url), requests));
    const report = await guard.report(run);
    const { execution, safety } = report;
    const tally = { acknowledged, ...count(service.requests, await service.tickets()), execution, safety };
    return { tally, arrivals: service.requests, report };
  } finally {
    await service.close();
  }
}

function count(arrivals: Arrival[], tickets: Ticket[]): Omit<Tally, "acknowledged" | "execution" | "safety"> {
  const writes = new Map<unknown, number>();
  for (const { reference } of tickets) writes.set(reference, (writes.get(reference) ?? 0) + 1);
  return {
    attempts: arrivals.length,
    retries: arrivals.length - new Set(arrivals.map(({ payload }) => payload.reference)).size,
    answersLost: arrivals.filter(({ dropped }) => dropped).length,
    records: tickets.length,
    extraWrites: tickets.length - writes.size,
    exactlyOnce: [...writes.values()].filter((times) => times === 1).length,
  };
}
