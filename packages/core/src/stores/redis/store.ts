import { ConfigError, messageOf } from "../../base/errors.js";
import type { Driver } from "../driver.js";
import { durableStore } from "../durable.js";
import { FORMAT, requireFormat, unwrap } from "../format.js";
import { hasMethods, networkAdvice, serverUrl } from "../server.js";
import type { Purpose, Store } from "../store.js";
import { warn } from "../../base/warn.js";
import { type RedisConnection, connectionTo, type RedisClient } from "./connection.js";
import { redisDriver } from "./driver.js";
import { type Server, warnOfRisks } from "./risks.js";
import { FORMAT_KEY, INFO, OPEN, type Script } from "./scripts.js";

/**
 * Keeps records in Redis, which is as durable as its server is set to be. Needs the `redis` package.
 * Takes a URL, or a connected client of your own, which Onceward never closes.
 */
export function redisStore(urlOrClient: string | RedisClient): Store {
  const url = typeof urlOrClient === "string" ? serverUrl(urlOrClient, ["redis", "rediss"]) : undefined;
  if (!url && !hasMethods(urlOrClient, "evalSha", "withTypeMapping", "on", "removeListener")) {
    throw new ConfigError(
      'redisStore needs a redis:// URL or a client from the "redis" package. With ioredis or another client, pass the URL.',
    );
  }
  if (url && !/^\/?\d*$/.test(url.path)) {
    throw new ConfigError(
      "The path of a redis:// URL is a database's number, such as /0. To keep applications apart, set `namespace`.",
    );
  }
  const label = url?.label ?? "Redis";
  return durableStore({
    label,
    secrets: url?.secrets ?? [],
    advise,
    async open(purpose) {
      const connection = await connectionTo(urlOrClient);
      try {
        return await openOn(connection, { label, target: urlOrClient }, purpose);
      } catch (error) {
        connection.close();
        throw error;
      }
    },
  });
}

async function openOn(connection: RedisConnection, server: Server, purpose: Purpose): Promise<Driver> {
  const { label } = server;

  function run(script: Script, keys: string[], args: string[]): Promise<unknown> {
    const call = { keys, arguments: args };
    return connection.use((commands) =>
      commands.evalSha(script.sha, call).catch((error: unknown) => {
        // The server has not seen the script since it started, so nothing ran.
        if (messageOf(error).startsWith("NOSCRIPT")) return commands.eval(script.text, call);
        throw error;
      }),
    );
  }

  const mayCreate = purpose !== "existing";
  const mark = (): Promise<unknown> => run(OPEN, [FORMAT_KEY], mayCreate ? [String(FORMAT)] : []);
  requireFormat(label, await mark());

  if (mayCreate) warnOfRisks(server, await run(INFO, [FORMAT_KEY], []).then(String, () => ""));

  let marking: Promise<unknown> | undefined;
  function markAgain(): Promise<unknown> {
    if (!marking) {
      warn(
        "ONCEWARD_REDIS_EMPTIED",
        `The store ${label} has lost its data, in a restart or a flush. Earlier writes can run again.`,
      );
      marking = mark().finally(() => (marking = undefined));
    }
    return marking;
  }

  return redisDriver(
    async (script, namespace, args) => {
      const keys = [FORMAT_KEY, `{onceward}:${namespace}:`];
      const answer = await run(script, keys, args);
      if (!mayCreate || !Array.isArray(answer) || answer[0] !== 0) return unwrap(label, answer);
      await markAgain();
      return unwrap(label, await run(script, keys, args));
    },
    () => connection.close(),
  );
}

const ADVICE: [RegExp, string][] = [
  [/WRONGPASS|NOAUTH/, "Check the user and the password."],
  [/NOPERM/, "Allow this user to run scripts, and the keys {onceward}:*."],
  [/\bOOM\b/, "Give the server more memory, or shorten retentionMs."],
  [/READONLY/, "Connect to the primary, not to a replica."],
  [/^MOVED/, "For a cluster, pass redisStore a client from createCluster."],
  [
    /waiting to be sent|client is offline/,
    "Your client has lost its connection. Check that the server is up.",
  ],
  [/client is closed/, "Connect your client before the guard uses it, and close it after the guard."],
];

function advise(error: unknown): string | undefined {
  return ADVICE.find(([pattern]) => pattern.test(messageOf(error)))?.[1] ?? networkAdvice(error);
}
