import { statSync } from "node:fs";
import { StoreError } from "../../base/errors.js";

/** The files of every connection that is open. */
const inUse = new Set<StoreFiles>();

/**
 * A database, its log and the log's index, as a connection found them. SQLite carries on with files that have been
 * deleted, while other processes begin new ones, and both halves would then grant the same claim.
 */
export class StoreFiles {
  private readonly path: string;
  private readonly database: string | undefined;
  private readonly log: string | undefined;
  private readonly index: string | undefined;

  /** Call it once the connection has read, and so has opened all three. */
  constructor(path: string) {
    this.path = path;
    this.database = identityOf(path);
    this.log = identityOf(`${path}-wal`);
    this.index = identityOf(`${path}-shm`);
    // Connections in one process share an index, so a new one inherits an older one's split.
    for (const other of inUse) if (other.database === this.database) other.check();
    inUse.add(this);
  }

  get isIntact(): boolean {
    return this.hasDatabase && this.hasIndex && (!this.log || identityOf(`${this.path}-wal`) === this.log);
  }

  /** Before anything is written. */
  check(): void {
    if (!this.isIntact) throw this.split();
  }

  /** Before an answer is given. One file is enough: the index goes first, and it goes with its folder. */
  confirm(): void {
    if (!this.hasIndex) throw this.split();
  }

  release(): void {
    inUse.delete(this);
  }

  private get hasDatabase(): boolean {
    return identityOf(this.path) === this.database;
  }

  /** A copy that was made without a log has no index to lose. */
  private get hasIndex(): boolean {
    return !this.log || identityOf(`${this.path}-shm`) === this.index;
  }

  private split(): StoreError {
    const cause = this.hasDatabase
      ? "Its -wal or -shm file was deleted. Another process does that on closing, if code in this one has opened the " +
        "store's files, which drops SQLite's locks. Keep the store where tools do not read, and restart this process."
      : "It was deleted, moved or replaced. Put it back, or restart this process. With a new file, earlier writes can run again.";
    return new StoreError(`The store ${this.path} is no longer the one that other processes see. ${cause}`);
  }
}

// Never by opening the file: closing it again would drop every lock that this process holds on it.
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}
