import { once } from "node:events";
import { expect, test } from "vitest";
import { openGuard, seedNight, tempStore } from "../cli/night.js";
import { runCli } from "../support/cli.js";
import { describeStores, freshStore } from "../support/stores.js";
import { startConsole } from "./start.js";

const idsIn = (view: { runs: { items: { run: { id: string } }[] } }) =>
  view.runs.items.map(({ run }) => run.id);

test("only its own page, with the token, reads or changes anything", async () => {
  const { store, guard } = await seedNight();
  const { ask, url, token } = await startConsole(store);
  const open = await guard.unresolved();
  const settlement = { key: open[0]!.key, status: "failed", note: "Looked" };
  const refused: [Record<string, string>, number][] = [
    [{ authorization: "" }, 401],
    [{ authorization: `Bearer ${token.slice(1)}` }, 401],
    [{ host: "shop.example" }, 403],
    [{ host: "localhost.shop.example", origin: "http://localhost.shop.example" }, 403],
    [{ origin: "https://shop.example" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ origin: "null" }, 403],
  ];
  for (const [headers, status] of refused) {
    expect((await ask(`/api/runs?token=${token}`, undefined, headers)).status).toBe(status);
    expect((await ask("/api/settle", settlement, headers)).status).toBe(status);
  }
  expect(await ask("/")).toMatchObject({ status: 401, text: expect.stringContaining("whole address") });
  expect((await ask(url, undefined, { host: "shop.example" })).status).toBe(403);
  expect((await ask(`/api/settle?${new URLSearchParams(settlement).toString()}`)).status).toBe(404);
  expect(await guard.unresolved()).toEqual(open);

  const tunnel = { host: "localhost:9000", origin: "http://localhost:9000" };
  expect((await ask("/api/settle", settlement, tunnel)).status).toBe(200);
  expect(await guard.unresolved()).toEqual([]);
});

test("bad input gets its reason and changes nothing, and Ctrl-C ends the console cleanly", async () => {
  const { store, guard } = await seedNight();
  const { ask, child, url } = await startConsole(store);
  const open = await guard.unresolved();
  const good = { key: open[0]!.key, status: "success", note: "Looked" };
  const bad: [string, unknown, string][] = [
    ["/api/settle", { ...good, note: " " }, "say how you know"],
    ["/api/settle", { ...good, result: "{id: 1}" }, "Give JSON"],
    ["/api/settle", { ...good, result: "12345678901234567890" }, "lose digits"],
    ["/api/settle", { ...good, status: "failed", result: "1" }, "has no result"],
    ["/api/settle", { ...good, key: "other" }, "no longer unknown"],
    ["/api/settle", null, "expected object"],
    ["/api/reopen", { key: good.key, note: "Why not" }, "cannot be reopened"],
    ["/api/runs?since=yesterday", undefined, "Give an age"],
    ["/api/report?run=job-unsafe", undefined, "only with its tenant"],
  ];
  for (const [path, body, reason] of bad)
    expect(await ask(path, body)).toMatchObject({ status: 400, text: expect.stringContaining(reason) });
  expect(await guard.unresolved()).toEqual(open);

  const second = await runCli(["console", "--store", store, "--port", new URL(url).port]);
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("Give another --port") });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

describeStores(["sqlite", "postgres", "redis"], (kind) => {
  test("runs are filtered by verdict, tool, finding, tenant and time", async () => {
    const { store } = await seedNight({ store: await freshStore(kind), namespace: "shop" });
    const { ask } = await startConsole(store, "--namespace", "shop");
    const cases = {
      "": ["job-unknown", "job-unsafe", "job-safe"],
      "safety=uncertain": ["job-unknown"],
      "tool=openTicket": ["job-unsafe", "job-safe"],
      "finding=duplicate_write": ["job-unsafe"],
      "tool=notify&finding=duplicate_write": ["job-unsafe"],
      "tool=openTicket&finding=duplicate_write": [],
      "tenant=acme&since=1h": ["job-unsafe"],
      "until=1h": [],
    };
    for (const [query, ids] of Object.entries(cases))
      expect(idsIn((await ask(`/api/runs?${query}`)).json()), query).toEqual(ids);
  });
});

test("runs past the newest are counted, kept up to date and dropped, and a shared write counts once", async () => {
  const store = tempStore();
  const guard = openGuard({ store });
  const welcome = guard.write("welcome", () => "sent", { scope: "global" });
  const refund = guard.write("refund", (_order: number) => Promise.reject(new Error("Timed out")));
  await guard.run({ id: "old", tenant: "gone" }, () => Promise.allSettled([refund(1), refund(2)]));
  for (let run = 0; run < 60; run++) await guard.run(`job-${run}`, () => welcome());
  const { ask } = await startConsole(store);
  const totals = async () => {
    const { coverage, chart } = (await ask("/api/runs")).json();
    const total = (name: string) =>
      chart.bars.reduce((sum: number, bar: Record<string, number>) => sum + bar[name]!, 0);
    return { runs: coverage.runs, prevented: total("prevented"), open: total("open") };
  };
  const soon = () => expect.poll(totals, { timeout: 30_000 });
  await soon().toEqual({ runs: 61, prevented: 59, open: 2 });
  expect(idsIn((await ask("/api/runs?page=2")).json())).toHaveLength(11);
  await guard.resolve((await guard.unresolved())[0]!.key, { status: "failed" });
  await soon().toEqual({ runs: 61, prevented: 59, open: 1 });
  await guard.purge({ tenant: "gone" });
  await soon().toEqual({ runs: 60, prevented: 59, open: 0 });
});

test.for([
  ["--fail-on any", 1, 1],
  ["--tool refund --since 1h --fail-on any", 1, 1],
  ["--tool notify --fail-on any", 0, 0],
  ["--since 2999-01-01 --fail-on any", 0, 0],
] as const)("unresolved %s lists %i, and exits with %i", async ([flags, count, code]) => {
  const { store } = await seedNight();
  const listed = await runCli(["unresolved", "--store", store, "--json", ...flags.split(" ")]);
  expect([listed.json().length, listed.code]).toEqual([count, code]);
});
