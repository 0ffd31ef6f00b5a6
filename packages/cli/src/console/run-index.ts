import { setImmediate, setTimeout } from "node:timers/promises";
import { messageOf, RunNotFoundError, type Guard, type Report, type RunInfo, type RunSummary } from "#core";
import { printable } from "#terminal";
import { byTool } from "../html/rows.js";
import { tallyOperations } from "../html/tally.js";
import type { Coverage, RunRow } from "./model.js";

const NEWEST = 50;
/** Between two pages of a full reading, the server answers its browser. */
const PAGE = 200;
/** Bounds the console's memory. */
const MAX_RUNS = 250_000;
/** How long a screen waits for a full reading, which is enough for a small store. */
const PATIENCE_MS = 100;
/** A full reading is followed by a rest this many times as long, since the store has agents to serve. */
const REST = 4;

interface Entry {
  row: RunRow;
  /** Its summary, as text. A safe run is read again only if that changes. */
  stamp: string;
  seenAt: number;
}

/**
 * A row for every run, for the filters and tallies that no store can give. The newest runs are read for each screen.
 * The rest are read in the background, again and again for as long as somebody looks.
 */
export class RunIndex {
  readonly #guard: Guard;
  readonly #entries = new Map<string, Entry>();
  #restsUntil = 0;
  #lastReading: Omit<Coverage, "runs"> = {};

  constructor(guard: Guard) {
    this.#guard = guard;
  }

  /** Newest first. */
  async current(): Promise<{ rows: RunRow[]; coverage: Coverage }> {
    await this.#readPage(NEWEST);
    if (Date.now() >= this.#restsUntil) await Promise.race([this.#readAll(), setTimeout(PATIENCE_MS)]);
    const rows = Array.from(this.#entries.values(), ({ row }) => row);
    rows.sort((a, b) => b.startedAt - a.startedAt);
    return { rows, coverage: { runs: rows.length, ...this.#lastReading } };
  }

  /** A run's report as it stands now, which also brings its row up to date. */
  async report(run: RunInfo): Promise<Report> {
    const report = await this.#guard.report(run);
    this.#entries.set(nameOf(run), { row: rowOf(report), stamp: stampOf(report), seenAt: Date.now() });
    return report;
  }

  /** `undefined` for a run that has been deleted since it was listed. */
  async reportIfKept(run: RunInfo): Promise<Report | undefined> {
    try {
      return await this.report(run);
    } catch (error) {
      if (error instanceof RunNotFoundError) return undefined;
      throw error;
    }
  }

  async #readAll(): Promise<void> {
    const start = Date.now();
    this.#restsUntil = Infinity;
    try {
      let [cursor, count]: [string | undefined, number] = [undefined, 0];
      do {
        await setImmediate();
        cursor = await this.#readPage(PAGE, cursor);
        count += PAGE;
      } while (cursor !== undefined && count < MAX_RUNS);
      for (const [name, { seenAt }] of this.#entries) if (seenAt < start) this.#entries.delete(name);
      this.#lastReading = { readAt: start, cut: cursor !== undefined };
    } catch (error) {
      this.#lastReading = { ...this.#lastReading, problem: messageOf(error) };
    }
    this.#restsUntil = Date.now() + REST * (Date.now() - start);
  }

  async #readPage(limit: number, cursor?: string): Promise<string | undefined> {
    const page = await this.#guard.runs({ limit, cursor });
    for (const summary of page.runs) {
      const entry = this.#entries.get(nameOf(summary.run));
      // Settling one of several unknown writes changes a run's findings, and not its summary.
      if (summary.safety === "safe" && entry?.stamp === stampOf(summary)) entry.seenAt = Date.now();
      else await this.reportIfKept(summary.run);
    }
    return page.cursor;
  }
}

export function nameOf({ id, tenant }: RunInfo): string {
  return JSON.stringify([id, tenant]);
}

function stampOf({ run, safety, execution, counts }: RunSummary): string {
  return [safety, execution, run.deliveries, run.endedAt, ...Object.values(counts)].join();
}

function rowOf(report: Report): RunRow {
  const { id, tenant, startedAt } = report.run;
  // Each run that meets an operation reports all of its attempts. One with a single attempt has met only one run.
  const tallies = tallyOperations(report).map((tally, index) =>
    tally.attempts > 1 ? { ...tally, shared: report.operations[index]?.key } : tally,
  );
  return {
    run: tenant === undefined ? { id } : { id, tenant },
    tenant: tenant && printable(tenant),
    safety: report.safety,
    execution: report.execution,
    startedAt: Date.parse(startedAt),
    tools: [...byTool(tallies.filter(({ shared }) => !shared)), ...tallies.filter(({ shared }) => shared)],
  };
}
