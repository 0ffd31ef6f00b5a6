import type { WriteOptions } from "onceward";
import { provider } from "onceward/providers";
import { z } from "zod";
import { KEY_TTL_MS, REPLAY_HEADER, type Ticket } from "../tickets/service.js";

const schema = z.object({
  reference: z.string().describe("The reference of the customer's request, exactly as given"),
  title: z.string().describe("What is wrong, in one line"),
});

export type TicketRequest = z.infer<typeof schema>;

/** The agents' one tool, in no framework's terms. */
export interface TicketTool {
  name: "create_ticket";
  description: string;
  schema: typeof schema;
  execute: (request: TicketRequest) => Promise<Ticket>;
  policy: Pick<WriteOptions<[TicketRequest]>, "identity" | "effects" | "providers">;
}

export function ticketTool(serviceUrl: string): TicketTool {
  return {
    name: "create_ticket",
    description: "Opens a support ticket.",
    schema,
    // An ordinary request: it sets no key, and knows nothing of Onceward.
    execute: async (request) => {
      const response = await fetch(`${serviceUrl}/tickets`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(request),
      });
      if (!response.ok) throw new Error(`The ticket service answered ${response.status}.`);
      return (await response.json()) as Ticket;
    },
    policy: {
      // One ticket for each reference, however the model words the title on a retry.
      identity: (request) => request.reference,
      // The request is the tool's only effect, and the service honours a key: so a repeat is safe.
      effects: "http",
      providers: [provider({ baseUrl: serviceUrl, retentionMs: KEY_TTL_MS, replayHeader: REPLAY_HEADER })],
    },
  };
}
