import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";

export interface Payload {
  title: string;
  [field: string]: unknown;
}

/** What was posted, with the id that the ledger gave it: 1, 2, 3… */
export interface Ticket extends Payload {
  id: number;
  cancelled?: true;
}

/** One caller's key. Another caller may use the same text for something else. */
export interface Claim {
  caller: string;
  key: string;
}

export type Commit = { outcome: "created" | "replayed"; ticket: Ticket } | { outcome: "mismatch" };

export interface Ledger {
  commit(payload: Payload, claim?: Claim): Commit;
  cancel(id: number): Ticket | undefined;
  tickets(): Ticket[];
  close(): void;
}

interface Row {
  id: number;
  payload: string;
  cancelled: number;
}

interface Database {
  exec(sql: string): void;
  prepare(sql: string): {
    run(...values: unknown[]): unknown;
    get(...values: unknown[]): Row | undefined;
    all(): Row[];
  };
  close(): void;
}

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  CREATE TABLE IF NOT EXISTS tickets (
    id INTEGER PRIMARY KEY, payload TEXT NOT NULL, cancelled INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE IF NOT EXISTS keys (
    caller TEXT NOT NULL, key TEXT NOT NULL, ticket INTEGER NOT NULL REFERENCES tickets,
    expires_at INTEGER NOT NULL, PRIMARY KEY (caller, key));
  CREATE INDEX IF NOT EXISTS keys_by_expiry ON keys (expires_at);`;

export function openLedger(path: string, keyTtlMs: number, now: () => number): Ledger {
  const db = openDatabase(path);
  db.exec(SCHEMA);
  const expireKeys = db.prepare("DELETE FROM keys WHERE expires_at <= ?");
  const findByKey = db.prepare(
    "SELECT tickets.* FROM keys JOIN tickets ON id = ticket WHERE caller = ? AND key = ?",
  );
  const insertTicket = db.prepare("INSERT INTO tickets (payload) VALUES (?) RETURNING *");
  const insertKey = db.prepare("INSERT INTO keys VALUES (?, ?, ?, ?)");
  const cancelTicket = db.prepare("UPDATE tickets SET cancelled = 1 WHERE id = ? RETURNING *");
  const selectTickets = db.prepare("SELECT * FROM tickets ORDER BY id");

  function write(payload: Payload, claim: Claim | undefined): Commit {
    expireKeys.run(now());
    const earlier = claim && findByKey.get(claim.caller, claim.key);
    if (earlier) {
      if (!isDeepStrictEqual(JSON.parse(earlier.payload), payload)) return { outcome: "mismatch" };
      return { outcome: "replayed", ticket: toTicket(earlier) };
    }
    const ticket = toTicket(insertTicket.get(JSON.stringify(payload)) as Row);
    if (claim) insertKey.run(claim.caller, claim.key, ticket.id, now() + keyTtlMs);
    return { outcome: "created", ticket };
  }

  return {
    // One transaction: a ticket without its key would be made again, and a key without its ticket never.
    commit(payload, claim) {
      db.exec("BEGIN IMMEDIATE");
      try {
        const commit = write(payload, claim);
        db.exec("COMMIT");
        return commit;
      } catch (error) {
        db.exec("ROLLBACK");
        throw error;
      }
    },
    cancel(id) {
      const row = cancelTicket.get(id);
      return row && toTicket(row);
    },
    tickets: () => selectTickets.all().map(toTicket),
    close: () => db.close(),
  };
}

function toTicket({ id, payload, cancelled }: Row): Ticket {
  return { ...(JSON.parse(payload) as Payload), id, ...(cancelled ? { cancelled: true } : {}) };
}

// Node 20 has no SQLite of its own; the package has the same API.
function openDatabase(path: string): Database {
  const sqlite = (process.getBuiltinModule("node:sqlite") ??
    createRequire(import.meta.url)("@photostructure/sqlite")) as {
    DatabaseSync: new (path: string) => Database;
  };
  return new sqlite.DatabaseSync(path);
}
