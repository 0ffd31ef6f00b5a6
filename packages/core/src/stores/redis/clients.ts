import { ConfigError } from "../../base/errors.js";
import { hasMethod } from "../../base/values.js";
import { type Needed, tooOld } from "../load.js";
import { type ErrorEmitter, hasMethods } from "../server.js";

export const REDIS: Needed = {
  name: "redis",
  version: "4.6",
  by: "The Redis store",
  inBundle: "import redis or ioredis yourself, and pass redisStore a client in place of the URL",
};

interface ScriptCall {
  keys: string[];
  arguments: string[];
}

export interface Commands {
  eval(script: string, call: ScriptCall): Promise<unknown>;
  evalSha(sha: string, call: ScriptCall): Promise<unknown>;
  wait(replicas: number, timeoutMs: number): Promise<unknown>;
}

/** What Onceward uses of a client, pool or cluster from `redis`. */
interface NodeRedisClient extends Omit<Commands, "wait">, ErrorEmitter {}

/** What Onceward uses of a client or cluster from `ioredis`. */
interface IoRedisClient extends ErrorEmitter {
  eval(script: string, keyCount: number, keysAndArguments: string[]): Promise<unknown>;
  evalsha(sha: string, keyCount: number, keysAndArguments: string[]): Promise<unknown>;
  wait(replicas: number, timeoutMs: number): Promise<unknown>;
}

export type RedisClient = NodeRedisClient | IoRedisClient;

export function checkClient(client: RedisClient): void {
  if (hasMethods(client, "evalSha", "on", "removeListener") || isIoRedis(client)) return;
  // Version 3 takes callbacks.
  if (hasMethods(client, "evalsha", "send_command")) throw tooOld(REDIS);
  throw new ConfigError(
    'redisStore needs a redis:// URL, or a client from the "redis" or "ioredis" package.',
  );
}

export function isIoRedis(client: unknown): client is IoRedisClient {
  return hasMethods(client, "evalsha", "defineCommand", "on", "removeListener");
}

/** A pool, a cluster or a sentinel's client chooses a connection for each command. */
export function hasManyConnections(client: RedisClient): boolean {
  if (isIoRedis(client)) return Reflect.get(client, "isCluster") === true;
  return ["totalClients", "masters", "getMasterNode"].some((name) => name in client);
}

export function commandsOf(client: RedisClient): Commands {
  if (isIoRedis(client)) {
    return {
      eval: (script, call) => client.eval(script, call.keys.length, call.keys.concat(call.arguments)),
      evalSha: (sha, call) => client.evalsha(sha, call.keys.length, call.keys.concat(call.arguments)),
      wait: (replicas, timeoutMs) => client.wait(replicas, timeoutMs),
    };
  }
  // From version 5, the user's client may be set to answer with buffers.
  return (hasMethod(client, "withTypeMapping") ? client.withTypeMapping({}) : client) as Commands;
}
