import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { NoEffectError } from "onceward";
import { describe, expect, test } from "vitest";
import { desk, failure, gate, newGuard, statuses, timeout } from "./setup.js";

const vpn = { title: "VPN" };
const raise = (error: unknown) => Promise.reject(error);
const lost = async ({ service, post }) => (service.dropNextAnswer(), post(vpn));
const answered =
  (status: number) =>
  async ({ service, post }) => (service.failNext(status), post({ title: `${status}` }));

test.each([
  ["classify overrules a return", "failed", ({ post }) => post(vpn), { classify: () => "failed" }],
  ["classify overrules an error", "success", lost, { classify: ({ error }) => error && "success" }],
  ["classify may be async", "failed", () => 1, { classify: async () => "failed" }],
  ["classify that rejects is ignored", "success", () => 1, { classify: () => raise(new Error("bug")) }],
  ["classify may abstain", "success", () => 1, { classify: () => undefined }],
  ["a lost answer, thrown", "unknown", lost],
  ["a lost answer, swallowed", "unknown", (scene) => lost(scene).catch(() => "sorry")],
  ["a 500", "unknown", answered(500)],
  ["a 408", "unknown", answered(408)],
  [
    "a 307 that nobody follows",
    "success",
    ({ service, post }) => (service.failNext(307, { location: "/done" }), post(vpn, { redirect: "manual" })),
  ],
  [
    "a 307 whose next hop is rejected",
    "failed",
    ({ service, post }) => (
      service.failNext(307, { location: "/tickets" }),
      service.failNext(400),
      post(vpn)
    ),
    { effects: "http" },
  ],
  [
    "a lost answer that the tool calls no effect",
    "unknown",
    (scene) => lost(scene).catch(() => raise(new NoEffectError())),
  ],
  ["a return with no request", "success", () => undefined],
  [
    "a return after a rejection and an acceptance",
    "success",
    (scene) => answered(400)(scene).then(() => scene.post(vpn)),
  ],
  [
    "a return after an acceptance and a rejection",
    "unknown",
    (scene) => scene.post(vpn).then(() => answered(400)(scene)),
  ],
  ["an error after an acceptance", "unknown", ({ post }) => post(vpn).then(() => raise(new Error("bug")))],
  ["a return after a rejection", "failed", answered(400)],
  ["NoEffectError", "failed", () => raise(new NoEffectError("timed out while connecting"))],
  ["NoEffectError as a cause", "failed", () => raise(new Error("timeout", { cause: new NoEffectError() }))],
  ["a timeout by code", "unknown", () => raise(timeout())],
  ["an abort by name", "unknown", () => raise(AbortSignal.abort().reason)],
  [
    "a dropped connection by message",
    "unknown",
    () => raise(new Error("Connection terminated unexpectedly")),
  ],
  ["a timeout as a cause", "unknown", () => raise(new Error("query failed", { cause: timeout() }))],
  ["a timeout as thrown text", "unknown", () => raise("request timed out")],
  [
    "an abort that a read explains",
    "failed",
    ({ service }) => fetch(`${service.url}/tickets`, { signal: AbortSignal.abort() }),
  ],
  ["a refused connection", "failed", ({ service, post }) => service.close().then(() => post(vpn))],
  ["any other error", "failed", () => raise(new RangeError("no such order"))],
  ["a thrown undefined", "failed", () => raise(undefined)],
])("%s ends as %s", async (_, status, body, options = {}) => {
  const scene = await desk();
  let own: unknown;
  const write = scene.guard.write("tool", () => (own = (async () => body(scene))()), options);
  const [got] = await Promise.allSettled([scene.guard.run("job", write)]);
  const [given] = await Promise.allSettled([own]);
  expect(Object.values(got)[1]).toBe(Object.values(given)[1]);
  const report = await scene.guard.report("job");
  expect([report.operations[0].status, statuses(report)]).toEqual([status, [status]]);
});

test.each(["opaque", "http"] as const)(
  "an %s tool's request that outlives it settles the operation later",
  async (effects) => {
    const { guard, service, post, count } = await desk();
    const hold = service.holdNext("beforeCommit");
    const write = guard.write("notify", () => (void post(vpn), "queued"), { effects });
    await guard.run("job", write);
    expect((await guard.report("job")).safety).toBe("uncertain");
    hold.release();
    await expect.poll(async () => (await guard.report("job")).safety, { timeout: 10_000 }).toBe("safe");
    expect([await guard.run("job", write), await count()]).toEqual(["queued", 1]);
  },
);

