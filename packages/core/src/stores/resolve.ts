import { fileURLToPath } from "node:url";
import { ConfigError } from "../base/errors.js";
import { memoryStore } from "./memory.js";
import { postgresStore } from "./postgres/store.js";
import { redisStore } from "./redis/store.js";
import { DEFAULT_FOLDER, sqliteStore } from "./sqlite/store.js";
import { isStore, type Store } from "./store.js";

const CHOICES =
  'Use "memory:", a file path, a postgres:// or redis:// URL, or a store from "onceward/stores".';

/** Taken as paths, these would quietly give each worker a private store in place of the shared one. */
const MISTAKES = [
  /^(memory|sqlite|postgres|postgresql|redis|valkey|undefined|null)$/i,
  /:\/\/|:[^/\\]*@/, // a URL that is quoted, or has lost its scheme
  /^[\d.]+:\d+/, // an address and a port
  /(^|\s)(host|dbname|password)=/i, // libpq's keywords
];

export function storeFrom(spec: Store | string | undefined): Store {
  if (isStore(spec)) return spec;
  if (spec !== undefined) return parse(spec, "store");
  const configured = fromEnvironment();
  return configured === undefined ? sqliteStore(`${DEFAULT_FOLDER}/`) : parse(configured, "ONCEWARD_STORE");
}

export function usesDefaultStore(spec: Store | string | undefined): boolean {
  return spec === undefined && fromEnvironment() === undefined;
}

function fromEnvironment(): string | undefined {
  return process.env["ONCEWARD_STORE"]?.trim() || undefined;
}

// A spec may hold a password, so no message repeats more of it than its scheme.
function parse(spec: unknown, origin: string): Store {
  if (typeof spec !== "string")
    throw new ConfigError(`${origin} is neither a store nor a string. ${CHOICES}`);
  const text = spec.trim();
  if (text === "") throw new ConfigError(`${origin} is empty. ${CHOICES}`);
  if (text === "memory:" || text === "memory://" || text === ":memory:") return memoryStore();

  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(text)?.[1]?.toLowerCase();
  switch (scheme) {
    case "postgres":
    case "postgresql":
      return postgresStore(text);
    case "redis":
    case "rediss":
    case "valkey":
    case "valkeys":
      return redisStore(text);
    case "file":
      return sqliteStore(pathOf(text, origin));
    case undefined:
      if (MISTAKES.some((mistake) => mistake.test(text))) {
        throw new ConfigError(`${origin} looks like neither a file path nor a URL. ${CHOICES}`);
      }
      return sqliteStore(text);
    default:
      throw new ConfigError(`${origin} starts with "${scheme}:", which names no store. ${CHOICES}`);
  }
}

function pathOf(url: string, origin: string): string {
  if (!url.startsWith("//", "file:".length)) return url.slice("file:".length);
  try {
    return fileURLToPath(url);
  } catch {
    throw new ConfigError(`${origin} is not a valid file URL. ${CHOICES}`);
  }
}
