import { asStoreCall } from "../../base/ambient.js";
import { messageOf } from "../../base/errors.js";
import { load, tooOld } from "../load.js";
import { type ErrorEmitter, hasMethods, ignore, requireSameRequest, survive } from "../server.js";
import { inTime } from "../timers.js";
import { type Commands, commandsOf, REDIS, type RedisClient } from "./clients.js";

export interface RedisConnection {
  use<Result>(work: (commands: Commands) => Promise<Result>): Promise<Result>;
  close(): void;
}

interface OwnClient extends Commands, ErrorEmitter {
  readonly isOpen: boolean;
  connect(): Promise<unknown>;
  /** Version 4 has only `disconnect`, which later ones deprecate. */
  destroy?(): void;
  disconnect(): Promise<void>;
  unref(): void;
}

interface RedisPackage {
  createClient: (options: object) => OwnClient;
  createCluster?: unknown;
}

interface Link {
  client: OwnClient;
  /** Absent once it has connected. */
  connecting: Promise<unknown> | undefined;
  /** Why we gave it up, for the other calls that were waiting on it. */
  droppedFor?: unknown;
}

export async function connectionTo(target: string | RedisClient): Promise<RedisConnection> {
  if (typeof target !== "string") {
    requireSameRequest(target);
    const commands = commandsOf(target);
    return {
      use: (work) => asStoreCall(() => inTime(work(commands), performance.now()), { owns: isOurCommand }),
      close: survive(target),
    };
  }
  const { createClient, createCluster } = await load<RedisPackage>(REDIS);
  // Version 3 has no clusters, and its client would connect at once.
  if (!createCluster) throw tooOld(REDIS);
  return onDemand(() => {
    const client = createClient({
      url: target.replace(/^valkey/i, "redis"),
      RESP: 2,
      socket: { reconnectStrategy: false },
      // Each call has a deadline of ours.
      commandOptions: { timeout: 0 },
    });
    // No client is made just to be looked at, since the package builds a class for each set of options.
    if (!hasMethods(client, "unref")) throw tooOld(REDIS);
    return client;
  });
}

/** A client of the user's sends their commands in one batch with the store's. */
function isOurCommand(chunk: unknown): boolean {
  return /\{onceward\}:|\r\nWAIT\r\n/i.test(String(chunk));
}

/**
 * Connects when a call needs it. The client's own reconnection would keep a script from exiting,
 * and would send a step long after its caller was told that it failed.
 */
function onDemand(create: () => OwnClient): RedisConnection {
  let current: Link | undefined;

  function connect(): Link {
    const client = create();
    client.on("error", ignore);
    client.unref();
    const link: Link = { client, connecting: client.connect().then(() => (link.connecting = undefined)) };
    return link;
  }

  function drop(link: Link | undefined, reason?: unknown): void {
    if (!link?.client.isOpen) return;
    link.droppedFor = reason;
    if (link.client.destroy) link.client.destroy();
    else link.client.disconnect().catch(ignore);
  }

  async function use<Result>(work: (commands: Commands) => Promise<Result>): Promise<Result> {
    const link = current?.client.isOpen ? current : (current = connect());
    try {
      const answer = link.connecting?.then(() => work(link.client)) ?? work(link.client);
      return await inTime(answer, performance.now(), (reason) => drop(link, reason));
    } catch (error) {
      // After a failover the same name leads to the new primary, but only on a new connection.
      if (/\bREADONLY\b/.test(messageOf(error))) drop(link, error);
      throw link.droppedFor ?? error;
    }
  }

  return {
    use: (work) => asStoreCall(() => use(work), { owns: () => true }),
    close: () => drop(current),
  };
}
