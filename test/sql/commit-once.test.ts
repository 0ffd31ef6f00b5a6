import { setTimeout as sleep } from "node:timers/promises";
import { commitOnce } from "onceward/sql";
import postgres from "postgres";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failure, gate, newGuard, timeout } from "../core/setup.js";
import { sampled, slowTest } from "../support/slow.js";
import { isInstalled } from "../support/stores.js";
import { ACCOUNTS, lossyLink, openBank, runWorker } from "./bank.js";
import { addCredit, CLIENTS, inTransaction } from "./clients.js";

const idempotent = { effects: "idempotent" } as const;

/** Calls a tool on a store of its own, so that only the database can know of a repeat. */
function callFresh(tool, options = {}, run = "job") {
  const guard = newGuard();
  return guard.run(run, () => guard.write("credit", tool, { ...idempotent, ...options })());
}
const creditOnce = (client, account, options?) =>
  commitOnce(client, () => addCredit(client, account), options);

describe.skipIf(!isInstalled("postgres"))("commitOnce", { timeout: 60_000 }, () => {
  test.each(sampled(Object.keys(CLIENTS)))(
    "%s: 20 of 100 COMMITs lose their answer, and each is made once",
    async (client) => {
      const { url, ledger, accounts } = await openBank();
      const link = await lossyLink(url);
      const guard = newGuard();
      const credit = guard.write("credit", CLIENTS[client](link.pool), idempotent);
      const results = [];
      for (const account of ACCOUNTS) {
        const deliver = () => guard.run(`job-${account}`, () => credit(account));
        if (account % 5 === 0) {
          link.loseNextCommit();
          await failure(deliver());
        }
        results.push(await deliver());
        expect((await guard.report(`job-${account}`)).safety).toBe("safe");
      }
      expect(await accounts()).toEqual(ACCOUNTS);
      expect(results).toEqual(await ledger());
    },
  );

  test.each(Object.keys(CLIENTS))(
    "%s: after a lost COMMIT, other arguments are a conflict",
    async (client) => {
      const { url, accounts } = await openBank();
      const link = await lossyLink(url);
      const guard = newGuard();
      const credit = guard.write("credit", CLIENTS[client](link.pool), {
        ...idempotent,
        identity: () => "bonus",
      });
      link.loseNextCommit();
      await failure(guard.run("job", () => credit(1)));
      await expect(guard.run("job", () => credit(2))).rejects.toMatchObject({ code: "IDENTITY_CONFLICT" });
      expect(await accounts()).toEqual([1]);
    },
  );

  slowTest("four processes that share no store race, and agree on every result", async () => {
    const { url, ledger, accounts } = await openBank();
    const clients = ["pg", "Drizzle", "Kysely", "pg"];
    const results = await Promise.all(clients.map((client) => runWorker({ url, client, store: "memory:" })));
    expect(await accounts()).toEqual(ACCOUNTS);
    expect(results).toEqual(Array(4).fill(await ledger()));
  });

  test.each(["read committed", "repeatable read"])(
    "ten workers make the table at once, at %s",
    async (level) => {
      const { pool, accounts } = await openBank();
      const ten = ACCOUNTS.slice(0, 10);
      const all = gate();
      let begun = 0;
      const work = (account) => async (client) => {
        if (++begun === 10) all.open();
        await all.opened;
        return creditOnce(client, account);
      };
      const begin = `begin isolation level ${level}`;
      await Promise.all(ten.map((n) => callFresh(() => inTransaction(pool, work(n), begin), {}, `job-${n}`)));
      expect(await accounts()).toEqual(ten);
    },
  );

  test("a rollback leaves nothing behind, and frees the label for the tool's own retry", async () => {
    const { pool, rows, accounts } = await openBank();
    await callFresh(async () => {
      await failure(
        inTransaction(pool, (client) => creditOnce(client, 1).then(() => client.query("select 1/0"))),
      );
      expect(await rows("select to_regclass('onceward_commits') as made")).toEqual([{ made: null }]);
      expect(await accounts()).toEqual([]);
      await inTransaction(pool, (client) => creditOnce(client, 1));
    });
    expect(await accounts()).toEqual([1]);
  });

  test("work that throws is undone though the transaction commits, and its neighbour is not", async () => {
    const { pool, accounts } = await openBank();
    const both = (fails) => () =>
      inTransaction(pool, (client) => {
        async function first() {
          await addCredit(client, 1);
          await creditOnce(client, 3, { label: "nested" });
          if (fails) throw new Error("No funds");
        }
        return Promise.allSettled([commitOnce(client, first), creditOnce(client, 2, { label: "second" })]);
      });
    expect(await callFresh(both(true))).toMatchObject([
      { reason: { message: "No funds" } },
      { value: { account: 2 } },
    ]);
    expect(await accounts()).toEqual([2]);
    await callFresh(both(false));
    expect(await accounts()).toEqual([1, 2, 3]);
  });

  test.each([
    ["a pool", /outside a transaction/, (pool) => creditOnce(pool, 1)],
    [
      "a client before BEGIN",
      /outside a transaction/,
      (pool) => inTransaction(pool, (c) => creditOnce(c, 1), "select"),
    ],
    ["something else", /takes a pg client/, (pool) => commitOnce({} as never, () => addCredit(pool, 1))],
    [
      "a function without rows",
      /its rows/,
      (pool) =>
        commitOnce(
          async () => {},
          () => addCredit(pool, 1),
        ),
    ],
    ["an unknown option", /lable/, (pool) => creditOnce(pool, 1, { lable: "a" })],
    [
      "one label twice",
      /its own label/,
      (pool) => inTransaction(pool, (c) => creditOnce(c, 1).then(() => creditOnce(c, 2))),
    ],
  ])("%s is refused, and nothing is written", async (_, message, tool) => {
    const { pool, accounts } = await openBank();
    const error = await failure(callFresh(() => tool(pool)));
    expect(error).toMatchObject({ code: "CONFIG", message: expect.stringMatching(message) });
    expect(await accounts()).toEqual([]);
  });

  test("one label in two transactions is refused the second time", async () => {
    const { pool, accounts } = await openBank();
    const credit = CLIENTS.pg(pool);
    await expect(callFresh(() => credit(1).then(() => credit(2)))).rejects.toThrow(/its own label/);
    expect(await accounts()).toEqual([1]);
  });

  test("it is refused outside a write, and after its write has ended", async () => {
    const { pool, accounts } = await openBank();
    const credit = CLIENTS.pg(pool);
    await expect(newGuard().run("job", () => credit(1))).rejects.toThrow(/outside a write/);
    const ended = gate();
    let late;
    await callFresh(() => void (late = ended.opened.then(() => credit(1))));
    ended.open();
    await expect(late).rejects.toThrow(/had ended/);
    expect(await accounts()).toEqual([]);
  });

  test("past its retention a row no longer counts, and is deleted", async () => {
    const { pool, rows, accounts } = await openBank();
    const credit = (account) =>
      callFresh(() => CLIENTS.pg(pool)(account), { retentionMs: 50 }, `job-${account}`);
    await credit(1);
    await credit(2);
    await sleep(60);
    await credit(1);
    expect(await accounts()).toEqual([1, 1, 2]);
    expect(await rows("select key from onceward_commits")).toHaveLength(1);
  });

  test("an unknown write that is older than its retention is refused until it is resolved", async () => {
    const { pool, accounts } = await openBank();
    const guard = newGuard();
    const lose = () => CLIENTS.pg(pool)(1).then(() => Promise.reject(timeout()));
    const credit = guard.write("credit", lose, { ...idempotent, retentionMs: 50 });
    await failure(guard.run("job", () => credit()));
    await sleep(60);
    for (const _ of [1, 2])
      expect((await failure(guard.run("job", () => credit()))).code).toBe("OUTCOME_UNKNOWN");
    expect(await accounts()).toEqual([1]);
    expect(await guard.unresolved()).toHaveLength(1);
    expect((await guard.report("job")).safety).toBe("uncertain");
  });

  test("an unknown attempt that committed nothing is run again", async () => {
    const { pool, accounts } = await openBank();
    const guard = newGuard();
    let calls = 0;
    const tool = () => (calls++ ? CLIENTS.pg(pool)(1) : Promise.reject(timeout()));
    const credit = guard.write("credit", tool, idempotent);
    await guard.run("job", () => credit().catch(() => credit()));
    expect([await accounts(), (await guard.report("job")).safety]).toEqual([[1], "safe"]);
  });

  describe("a tool that commits and then fails", () => {
    const failures = {
      throws: () => Promise.reject(new Error("No template")),
      "returns an error": () => "Error: no template",
    };
    async function bank(fail, options) {
      const { pool, accounts } = await openBank();
      const guard = newGuard();
      let calls = 0;
      const tool = (account) => CLIENTS.pg(pool)(account).then((row) => (calls++ ? row : fail()));
      const write = guard.write("credit", tool, { ...idempotent, ...options });
      const credit = (id, account) =>
        guard.run({ id, thread: "chat" }, () => write(account).catch((error) => error));
      return { credit, accounts, safety: async (id) => (await guard.report(id)).safety };
    }

    test.each(Object.entries(failures))("%s, and other arguments are a conflict", async (_, fail) => {
      const { credit, accounts, safety } = await bank(fail, { identity: () => "bonus" });
      await credit("1", 1);
      expect(await credit("1", 2)).toMatchObject({ code: "IDENTITY_CONFLICT" });
      expect([await accounts(), await safety("1")]).toEqual([[1], "uncertain"]);
    });

    test.each(Object.entries(failures))('%s, and "try again" finds its row', async (_, fail) => {
      const { credit, accounts, safety } = await bank(fail, {});
      await credit("1", 1);
      expect(await credit("2", 1)).toMatchObject({ account: 1 });
      expect([await accounts(), await safety("1"), await safety("2")]).toEqual([[1], "safe", "safe"]);
    });

    test("is reported in observe mode, where it commits again", async () => {
      const { credit, accounts, safety } = await bank(failures.throws, { mode: "observe" });
      await credit("1", 1);
      await credit("1", 1);
      expect([await accounts(), await safety("1")]).toEqual([[1, 1], "unsafe"]);
    });
  });

  test.each([
    ["runs again, and the report doubts it", {}, "uncertain"],
    ["runs again safely if it is classified", { classify: ({ error }) => error && "failed" }, "safe"],
  ])("work that returns an error %s", async (_, options, safety) => {
    const { pool, accounts } = await openBank();
    const guard = newGuard();
    let calls = 0;
    const work = (client) => (calls++ ? addCredit(client, 1) : { ok: false, error: "The account is frozen" });
    const tool = () => inTransaction(pool, (client) => commitOnce(client, () => work(client)));
    const credit = guard.write("credit", tool, { ...idempotent, ...options });
    const results = await guard.run("job", async () => [await credit(), await credit()]);
    expect(results).toMatchObject([{ ok: false }, { account: 1 }]);
    expect([await accounts(), (await guard.report("job")).safety]).toEqual([[1], safety]);
  });

  test("a result that only looks like an error is kept, if isError says so", async () => {
    const { pool, accounts } = await openBank();
    const work = (client) => addCredit(client, 1).then(() => ({ success: false }));
    const tool = () => inTransaction(pool, (client) => commitOnce(client, () => work(client)));
    for (const _ of [1, 2]) await callFresh(tool, { isError: () => false });
    expect(await accounts()).toEqual([1]);
  });

  test.each([
    ["idempotent", "rollback", [1], "safe"],
    ["idempotent", "commit", [1], "safe"],
    ["opaque", "rollback", [], "uncertain"],
  ] as const)("an %s tool is repeated after its caller's %s", async (effects, ending, ledger, safety) => {
    const { pool, accounts } = await openBank();
    const [guard, client] = [newGuard(), await pool.connect()];
    const credit = guard.write("credit", () => creditOnce(client, 1), { effects });
    for (const end of [ending, "commit", "commit"]) {
      await client.query("begin");
      await sleep(300);
      await guard.run("job", credit);
      await client.query(end);
    }
    client.release();
    expect([await accounts(), (await guard.report("job")).safety]).toEqual([ledger, safety]);
  });

  test("a tool that was slow in a transaction of its own is replayed", async () => {
    const { pool } = await openBank();
    const guard = newGuard();
    const tool = vi.fn(() => inTransaction(pool, (client) => sleep(100).then(() => creditOnce(client, 1))));
    for (const _ of [1, 2]) await guard.run("job", guard.write("credit", tool, idempotent));
    expect(tool).toHaveBeenCalledOnce();
  });

  test("in observe mode a second commit is reported", async () => {
    const { pool, accounts } = await openBank();
    const guard = newGuard();
    const credit = guard.write("credit", CLIENTS.pg(pool), { ...idempotent, mode: "observe" });
    await guard.run("job", () => credit(1).then(() => credit(1)));
    expect([await accounts(), (await guard.report("job")).safety]).toEqual([[1, 1], "unsafe"]);
  });

  test("in observe mode work always runs", async () => {
    const { pool, accounts } = await openBank();
    for (const mode of ["enforce", "observe", "observe"])
      await callFresh(() => CLIENTS.pg(pool)(1), { mode });
    expect(await accounts()).toEqual([1, 1, 1]);
  });

  test.each([[undefined], [null], [{ at: new Date(5), cents: 5n, note: "a\0'$1 \\ é" }]])(
    "the result %o comes back as it was, from a table of any name",
    async (result) => {
      const { pool, schema } = await openBank();
      const options = { table: `${schema}.My "keys"; --`, label: "'" };
      const give = (value) =>
        callFresh(() => inTransaction(pool, (c) => commitOnce(c, () => value, options)));
      await give(result);
      expect(await give("second")).toEqual(result);
    },
  );

  test("a statement's own result is kept", async () => {
    const { pool } = await openBank();
    const insert = "insert into credits (account) values (1) returning id";
    const tool = () => inTransaction(pool, (client) => commitOnce(client, () => client.query(insert)));
    await callFresh(tool);
    expect(await callFresh(tool)).toMatchObject({ command: "INSERT", rowCount: 1, rows: [{ id: 1 }] });
  });

  test("a result that cannot be kept still commits once", async () => {
    const { pool, accounts } = await openBank();
    const tool = () => inTransaction(pool, (c) => commitOnce(c, () => addCredit(c, 1).then(() => () => {})));
    await callFresh(tool);
    await expect(callFresh(tool)).rejects.toMatchObject({ code: "ALREADY_DONE" });
    expect(await accounts()).toEqual([1]);
  });

  test("a postgres.js transaction is taken as it is", async () => {
    const { url, accounts } = await openBank();
    const sql = postgres(url);
    onTestFinished(() => sql.end());
    const tool = () =>
      sql.begin((tx) => commitOnce(tx, () => tx`insert into credits (account) values (1) returning id`));
    await callFresh(tool);
    expect(await callFresh(tool)).toEqual([{ id: 1 }]);
    expect(await accounts()).toEqual([1]);
  });
});
