// Splits SCHEDULES over the machine's cores. Each share has a seed of its own, counted from SEED.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";

const SHARE = 25_000;
const total = Number(process.env["SCHEDULES"] ?? 1_000_000);
let [seed, started, passed] = [Number(process.env["SEED"] ?? 1), 0, 0];

async function lane() {
  while (started < total && !process.exitCode) {
    const schedules = Math.min(SHARE, total - started);
    const env = { ...process.env, SCHEDULES: String(schedules), SEED: String(seed++) };
    started += schedules;
    const args = ["node_modules/vitest/vitest.mjs", "run", "test/simulation/engine", "--reporter=dot"];
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] });
    const [code] = await once(child, "exit");
    if (code === 0) console.log(`${(passed += schedules)} of ${total} schedules passed`);
    else {
      console.error(`Failed. To see it again: SEED=${env.SEED} SCHEDULES=${schedules} npm run simulate`);
      process.exitCode = 1;
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, lane));
