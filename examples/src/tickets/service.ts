import { type Arrival, createFaults, type Fault, type FaultControls } from "./faults.js";
import { type Ledger, openLedger, type Ticket } from "./ledger.js";
import { listen, type Loopback } from "./loopback.js";
import { routes } from "./routes.js";

export type { Arrival, Fault, Hold } from "./faults.js";
export type { Ticket } from "./ledger.js";
export { REPLAY_HEADER } from "./routes.js";

export const KEY_TTL_MS = 24 * 60 * 60 * 1000;

export interface ServiceOptions {
  /** The ledger's SQLite file. Default: a database in memory, which `restart` keeps. */
  ledger?: string;
  /** `false`: the service ignores `Idempotency-Key`, as many real ones do. */
  keys?: boolean;
  /** How long a key is kept. Default: 24 hours. */
  keyTtlMs?: number;
}

/**
 * - `POST /tickets` with `{ title, … }`: 201 and `{ id, title, … }`. With an `Idempotency-Key` that this
 *   caller (its `Authorization`) has used: the same ticket and `Idempotent-Replayed: true`; 422 if the payload
 *   differs; 409 while the first request is in progress.
 * - `GET /tickets?field=value`: the tickets that match. `GET /tickets/:id`: one.
 * - `DELETE /tickets/:id`: marks it `cancelled`. The ledger never loses a record.
 */
export interface TicketService extends FaultControls {
  url: string;
  /** Every valid `POST /tickets`, in order of arrival. */
  requests: Arrival[];
  /** The ledger, oldest first. */
  tickets(): Promise<Ticket[]>;
  /** Moves the clock that expires keys. */
  advanceClock(ms: number): void;
  /** Cuts every connection, and comes back on the same port and ledger. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

export async function startTicketService(options: ServiceOptions = {}): Promise<TicketService> {
  const { ledger: file, keys = true, keyTtlMs = KEY_TTL_MS } = options;
  const requests: Arrival[] = [];
  const { controls, faultFor } = createFaults();
  let clockOffset = 0;

  function arrive(arrival: Arrival): Fault {
    requests.push(arrival);
    return faultFor(arrival);
  }
  const open = (): Ledger => openLedger(file ?? ":memory:", keyTtlMs, () => Date.now() + clockOffset);
  const serve = (port?: number): Promise<Loopback> => listen(routes({ ledger, keys, arrive }), port);

  let ledger = open();
  let server = await serve();
  let closing: Promise<void> | undefined;
  return {
    ...controls,
    url: server.url,
    requests,
    tickets: async () => ledger.tickets(),
    advanceClock(ms) {
      clockOffset += ms;
    },
    async restart() {
      await server.close();
      if (file) {
        ledger.close();
        ledger = open();
      }
      server = await serve(server.port);
    },
    close: () => (closing ??= server.close().then(() => ledger.close())),
  };
}
