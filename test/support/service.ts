import { onTestFinished } from "vitest";
import { type ServiceOptions, startTicketService } from "../../examples/src/tickets/service.js";

export * from "../../examples/src/tickets/service.js";

/** The ticket service on loopback, closed when the test ends. */
export async function startService(options?: ServiceOptions) {
  const service = await startTicketService(options);
  onTestFinished(() => service.close());
  return service;
}
