import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGuard, currentOperation } from "onceward";
import { memoryStore } from "onceward/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { failure, newGuard, timeout } from "../core/setup.js";
import { model } from "../repeats/support.js";
import { sqliteFile } from "../stores/support/clients.js";
import { slowTest } from "../support/slow.js";
import { describeStores, freshStore, tempFolder } from "../support/stores.js";
import { elsewhere, foundIn } from "./support.js";

const TOKEN = "tok_5f1d9c0b7a3e4d62";
const ACCOUNT = { id: 1, accessToken: TOKEN };
const never = () => expect.unreachable("The write ran again.");

function deliver(options, body, { args = {}, run = "job" as unknown, ...policy } = {}) {
  const guard = newGuard(options);
  return guard.run(run, () => guard.write("login", body, policy)(args)).finally(() => guard.close());
}

const cyclic = { password: TOKEN, at: new Date(0), self: {} };
cyclic.self = cyclic;

test.each<[string, unknown, object?]>([
  ...[
    "password",
    "newPIN",
    "cvv2",
    "otp_code",
    "client_secret",
    "SecretAccessKey",
    "x-api-key",
    "private_key",
  ]
    .concat(
      "refresh_token",
      "Authorization",
      "Set-Cookie",
      "secretText",
      "privateKeyData",
      "KeyMaterial",
      "apiKey2",
    )
    .concat("SMTP_PASS", "passwordPlain", "twoFactorCode", "sessionTokens", "encryptionKey", "newpin")
    .map((name): [string, unknown] => [name, { rows: [{ [name]: TOKEN }] }]),
  ["a list", { recoveryCodes: [TOKEN] }],
  ["an object", { credentials: { user: "ann", value: TOKEN } }],
  ["a cycle", cyclic],
  ["a Map", new Map([["token", TOKEN]])],
  ["an error", { cause: Object.assign(new Error(`Bad ${TOKEN}`), { token: TOKEN }) }],
  ["pairs", [["x-api-key", TOKEN]]],
  ["a variable", { Name: "DB_PASSWORD", Value: TOKEN }],
  ["JSON text", { content: [{ type: "text", text: JSON.stringify({ body: JSON.stringify(ACCOUNT) }) }] }],
  ["XML", `<Credentials><SessionToken>${TOKEN}</SessionToken></Credentials>`],
  ["a label in text", `Invited Ann. Her API key: ${TOKEN}.`],
  ["a label in Markdown", `**Password:**  ${TOKEN}`],
  ["YAML", `db:\n  password: "${TOKEN}"\n`],
  ["a Python dictionary", `{'id': 1, 'token': '${TOKEN}'}`],
  ["escaped JSON in text", `Made ${JSON.stringify(JSON.stringify(ACCOUNT))}`],
  ["a PEM key", { key: `-----BEGIN EC PRIVATE KEY-----\n${TOKEN}\n-----END EC PRIVATE KEY-----` }],
  ["a pair of tokens", { tokens: { access: TOKEN } }],
  ["a URL's password", `Connect to postgres://app:${TOKEN}@db/shop`],
  ["a URL's query", new URL(`https://example.com/reset?token=${TOKEN}`)],
  ["a repeat under another name", { token: TOKEN, links: new Set([`https://example.com/${TOKEN}`]) }],
  [
    "the last of many, and its repeat",
    [
      ...Array.from({ length: 150 }, (_, n) => ({ token: `other-${n}` })),
      { token: TOKEN, link: `/i/${TOKEN}` },
    ],
  ],
  ["an argument that comes back", `Set it to ${TOKEN}.`, { password: TOKEN }],
])("%s is not in the store's files, and is replayed whole", async (_, result, args = {}) => {
  const store = await freshStore("sqlite");
  await deliver({ store }, () => result, { args });
  expect(foundIn(store, TOKEN)).toEqual([]);
  expect(await deliver({ store }, never, { args })).toEqual(result);
});

const memo = (label, value) => currentOperation().memo(label, () => value);

