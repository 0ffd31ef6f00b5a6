// The console's first screen, from the rows of all runs.
import type { ToolTally } from "../html/model.js";
import { byTool, matching, menuOf, prevented, sliceOf, type Filter, type Menu } from "../html/rows.js";
import { parseTime } from "../review/arguments.js";
import type { Chart, Coverage, RunRow, RunsView } from "./model.js";

const RUNS_PER_PAGE = 50;
const SUGGESTED_TENANTS = 200;
const MAX_BARS = 48;
const DAY_MS = 86_400_000;
const STEPS_MS = [1, 2, 5, 15, 30, 60, 120, 360, 720].map((minutes) => minutes * 60_000);
const SHORTEST_CHART_MS = 30 * 60_000;

export interface RunsQuery extends Filter {
  /** Each an age or an ISO time. */
  since?: string;
  until?: string;
  page?: string;
  /** Pages count from the run that started then, so that new runs do not move them. */
  from?: string;
}

interface Counted {
  at: number;
  tally: ToolTally;
}

export function viewRuns(all: RunRow[], coverage: Coverage, query: RunsQuery): RunsView {
  const [since, until] = [query.since, query.until].map((time) =>
    time ? Date.parse(parseTime(time)) : undefined,
  );
  const inTime = all.filter(({ startedAt }) => startedAt >= (since ?? 0) && startedAt <= (until ?? Infinity));
  const rows = matching(inTime, query);
  const counted = countOnce(rows, query.tool);
  const listed = query.from ? rows.filter(({ startedAt }) => startedAt <= Number(query.from)) : rows;
  const runs = sliceOf(listed, query.page, RUNS_PER_PAGE);
  const end = until ?? Math.max(Date.now(), rows[0]?.startedAt ?? 0);
  const safeties = menuOf("safety", inTime, query);
  return {
    coverage,
    runs: { ...runs, items: runs.items.map((row) => ({ ...row, tools: byTool(row.tools) })) },
    menus: {
      safety: safeties,
      tool: menuOf("tool", inTime, query),
      finding: menuOf("finding", inTime, query),
      tenant: busiest(menuOf("tenant", inTime, query)),
    },
    verdicts: safeties.filter(([safety]) => !query.safety || safety === query.safety),
    tools: byTool(counted.map(({ tally }) => tally)),
    chart: chartOf(counted, since ?? Math.min(rows.at(-1)?.startedAt ?? end, end - SHORTEST_CHART_MS), end),
  };
}

export function busiest(tenants: Menu): Menu {
  return tenants.toSorted(([, a], [, b]) => b - a).slice(0, SUGGESTED_TENANTS);
}

/** An operation that several runs met counts for the newest of them, whose report has all of its attempts. */
function countOnce(rows: RunRow[], tool: string | undefined): Counted[] {
  const seen = new Set<string>();
  const counted: Counted[] = [];
  for (const { startedAt, tools } of rows) {
    for (const tally of tools) {
      if ((tool && tally.tool !== tool) || (tally.shared && seen.has(tally.shared))) continue;
      if (tally.shared) seen.add(tally.shared);
      counted.push({ at: startedAt, tally });
    }
  }
  return counted;
}

function chartOf(counted: Counted[], start: number, end: number): Chart {
  const least = (end - start) / MAX_BARS;
  const stepMs = STEPS_MS.find((step) => step >= least) ?? Math.ceil(least / DAY_MS) * DAY_MS;
  const first = Math.floor(start / stepMs);
  const bars = Array.from({ length: Math.floor(end / stepMs) - first + 1 }, (_, index) => ({
    at: (first + index) * stepMs,
    prevented: 0,
    open: 0,
  }));
  for (const { at, tally } of counted) {
    const bar = bars[Math.floor(at / stepMs) - first];
    if (!bar) continue;
    bar.prevented += prevented(tally);
    bar.open += tally.open;
  }
  return { stepMs, bars };
}
