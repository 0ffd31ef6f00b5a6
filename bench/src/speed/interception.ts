import type { Places } from "../places.js";
import { micros, printTable, ratio } from "../table.js";
import type { Setup } from "./contenders.js";
import { interleave, withTimers } from "./rounds.js";

export async function benchInterception({ echo: postTo }: Places): Promise<void> {
  const guarded = { contender: "onceward", store: "memory:", postTo } as const;
  const setups: Setup[] = [
    { contender: "bare", postTo },
    { ...guarded, intercept: false },
    guarded,
    { ...guarded, outside: true, intercept: false },
    { ...guarded, outside: true },
  ];
  const times = await withTimers(setups, async (timers) => {
    await interleave(timers, 0, { calls: 2000, bytes: 200, lanes: 1, replay: false });
    return interleave(timers, 41, { calls: 200, bytes: 200, lanes: 1, replay: false });
  });
  const [bare = [], ...rest] = times.map(({ first }) => first);
  const added = (ours: number[], theirs: number[]): string =>
    `${((ratio(ours, theirs) - 1) * 100).toFixed(0)}%`;
  const rows = ["Inside a write, keyed and journalled", "In a run, outside a write"].map((name, index) => {
    const [off = [], on = []] = rest.slice(index * 2);
    return [name, micros(off), micros(on), added(on, off), added(on, bare)];
  });
  const head = [
    "",
    "Not intercepted",
    "Intercepted",
    "Interception adds",
    `Over a process without Onceward (${micros(bare)})`,
  ];
  printTable("A loopback POST, memory store", head, rows);
}