test.each<[string, (guard) => Promise<string>]>([
  ["a memo", async () => (await memo("login", ACCOUNT)).accessToken],
  ["a memo's label", () => memo("password", TOKEN)],
  ["a step", async (guard) => (await guard.write("step", () => ACCOUNT)()).accessToken],
  ["a read", async (guard) => (await guard.read("vault", () => ACCOUNT)()).accessToken],
])("a credential from %s is not stored where its tool repeats it", async (_, get) => {
  for (const redact of [undefined, "all"] as const) {
    const store = await freshStore("sqlite");
    const guard = newGuard({ store, redact });
    let tries = 0;
    async function body() {
      const link = await guard.write("link", (code: string) => `/join/${code}`)(await get(guard));
      return tries++ === 0 ? Promise.reject(new Error(`Could not send ${link}`)) : link;
    }
    const invite = guard.write("invite", body, { effects: "idempotent" });
    await failure(guard.run("job", invite));
    for (const _delivery of [1, 2]) expect(await guard.run("job", invite)).toBe(`/join/${TOKEN}`);
    await guard.close();
    expect([tries, foundIn(store, TOKEN)]).toEqual([2, []]);
  }
});

test("an error's message is stored without the credential in its field", async () => {
  const store = await freshStore("sqlite");
  await failure(deliver({ store }, () => Promise.reject(Object.assign(new Error(`Bad ${TOKEN}`), ACCOUNT))));
  expect(foundIn(store, TOKEN)).toEqual([]);
});

test("what is no credential needs no secret, whatever `redact` names", async () => {
  const store = memoryStore();
  const paging = {
    nextPageToken: "a1b2",
    NextToken: "c3d4",
    continuation_token: "e5f6",
    token_type: "bearer",
  };
  const others = {
    hasPassword: true,
    secretName: "db",
    maxTokens: 9,
    tokens: { input: 9 },
    token0: "WETH",
    boardingPass: "B12",
    shipping: "air",
    pincode: "560001",
    note: "Bad token: expired. Next page token: a1b2",
  };
  const result = { ...paging, ...others, email: "ann@example.com", authorization: { id: 7 }, token: null };
  await deliver({ store, secret: "one", redact: ["email"] }, () => result);
  expect(await deliver({ store, secret: "two" }, never)).toEqual(result);
});

test("with the wrong secret code gets the rest, and a field that throws; a rotated list opens it", async () => {
  const store = memoryStore();
  await deliver({ store, secret: "old" }, () => ACCOUNT);
  const events = [];
  const account = await deliver({ store, secret: "new", onEvent: (event) => events.push(event) }, never);
  expect(account.id).toBe(1);
  expect(() => account.accessToken).toThrow(/accessToken.*login.*ONCEWARD_SECRET/);
  expect(events[0].attempt.result).toEqual({ id: 1, accessToken: "[redacted]" });
  expect(await deliver({ store, secret: ["new", "old"] }, never)).toEqual(ACCOUNT);
  vi.stubEnv("ONCEWARD_SECRET", "new, old\n");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await deliver({ store }, never)).toEqual(ACCOUNT);
  await deliver({ store }, () => ACCOUNT, { run: "later" });
  expect(await deliver({ store, secret: "new" }, never, { run: "later" })).toEqual(ACCOUNT);
});

test("with the wrong secret text comes masked, and so does what a model reads, even from a step", async () => {
  const store = memoryStore();
  await deliver({ store, secret: "old" }, () => JSON.stringify(ACCOUNT), { run: "text" });
  const masked = '{"id":1,"accessToken":"[redacted]"}';
  expect(await deliver({ store, secret: "new" }, never, { run: "text" })).toBe(masked);

  await deliver({ store, secret: "old" }, () => ACCOUNT, { scope: "global" });
  const guard = newGuard({ store, secret: "new" });
  const login = guard.write("login", never, { scope: "global" });
  expect(await model(guard, { sign_in: () => login({}) }).say("step", ["sign_in"])).toEqual([masked]);

  await model(newGuard({ store, secret: "old" }), { invite: () => ACCOUNT }).say("direct", ["invite"]);
  expect((await model(guard, { invite: never }).say("direct", ["invite"]))[0]).toContain(masked);
});

