import { messageOf } from "../../errors.js";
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

export interface Connection {
  use<Result>(work: (commands: Commands) => Promise<Result>): Promise<Result>;
  close(): void;
}

interface OwnClient extends RedisClient {
  readonly isOpen: boolean;
  connect(): Promise<unknown>;
  destroy(): void;
  unref(): void;
}

export async function connectionTo(target: string | RedisClient): Promise<Connection> {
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
function onDemand(create: () => OwnClient): Connection {
  let current: { client: OwnClient; ready: Promise<unknown> } | undefined;

  function connect(): { client: OwnClient; ready: Promise<unknown> } {
    const client = create();
    client.on("error", ignore);
    client.unref();
    return { client, ready: client.connect() };
  }

  function drop(client: OwnClient | undefined): void {
    if (client?.isOpen) client.destroy();
  }

  return {
    async use(work) {
      if (!current?.client.isOpen) current = connect();
      const { client, ready } = current;
      try {
        return await inTime(
          ready.then(() => work(client)),
          performance.now(),
          () => drop(client),
        );
      } catch (error) {
        // After a failover the same name leads to the new primary, but only on a new connection.
        if (/\bREADONLY\b/.test(messageOf(error))) drop(client);
        throw error;
      }
    },
    close: () => drop(current?.client),
  };
}
