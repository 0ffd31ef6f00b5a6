import { describe, expect, test } from "vitest";
import { desk, failure } from "../core/setup.js";

/** Steps and parents on the ticket service, whose titles are the ledger. */
async function shop() {
  const scene = await desk({ keys: false });
  const { guard, service, create } = scene;
  const step = (title: string, options = {}) =>
    guard.write(title, () => create({ title }), { effects: "http", ...options });
  const parent = (name: string, body, options = {}) =>
    guard.write(name, body, { effects: "http", ...options });
  const turn = (id: string, fn) => guard.run({ id, thread: "chat" }, fn);
  const cutShort = (id: string, fn) =>
    failure(turn(id, () => fn().then(() => Promise.reject(new Error("the model is down")))));
  const ledger = async () => (await service.tickets()).map(({ title }) => title).join(" ");
  return { ...scene, step, parent, turn, cutShort, ledger };
}

describe("a step in a thread, after a turn that never answered", () => {
  test.each([
    ["the same parent", "pizza", 1],
    ["another parent", "salad", 1],
    ["the same grandparent", "pizza", 2],
    ["another grandparent", "salad", 2],
  ])("is made anew by %s, once a replay has reached the user", async (_, dish, depth) => {
    const { step, parent, turn, cutShort, ledger } = await shop();
    const charge = step("charge");
    const pay = depth === 1 ? charge : parent("pay", () => charge());
    const order = parent("order", (_dish) => pay());
    await cutShort("1", () => order("pizza"));
    await turn("2", () => order("pizza"));
    expect(await ledger()).toBe("charge");
    await turn("3", () => order(dish));
    expect(await ledger()).toBe("charge charge");
  });

  test("is replayed to a parent that the model has reworded", async () => {
    const { step, parent, turn, cutShort, ledger } = await shop();
    const charge = step("charge");
    const order = parent("order", (_dish) => charge());
    await cutShort("1", () => order("a pizza"));
    await cutShort("2", () => order("a pizza"));
    await turn("3", () => order("one pizza"));
    expect(await ledger()).toBe("charge");
  });

  test('under "new" belongs to its own parent', async () => {
    const { step, parent, turn, cutShort, ledger } = await shop();
    const count = step("count", { repeats: "new" });
    const order = parent("order", (_dish) => count());
    await cutShort("1", () => order("pizza"));
    await turn("2", () => order("pizza").then(() => order("salad")));
    expect(await ledger()).toBe("count count");
  });

  test('under "new" is not repeated by a parent that resumes', async () => {
    const { service, step, parent, turn, ledger } = await shop();
    const [count, ship] = [step("count", { repeats: "new" }), step("ship")];
    let tries = 0;
    const order = parent("order", async () => {
      await count();
      if (tries++ === 0) service.failNext(429);
      await ship();
    });
    await failure(turn("1", () => order()));
    await turn("2", () => order());
    expect(await ledger()).toBe("count ship");
  });
});

describe("a step that another caller made first", () => {
  test("runs again when stillApplies renews its parent", async () => {
    const { guard, step, parent, ledger } = await shop();
    const hold = step("hold");
    const book = parent("book", () => hold().then(() => hold()), { stillApplies: () => false });
    await guard.run("job", async () => [await hold(), await book(), await book()]);
    expect(await ledger()).toBe("hold hold");
  });

  test.each([0, 1])("runs again when its parent's occurrence %i is reopened", async (index) => {
    const { guard, step, parent, ledger } = await shop();
    const send = step("send");
    const remind = parent("remind", () => send(), { repeats: "new" });
    const job = () => guard.run("job", async () => [await remind(), await remind()]);
    await job();
    const reminders = (await guard.report("job")).operations.filter(({ tool }) => tool === "remind");
    await guard.reopen(reminders[index].key);
    await job();
    await job();
    expect(await ledger()).toBe("send send send");
  });
});

describe('a step under "new"', () => {
  test("is not repeated when a lookup says that its parent failed", async () => {
    const { guard, service, create, reconcile, step, parent, ledger } = await shop();
    const add = step("add", { repeats: "new" });
    let tries = 0;
    const body = async (ticket) => {
      await add();
      if (tries++ === 0) service.failNext(503);
      return create(ticket);
    };
    const ship = parent("ship", body, { reconcile, settleMs: 1 });
    await guard.run("job", () => failure(ship({ title: "ship" })).then(() => ship({ title: "ship" })));
    expect([await ledger(), (await guard.report("job")).safety]).toEqual(["add ship", "safe"]);
  });

  test("keeps its count when its parent retries it by hand", async () => {
    const { guard, service, step, parent, ledger } = await shop();
    const add = step("add", { repeats: "new" });
    let tries = 0;
    const addTwo = parent("addTwo", async () => {
      await add().catch(() => add());
      if (tries++ === 0) throw new Error("a bug");
      await add();
    });
    service.failNext(429);
    await guard.run("job", () => failure(addTwo()).then(() => addTwo()));
    expect([await ledger(), (await guard.report("job")).safety]).toEqual(["add add", "safe"]);
  });
});
