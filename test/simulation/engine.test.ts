import { expect, test } from "vitest";
import { sized } from "../support/slow.js";
import { reached, simulate } from "./schedules.js";

const schedules = Number(process.env["SCHEDULES"] ?? sized(200, 1500));
const seed = Number(process.env["SEED"] ?? 1);

test(
  `${schedules} schedules of faults make no unreported duplicate, lost write or false verdict`,
  { timeout: 0 },
  async () => {
    await simulate(schedules, seed);
    for (const count of Object.values(reached)) expect(count).toBeGreaterThan(0);
  },
);
