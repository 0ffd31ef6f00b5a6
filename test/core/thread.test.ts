import { OutcomeUnknownError } from "onceward";
import { memoryStore } from "onceward/stores";
import { expect, test } from "vitest";
import { describeStores, freshStore, STORE_KINDS } from "../support/stores.js";
import { desk, failure, newGuard, statuses } from "./setup.js";

const vpn = { title: "VPN" };

describeStores(STORE_KINDS, (kind) => {
  async function chat(options = (_scene) => ({})) {
    const store = kind === "memory" ? memoryStore() : await freshStore(kind);
    const scene = await desk({ store });
    const write = scene.guard.write("create", scene.create, options(scene));
    const turn = (id: string, fn = () => write(vpn), thread = "chat") => scene.guard.run({ id, thread }, fn);
    const lose = (id: string) => {
      scene.service.dropNextAnswer();
      return turn(id, () => failure(write(vpn)));
    };
    return { ...scene, store, write, turn, lose };
  }

  test("the same request in a later turn is a new write, and an old turn still gets its own", async () => {
    const { turn, count } = await chat();
    const [first, second] = [await turn("1"), await turn("2")];
    expect([await turn("1"), await turn("2"), await count()]).toEqual([first, second, 2]);
  });

  test('"try again" after a lost answer reuses the key, and both runs show both attempts', async () => {
    const { guard, turn, lose, count } = await chat(({ keyed }) => keyed);
    await lose("1");
    const ticket = await turn("2");
    expect(await count()).toBe(1);
    for (const id of ["1", "2"]) {
      const report = await guard.report(id);
      expect([report.safety, statuses(report)]).toEqual(["safe", ["unknown", "success"]]);
    }
    await turn("3");
    expect([await turn("2"), await count()]).toEqual([ticket, 2]);
  });

  test("another thread is never joined", async () => {
    const { turn, lose, count } = await chat(({ keyed }) => keyed);
    await lose("1");
    await turn("2", undefined, "elsewhere");
    expect(await count()).toBe(2);
  });

  test("an unknown write is refused turn after turn, and its resolution is given once", async () => {
    const { guard, turn, lose, count } = await chat();
    await lose("1");
    const { key } = await failure(turn("2"));
    expect(await failure(turn("3"))).toBeInstanceOf(OutcomeUnknownError);
    await guard.resolve(key, { status: "success", result: "found" });
    for (const id of ["1", "2", "3"]) expect((await guard.report(id)).safety).toBe("safe");
    expect([await turn("4"), await count()]).toEqual(["found", 1]);
    await turn("5");
    expect(await count()).toBe(2);
  });

  test("a success whose delivery threw is given to the next turn", async () => {
    const { turn, write, count } = await chat();
    await failure(turn("1", () => write(vpn).then(() => Promise.reject(new Error("the model is down")))));
    await turn("2");
    expect(await count()).toBe(1);
    await turn("3");
    expect(await count()).toBe(2);
  });

  test("once a redelivery has returned, the next turn writes anew", async () => {
    const { turn, write, count } = await chat();
    await failure(turn("1", () => write(vpn).then(() => Promise.reject(new Error("the model is down")))));
    await turn("1");
    await turn("2");
    expect(await count()).toBe(2);
  });

  test("a turn that comes while the write is running waits for it", async () => {
    const { service, store, turn, count } = await chat();
    const hold = service.holdNext("afterCommit");
    const first = turn("1");
    await hold.reached;
    // A caller gives up only in a wait, and that wait has bound its run to the operation.
    const hasty = newGuard({ store: store, waitMs: 0 });
    const run = { id: "2", thread: "chat" };
    await expect(hasty.run(run, () => hasty.write("create", (_ticket) => {})(vpn))).rejects.toMatchObject({
      code: "IN_PROGRESS",
    });
    const second = turn("2");
    hold.release();
    expect([await second, await count()]).toEqual([await first, 1]);
  });
});