test("a request that starts after a success, and loses its answer, leaves the run uncertain", async () => {
  const scene = await desk();
  const { open, opened } = gate();
  let stray: Promise<unknown> = opened;
  await scene.guard.run(
    "job",
    scene.guard.write("notify", () => void (stray = opened.then(() => lost(scene)))),
  );
  open();
  await failure(stray);
  expect(await scene.guard.report("job")).toMatchObject({
    safety: "uncertain",
    findings: [{ category: "unknown_outcome", advice: expect.stringContaining("Await") }],
    operations: [{ status: "success" }],
  });
});

test("an http attempt that has failed sends nothing more", async () => {
  const { guard, post, count } = await desk();
  let late: Promise<unknown> = Promise.resolve();
  const body = () => {
    late = failure(new Promise((resolve) => setTimeout(resolve, 20)).then(() => post(vpn)));
    throw new Error("gave up");
  };
  await failure(guard.run("job", guard.write("tool", body, { effects: "http" })));
  expect([await late, await count()]).toMatchObject([{ code: "OUTCOME_UNKNOWN" }, 0]);
});

test("a failed resend does not clear an earlier unknown attempt", async () => {
  const { guard, service, create, keyed, count } = await desk();
  const write = guard.write("create", create, keyed);
  service.dropNextAnswer();
  service.failNext(401);
  await guard.run("job", async () => [await failure(write(vpn)), await failure(write(vpn))]);
  expect((await guard.report("job")).operations[0].status).toBe("unknown");
  await guard.run("job", () => write(vpn));
  expect([await count(), new Set(service.requests.map(({ key }) => key)).size]).toEqual([1, 1]);
});

test("a rejection that the provider marks as stored does clear it", async () => {
  const { guard, service, create, keyed, count } = await desk();
  const write = guard.write("create", create, keyed);
  service.failNext(504);
  service.failNext(400, { "Idempotent-Replayed": "true" });
  await guard.run("job", async () => [await failure(write(vpn)), await failure(write(vpn))]);
  expect((await guard.report("job")).operations[0].status).toBe("failed");
  await guard.run("job", () => write(vpn));
  expect([await count(), new Set(service.requests.map(({ key }) => key)).size]).toEqual([1, 2]);
  expect((await guard.report("job")).safety).toBe("safe");
});

describe("a generator", () => {
  test("is one attempt until it ends, and its requests are seen", async () => {
    const { guard, service, create, keyed } = await desk();
    const steps = async function* () {
      yield "starting";
      yield await create(vpn);
    };
    const write = guard.write("create", steps, keyed);
    const generator = await guard.run("job", write);
    await generator.next();
    expect(statuses(await guard.report("job"))).toEqual(["running"]);
    for await (const ticket of generator) expect(ticket).toMatchObject(vpn);
    expect(statuses(await guard.report("job"))).toEqual(["success"]);
    expect(service.requests[0].key).toBeDefined();
    await expect(guard.run("job", write)).rejects.toMatchObject({ code: "ALREADY_DONE" });
  });

  test.each([
    ["throws a timeout", (generator) => expect(() => [...generator]).toThrow("database"), "unknown"],
    ["is closed halfway", (generator) => (generator.next(), generator.return()), "unknown"],
    ["is closed before it starts", (generator) => generator.return(), "failed"],
  ])("that %s ends accordingly", async (_, use, status) => {
    const guard = newGuard();
    const write = guard.write("steps", function* () {
      yield 1;
      throw timeout();
    });
    use(await guard.run("job", write));
    await expect.poll(async () => statuses(await guard.report("job"))).toEqual([status]);
  });

  test("that is dropped halfway gives up its claim", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const guard = newGuard();
    const write = guard.write("steps", function* () {
      yield* [1, 2];
    });
    await guard.run("job", async () => void (await write()).next());
    await expect.poll(() => (collect(), guard.unresolved()), { timeout: 20_000 }).toHaveLength(1);
  });
});
