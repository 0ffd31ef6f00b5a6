import assert from "node:assert/strict";
import { join } from "node:path";
import { createGuard, type Guard } from "onceward";
import { provider } from "onceward/providers";
import type { Places } from "./places.js";
import { inFlight } from "./process.js";
import { median, printTable, ratio } from "./table.js";

const ROUNDS = 5;

/** Milliseconds of the small case and the large one, in each round after one of warm-up. */
async function compare(name: string, round: () => Promise<[number, number]>): Promise<string[]> {
  const [before, after]: [number[], number[]] = [[], []];
  await round();
  for (let count = 0; count < ROUNDS; count++) {
    const times = await round();
    before.push(times[0]);
    after.push(times[1]);
  }
  return [
    name,
    `${median(after).toFixed(0)} / ${median(before).toFixed(0)} ms`,
    `${ratio(after, before).toFixed(2)}×`,
  ];
}

async function using<T>(store: string, use: (guard: Guard) => Promise<T>): Promise<T> {
  const guard = createGuard({ store });
  await guard.ready();
  return use(guard).finally(() => guard.close());
}

/** CPU time, which includes that of the service in this process. */
async function longToolMs(guard: Guard, url: string, requests: number): Promise<number> {
  const post = async (index: number): Promise<unknown> =>
    (await fetch(url, { method: "POST", body: JSON.stringify({ index }) })).json();
  const tool = guard.write("import", () => inFlight(requests, 1, post), {
    effects: "http",
    providers: [provider({ baseUrl: url })],
  });
  const start = process.cpuUsage();
  await guard.run("job", tool);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function fill(store: string, runs: number, scope: "run" | "global"): Promise<void> {
  return using(store, (guard) => {
    const tool = guard.write("tool", () => "done", { scope });
    return inFlight(runs, 64, (index) => guard.run(`run-${index}`, tool));
  });
}

/** No run is unsafe, so the listing goes through them all. */
async function listMs(guard: Guard): Promise<number> {
  const start = performance.now();
  assert.deepEqual((await guard.runs({ safety: "unsafe" })).runs, []);
  return performance.now() - start;
}

/** How costs grow, on SQLite. */
export async function benchScale({ folder, echo }: Places): Promise<void> {
  let stores = 0;
  const fresh = (): string => join(folder, `scale-${stores++}.db`);
  const [many, few, more] = [fresh(), fresh(), fresh()];
  await fill(many, 5000, "run");
  await fill(few, 100, "global");
  await fill(more, 1000, "global");
  const longTool = (requests: number): Promise<number> =>
    using(fresh(), (guard) => longToolMs(guard, echo, requests));
  printTable(
    "Scale, on SQLite",
    ["", "Time", "Ratio"],
    [
      await compare('An "http" tool\'s CPU for 2,000 requests, beside 200', async () => [
        await longTool(200),
        await longTool(2000),
      ]),
      await compare("runs({ safety }) on 5,000 runs, again beside the first time", () =>
        using(many, async (guard) => [await listMs(guard), await listMs(guard)]),
      ),
      await compare("The same on 1,000 runs that share one operation, beside 100", async () => [
        await using(few, listMs),
        await using(more, listMs),
      ]),
    ],
  );
}
