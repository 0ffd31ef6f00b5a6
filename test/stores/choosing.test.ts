import { resolve } from "node:path";
import { inspect } from "node:util";
import * as stores from "onceward/stores";
import pg from "pg";
import { createClientPool, createCluster } from "redis";
import { afterEach, expect, test, vi } from "vitest";
import { storeFrom, usesDefaultStore } from "../../packages/core/src/stores/resolve.js";
import { sourceOf } from "../../packages/core/src/stores/store.js";

const { postgresStore, redisStore, sqliteStore } = stores;
const labelOf = (spec?: string) => sourceOf(storeFrom(spec)).label;
const URL = "postgres://127.0.0.1/app";

afterEach(() => void vi.unstubAllEnvs());

test("the entry point exports the four stores and nothing else", () => {
  expect(Object.keys(stores).sort()).toEqual(["memoryStore", "postgresStore", "redisStore", "sqliteStore"]);
});

test.each([
  ["memory:", "memory:"],
  [":memory:", "memory:"],
  ["data/records.db", resolve("data/records.db")],
  ["data/", resolve("data/onceward.db")],
  ["file:records.db", resolve("records.db")],
  ["file:///var/a%20b.db", "/var/a b.db"],
  [
    "postgresql://me:secret@127.0.0.1:6432/app?sslmode=require",
    "postgresql://me@127.0.0.1:6432/app (schema onceward)",
  ],
  [
    "postgres://me:secret@/app?host=/run/pg&onceward_schema=agents",
    "postgres://me@localhost/app (schema agents)",
  ],
  ["rediss://:secret@127.0.0.1/2\n", "rediss://127.0.0.1/2"],
  ["redis://secret@127.0.0.1", "redis://127.0.0.1"],
  ["valkeys://:secret@127.0.0.1/2", "valkeys://127.0.0.1/2"],
])("%j names %s", (spec, label) => {
  expect(labelOf(spec)).toBe(label);
});

test("ONCEWARD_STORE replaces the default unless it is empty, and the option replaces both", () => {
  vi.stubEnv("ONCEWARD_STORE", "");
  expect([labelOf(), usesDefaultStore(undefined)]).toEqual([resolve(".onceward/onceward.db"), true]);
  vi.stubEnv("ONCEWARD_STORE", "memory:");
  expect([labelOf(), usesDefaultStore(undefined), labelOf("/a.db")]).toEqual(["memory:", false, "/a.db"]);
  vi.stubEnv("ONCEWARD_STORE", "mysql://127.0.0.1");
  expect(labelOf).toThrow('ONCEWARD_STORE starts with "mysql:"');
});

test.each([
  "",
  "memory",
  "undefined",
  "localhost:6379",
  "127.0.0.1:6379",
  "mongodb://me:secret@127.0.0.1",
  "postgres//me:secret@127.0.0.1/app",
  '"postgres://me:secret@127.0.0.1/app"',
  "host=127.0.0.1 password=secret",
  "postgres://me:secret/1@127.0.0.1/app",
  "postgres://me:12/secret@127.0.0.1/app",
  "redis://me:12#secret@127.0.0.1",
  "redis://me:12?secret@127.0.0.1",
  "redis://:secret%zz@127.0.0.1",
  "redis://:secret@127.0.0.1/cache",
])("%j is refused, and not taken for a path or repeated", (spec) => {
  const make = vi.fn(labelOf);
  expect(() => make(spec)).toThrow(expect.objectContaining({ code: "CONFIG" }));
  expect(inspect(make.mock.results)).not.toContain("secret");
});

test.each([
  [() => sqliteStore(undefined as never), "path of a file"],
  [() => sqliteStore(":memory:"), "memoryStore()"],
  [() => postgresStore(undefined as never), "postgres:// URL"],
  [() => postgresStore("redis://127.0.0.1"), "postgres://user"],
  [() => postgresStore(new pg.Client() as never), "single Client"],
  [() => postgresStore(URL, { schema: 'a"; DROP' }), "schema"],
  [() => postgresStore(`${URL}?onceward_schema=a$$b`), "onceward_schema"],
  [() => postgresStore(URL, { migrat: false } as never), "migrat"],
  [() => redisStore({ evalsha() {} } as never), "ioredis"],
  [() => redisStore({ evalsha() {}, send_command() {} } as never), "redis 4.6 or later"],
  [() => redisStore("redis://127.0.0.1", { replicas: -1 }), "replicas"],
  [() => redisStore("redis://127.0.0.1?onceward_replicas=all"), "onceward_replicas"],
  [() => redisStore(createClientPool(), { replicas: 1 }), "one connection"],
  [() => redisStore(createCluster({ rootNodes: [] }), { replicas: 1 }), "one connection"],
])("a wrong argument is a ConfigError that names the fix (%#)", (make, fix) => {
  expect(make).toThrow(expect.objectContaining({ code: "CONFIG", message: expect.stringContaining(fix) }));
});