test("a memo is sealed, throws without its secret, and outlives a decision by hand", async () => {
  const store = await freshStore("sqlite");
  const given = [];
  const body = async () => {
    given.push(await currentOperation().memo("login", () => (given.length ? never() : { password: TOKEN })));
    throw timeout();
  };
  const again = (secret) => failure(deliver({ store, secret }, body, { effects: "idempotent" }));
  await again("old");
  expect(foundIn(store, TOKEN)).toEqual([]);
  expect((await again("new")).message).toMatch(/memo "login".*ONCEWARD_SECRET/);
  const guard = newGuard({ store });
  await guard.resolve((await guard.unresolved())[0].key, { status: "failed" });
  await again("old");
  expect(given).toEqual([{ password: TOKEN }, { password: TOKEN }]);
});

test.each(["resolve", "reconcile"])("a result from %s is sealed", async (by) => {
  const store = await freshStore("sqlite");
  await failure(deliver({ store }, () => Promise.reject(timeout())));
  const [guard, found] = [newGuard({ store }), { status: "success", result: ACCOUNT } as const];
  if (by === "resolve") await guard.resolve((await guard.unresolved())[0].key, found);
  else await deliver({ store }, never, { reconcile: () => found });
  await guard.close();
  expect([foundIn(store, TOKEN), await deliver({ store }, never)]).toEqual([[], ACCOUNT]);
});

test("a sealed result does not open in another record", async () => {
  const store = await freshStore("sqlite");
  for (const run of ["ann", "bob"]) await deliver({ store }, () => ACCOUNT, { run });
  (await sqliteFile(store)).exec(`UPDATE records SET value = json_set(value, '$.result',
    (SELECT value ->> '$.result' FROM records WHERE value ->> '$.home.id' = 'ann'))`);
  const account = await deliver({ store }, never, { run: "bob" });
  expect(() => account.accessToken).toThrow(/secret/);
});

const LOGIN = `const login = guard.write("login", async () => ({ by: process.pid, accessToken: "${TOKEN}" }));
  await guard.run("job", login);
  const account = await guard.run("job", login);
  try { return [account.by, account.accessToken]; } catch { return [account.by, "threw"]; }`;

test("a SQLite store gets a secret that only its user can read, once it needs one", async () => {
  const [store, home] = [await freshStore("sqlite"), tempFolder()];
  await elsewhere({ store }, home, `return guard.run("other", guard.write("note", () => ({ code: "a" })));`);
  expect(statSync(join(home, "onceward"), { throwIfNoEntry: false })).toBeUndefined();
  const [first, second] = await Promise.all([1, 2].map(() => elsewhere({ store }, home, LOGIN)));
  expect([first, second]).toEqual([1, 2].map(() => ({ value: [first.value[0], TOKEN], warned: false })));
  expect(statSync(join(home, "onceward/secret")).mode & 0o077).toBe(0);
  expect((await elsewhere({ store, secret: "given later" }, home, LOGIN)).value).toEqual(first.value);
  expect((await elsewhere({ store }, tempFolder(), LOGIN)).value).toEqual([first.value[0], "threw"]);
});

describeStores(["sqlite", "redis"], (kind) => {
  slowTest("with no secret to be had, only the process that made a value has it, and it warns", async () => {
    const [store, home] = [await freshStore(kind), join(tempFolder(), "a file")];
    writeFileSync(home, "");
    const first = await elsewhere({ store }, home, LOGIN);
    expect(first).toEqual({ value: [expect.any(Number), TOKEN], warned: true });
    expect((await elsewhere({ store }, home, LOGIN)).value).toEqual([first.value[0], "threw"]);
  });
});

test.each([[""], [" "], [[]], [["a", ""]], [7]])("the secret %j is refused", (secret) => {
  expect(() => createGuard({ store: "memory:", secret })).toThrow(/secret.*long random text/s);
});
