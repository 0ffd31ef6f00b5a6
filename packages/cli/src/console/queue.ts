import { ConfigError, NotUnresolvedError, type Guard, type Report, type UnresolvedOperation } from "#core";
import { printable } from "#terminal";
import { matching, menuOf, sliceOf, type Filter } from "../html/rows.js";
import { clockOf, pretty, viewOperation } from "../html/view-operation.js";
import { parseResult } from "../review/arguments.js";
import type { QueueEntry, QueueView } from "./model.js";
import { nameOf, type RunIndex } from "./run-index.js";
import { busiest } from "./runs.js";

const WRITES_PER_PAGE = 20;
const SETTLED_KEPT = 10;

export interface Settlement {
  key: string;
  status: "success" | "failed";
  note: string;
  /** JSON text. */
  result?: string | undefined;
}

/** The writes whose outcome is unknown, and the last few that were settled here, in case one was a mistake. */
export class Queue {
  readonly #guard: Guard;
  readonly #index: RunIndex;
  #settled: UnresolvedOperation[] = [];

  constructor(guard: Guard, index: RunIndex) {
    this.#guard = guard;
    this.#index = index;
  }

  async view({ tool, tenant, page }: Filter & { page?: string }): Promise<QueueView> {
    const filter = { tool, tenant };
    const all = (await this.#guard.unresolved()).map((write) => ({
      write,
      tenant: write.run.tenant && printable(write.run.tenant),
      tools: [{ tool: printable(write.tool), findings: [] }],
    }));
    const slice = sliceOf(matching(all, filter), page, WRITES_PER_PAGE);
    return {
      unknown: { ...slice, items: await this.#entries(slice.items.map(({ write }) => write)) },
      menus: { tool: menuOf("tool", all, filter), tenant: busiest(menuOf("tenant", all, filter)) },
      settled: await this.#entries(this.#settled),
    };
  }

  async settle({ key, status, note, result }: Settlement): Promise<void> {
    if (result && status === "failed") throw new ConfigError("A write that failed has no result.");
    const write = (await this.#guard.unresolved()).find((candidate) => candidate.key === key);
    if (!write) {
      throw new NotUnresolvedError(
        "This write is no longer unknown, so nothing was changed. Someone else may have settled it, or the agent has called it again.",
      );
    }
    await this.#guard.resolve(key, { status, note, ...(result && { result: parseResult(result).value }) });
    this.#settled = [write, ...this.#settled].slice(0, SETTLED_KEPT);
  }

  async #entries(writes: UnresolvedOperation[]): Promise<QueueEntry[]> {
    const reports = new Map<string, Report | undefined>();
    for (const { run } of writes) {
      if (!reports.has(nameOf(run))) reports.set(nameOf(run), await this.#index.reportIfKept(run));
    }
    return writes.map(({ key, tool, run, args, since }) => {
      const report = reports.get(nameOf(run));
      const traced = report?.operations.findLast((operation) => operation.key === key);
      const operation = report && traced && viewOperation(traced, clockOf(report));
      return { key, tool: printable(tool), run, args: pretty(args), since, operation };
    });
  }
}
