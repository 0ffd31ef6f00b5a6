import { messageOf } from "../../base/errors.js";
import { load } from "../load.js";
import { type ErrorEmitter, ignore, survive } from "../server.js";
import { inTime } from "../timers.js";

interface ScriptCall {
  keys: string[];
  arguments: string[];
}

export interface Commands {
  eval(script: string, call: ScriptCall): Promise<unknown>;
  evalSha(sha: string, call: ScriptCall): Promise<unknown>;
}

/** What Onceward uses of a client, pool or cluster from `redis`. */
export interface RedisClient extends Commands, ErrorEmitter {
  withTypeMapping(mapping: Record<never, never>): Commands;
}

export interface RedisConnection {
  use<Result>(work: (commands: Commands) => Promise<Result>): Promise<Result>;
  close(): void;
}

interface OwnClient extends RedisClient {
  readonly isOpen: boolean;
  connect(): Promise<unknown>;
  destroy(): void;
  unref(): void;
}

interface Link {
  client: OwnClient;
  ready: Promise<unknown>;
  /** Why we gave it up, for the other calls that were waiting on it. */
  droppedFor?: unknown;
}

export async function connectionTo(target: string | RedisClient): Promise<RedisConnection> {
  if (typeof target !== "string") {
    // The user's client may be set to answer with buffers.
    const commands = target.withTypeMapping({});
    return { use: (work) => inTime(work(commands), performance.now()), close: survive(target) };
  }
  const { createClient } = await load<{ createClient: (options: object) => OwnClient }>(
    "redis",
    "The Redis store",
  );
  return onDemand(() =>
    createClient({
      url: target,
      RESP: 2,
      socket: { reconnectStrategy: false },
      // Each call has a deadline of ours.
      commandOptions: { timeout: 0 },
    }),
  );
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
    return { client, ready: client.connect() };
  }

  function drop(link: Link | undefined, reason?: unknown): void {
    if (!link?.client.isOpen) return;
    link.droppedFor = reason;
    link.client.destroy();
  }

  return {
    async use(work) {
      const link = current?.client.isOpen ? current : (current = connect());
      try {
        const answer = link.ready.then(() => work(link.client));
        return await inTime(answer, performance.now(), (reason) => drop(link, reason));
      } catch (error) {
        // After a failover the same name leads to the new primary, but only on a new connection.
        if (/\bREADONLY\b/.test(messageOf(error))) drop(link, error);
        throw link.droppedFor ?? error;
      }
    },
    close: () => drop(current),
  };
}
