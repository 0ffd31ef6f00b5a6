import { z } from "zod";
import { check, type Guard } from "#core";
import { viewReport } from "../html/view.js";
import { fromAnywhere, pasteable } from "../review/advice.js";
import type { TargetOptions } from "../review/target.js";
import { Queue } from "./queue.js";
import { RunIndex } from "./run-index.js";
import { viewRuns } from "./runs.js";

/** By path. A read gets the query, and a change gets the body. */
export interface Routes {
  reads: Map<string, (query: Partial<Record<string, string>>) => Promise<unknown>>;
  changes: Map<string, (body: unknown) => Promise<void>>;
}

const decision = z.strictObject({
  key: z.string().min(1),
  note: z.string().trim().min(1, "say how you know"),
});
const settlement = decision.extend({
  status: z.enum(["success", "failed"]),
  result: z.string().trim().optional(),
});

export function routesFor(guard: Guard, options: TargetOptions): Routes {
  const index = new RunIndex(guard);
  const queue = new Queue(guard, index);
  const reads: Routes["reads"] = new Map();
  const changes: Routes["changes"] = new Map();

  reads.set("/api/runs", async (query) => {
    const { rows, coverage } = await index.current();
    return viewRuns(rows, coverage, query);
  });
  reads.set("/api/report", async ({ run = "", tenant }) => {
    const report = await index.report(tenant === undefined ? { id: run } : { id: run, tenant });
    return viewReport(pasteable(report, fromAnywhere(options)));
  });
  reads.set("/api/unknown", (query) => queue.view(query));
  reads.set("/api/unknown/count", async () => (await guard.unresolved()).length);
  changes.set("/api/settle", (body) => queue.settle(check(settlement, body, "settlement")));
  changes.set("/api/reopen", (body) => {
    const { key, note } = check(decision, body, "reopening");
    return guard.reopen(key, { note });
  });
  return { reads, changes };
}
