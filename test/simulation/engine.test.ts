import { expect, test } from "vitest";
import { reached, simulate } from "./schedules.js";

const schedules = Number(process.env["SCHEDULES"] ?? 1500);
const seed = Number(process.env["SEED"] ?? 1);

test(
  `${schedules} schedules of faults make no unreported duplicate, lost write or false verdict`,
  { timeout: 0 },
  async () => {
    await simulate(schedules, seed);
    if (process.env["SCHEDULES"]) console.log(reached);
    const { reportedDuplicates: _rare, ...common } = reached;
    for (const count of Object.values(common)) expect(count).toBeGreaterThan(0);
  },
);
