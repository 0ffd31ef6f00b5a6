import { currentOperation, NoEffectError } from "onceward";
import { describe, expect, test, vi } from "vitest";
import { categories, desk, failure, newGuard, timeout } from "./setup.js";

const vpn = { title: "VPN" };

describe("a write inside a write", () => {
  async function order(options = {}) {
    const scene = await desk();
    const rows: unknown[] = [];
    const insert = scene.guard.write("insert", (row) => rows.push(row));
    const create = scene.guard.write("create", scene.create, scene.keyed);
    const steps = async (ticket) => [await insert(ticket), await create(ticket)];
    return { ...scene, rows, parent: scene.guard.write("order", steps, { effects: "http", ...options }) };
  }

  test("lets its parent resume halfway, and owns its requests", async () => {
    const { guard, service, parent, rows, count } = await order();
    service.dropNextAnswer();
    await guard.run("job", () => parent(vpn).catch(() => parent(vpn)));
    const { safety, operations } = await guard.report("job");
    expect([rows.length, await count(), safety]).toEqual([1, 1, "safe"]);
    expect(
      operations.map(({ tool, attempts }) => [
        tool,
        ...attempts.map((a) => `${a.status} ${a.requests.length}`),
      ]),
    ).toEqual([
      ["order", "unknown 0", "success 0"],
      ["insert", "success 0", "replayed 0"],
      ["create", "unknown 1", "success 1"],
    ]);
  });

  test("is met again when its parent is taken up by another run", async () => {
    const { guard, service, parent, rows, count } = await order({ scope: "global" });
    service.dropNextAnswer();
    await failure(guard.run("first", () => parent(vpn)));
    await guard.run("second", () => parent(vpn));
    expect([rows.length, await count()]).toEqual([1, 1]);
  });

  test("leaves an opaque parent unknown when it is half done", async () => {
    const { guard, service, parent } = await order({ effects: "opaque" });
    service.failNext(400);
    await expect(guard.run("job", () => parent(vpn).catch(() => parent(vpn)))).rejects.toMatchObject({
      code: "OUTCOME_UNKNOWN",
    });
  });

  test("runs anew when its parent is wanted anew", async () => {
    const { guard, parent, rows, count } = await order({ stillApplies: () => false });
    await guard.run("job", async () => [await parent(vpn), await parent(vpn)]);
    expect([rows.length, await count(), (await guard.report("job")).safety]).toEqual([2, 2, "safe"]);
  });

  test("is refused if its arguments change from one attempt to the next", async () => {
    const guard = newGuard();
    const rows: unknown[] = [];
    const insert = guard.write("insert", (row) => rows.push(row));
    const steps = () => insert({ id: crypto.randomUUID() }).then(() => Promise.reject(new Error("bug")));
    const parent = guard.write("order", steps, { effects: "http" });
    await expect(guard.run("job", () => parent().catch(() => parent()))).rejects.toMatchObject({
      code: "UNSTABLE_REQUEST",
    });
    expect(rows).toHaveLength(1);
  });

  test("with the same name and arguments is the same operation, and does not wait for itself", async () => {
    const guard = newGuard();
    const body = vi.fn(() => "done");
    expect(await guard.run("job", guard.write("send", guard.write("send", body)))).toBe("done");
    expect((await guard.report("job")).counts.attempts).toBe(1);
  });

  test.each([
    ["enforce", 1, "IN_PROGRESS", ["success", "refused"], "safe"],
    ["observe", 2, "done", ["success", "success"], "unsafe"],
  ])("that is the tool itself is a repeat: in %s mode the body runs %i times", async (mode, ...expected) => {
    const guard = newGuard({ mode });
    let runs = 0;
    const send = guard.write("send", async () => (++runs > 1 ? "done" : send().catch(({ code }) => code)));
    const answer = await guard.run("job", send);
    const { operations, safety } = await guard.report("job");
    expect([runs, answer, operations[0].attempts.map(({ status }) => status), safety]).toEqual(expected);
  });

  test("a read inside a write makes no write requests", async () => {
    const { guard, service, post } = await desk();
    const query = guard.read("query", () => post(vpn));
    service.dropNextAnswer();
    await failure(guard.run("job", guard.write("tool", query)));
    expect((await guard.report("job")).operations.map(({ status }) => status)).toEqual(["failed", "failed"]);
  });
});

describe("stillApplies", () => {
  function lamp() {
    const guard = newGuard();
    const ledger: string[] = [];
    const stillApplies = vi.fn((_result, state) => ledger.at(-1) === state);
    return {
      guard,
      ledger,
      stillApplies,
      set: guard.write("set", (state) => ledger.push(state), { stillApplies }),
    };
  }

  test("lets on, off, on through, and still stops on, on", async () => {
    const { guard, ledger, set } = lamp();
    await guard.run("job", async () => {
      for (const state of ["on", "on", "off", "on", "on"]) await set(state);
    });
    expect(ledger).toEqual(["on", "off", "on"]);
    const report = await guard.report("job");
    expect([report.safety, ...new Set(categories(report))]).toEqual(["safe", "duplicate_prevented"]);
  });

  test("is not asked for a re-run parent's children, which each get their own result", async () => {
    const { guard, ledger, set } = lamp();
    const blink = async () => {
      const results = [await set("on"), await set("off"), await set("on")];
      if (currentOperation()?.attempt === 1) throw new Error("bug");
      return results;
    };
    const parent = guard.write("blink", blink, { effects: "http" });
    expect(await guard.run("job", () => parent().catch(() => parent()))).toEqual([1, 2, 3]);
    expect(ledger).toEqual(["on", "off", "on"]);
  });

  test("is not asked while the success has reached nobody", async () => {
    const guard = newGuard();
    const body = vi.fn().mockRejectedValueOnce(timeout()).mockResolvedValue("again");
    const write = guard.write("book", body, { stillApplies: () => false });
    await failure(guard.run("job", write));
    await guard.resolve((await guard.unresolved())[0].key, { status: "success", result: "found" });
    expect([await guard.run("job", write), await guard.run("job", write)]).toEqual(["found", "again"]);
  });

  test("is asked before a conflict", async () => {
    const guard = newGuard();
    const write = guard.write("book", ({ seat }) => seat, {
      identity: () => "trip",
      stillApplies: () => false,
    });
    expect(await guard.run("job", async () => [await write({ seat: 1 }), await write({ seat: 2 })])).toEqual([
      1, 2,
    ]);
  });

  test.each([
    ["throws", () => Promise.reject(new NoEffectError("lookup failed")), /lookup failed/],
    ["forgets to answer", () => {}, /must return true or false/],
  ])("that %s repeats nothing", async (_, stillApplies, message) => {
    const guard = newGuard();
    const body = vi.fn();
    const write = guard.write("book", body, { stillApplies: stillApplies as () => never });
    await expect(guard.run("job", () => write().then(write))).rejects.toThrow(message);
    expect(body).toHaveBeenCalledTimes(1);
  });
});
