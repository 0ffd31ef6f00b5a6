import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Places, ROOT } from "../places.js";
import { micros, printTable, ratio } from "../table.js";
import { interleave, withTimers } from "./rounds.js";

const ROUNDS = 15;

/** This checkout beside the released package, with 200 B of arguments. */
export async function benchReleased({ folder, postgres, redis }: Places, only: string[]): Promise<void> {
  const project = join(folder, "released");
  execFileSync(join(ROOT, ".ci/install-released"), [project], { stdio: ["ignore", "ignore", "inherit"] });
  const stores: [string, number, string, string][] = [
    ["memory", 2000, "memory:", "memory:"],
    ["redis", 1000, redis, redis],
    ["postgres", 192, postgres, postgres],
    ["sqlite", 384, join(folder, "ours.db"), join(folder, "released.db")],
  ];
  const rows: string[][] = [];
  for (const [name, calls, store, theirs] of stores) {
    if (only.length > 0 && !only.includes(name)) continue;
    await withTimers(
      [
        { contender: "onceward", store },
        { contender: "onceward", store: theirs, project },
      ],
      async (timers) => {
        for (const lanes of [1, 64]) {
          const [ours, released] = await interleave(timers, ROUNDS, {
            calls,
            bytes: 200,
            lanes,
            replay: true,
          });
          if (!ours || !released) continue;
          const cells = (["first", "replay"] as const).map(
            (kind) => `${micros(ours[kind])}, ${ratio(ours[kind], released[kind]).toFixed(2)}×`,
          );
          rows.push([name, String(lanes), ...cells]);
        }
      },
    );
  }
  printTable("Beside the released package", ["Store", "In flight", "First call", "Replay"], rows);
}
