import { Option, type Command } from "commander";
import type { RunSummary, Safety } from "#core";
import { worst } from "#review";
import { timestamp } from "#terminal";
import {
  addExamples,
  duration,
  exitCodeFor,
  failOnOption,
  print,
  printable,
  printJson,
  safetyText,
  table,
} from "../output.js";
import { parseCount, parseTime } from "./arguments.js";
import {
  addTargetOptions,
  flag,
  nextCommand,
  nonEmpty,
  printNext,
  reportCommand,
  withGuard,
  type TargetOptions,
} from "./target.js";

const PAGE_SIZE = 20;
const SUGGESTED_REPORTS = 3;

interface RunsOptions extends TargetOptions {
  since?: string;
  until?: string;
  safety?: Safety;
  thread?: string;
  limit: number;
  cursor?: string;
}

export function addRunsCommand(program: Command): void {
  const command = program
    .command("runs")
    .description("list runs, newest first")
    .option("--since <time>", "started since: an age (30m, 12h, 7d) or an ISO time", parseTime)
    .option("--until <time>", "started no later than this", parseTime)
    .addOption(new Option("--safety <safety>", "only this verdict").choices(["safe", "uncertain", "unsafe"]))
    .option("--thread <thread>", "only this thread", nonEmpty)
    .option("--limit <count>", "runs on a page", parseCount, PAGE_SIZE)
    .option("--cursor <cursor>", "go on where a page ended", nonEmpty);
  addTargetOptions(command).addOption(failOnOption().default(undefined)).action(listRuns);
  addExamples(command, {
    "Last night's unsafe runs": "runs --since 12h --safety unsafe",
    "One conversation of one customer": "runs --tenant acme --thread chat-81",
    "For an alert: exit with 1 if the last hour had an unsafe run":
      "runs --since 1h --safety unsafe --fail-on unsafe",
  });
}

async function listRuns(options: RunsOptions): Promise<void> {
  const { since, until, safety, thread, tenant, limit, cursor } = options;
  const page = await withGuard(options, "existing", (guard) =>
    guard.runs({ since, until, safety, thread, tenant, limit, cursor }),
  );
  // A listing is no verdict, so it fails only on request.
  if (options.failOn) process.exitCode = exitCodeFor(worst(page.runs.map((run) => run.safety)), options);
  if (options.json) return printJson(page);
  print(page.runs.length > 0 ? formatRuns(page.runs) : describeEmpty(options));
  printNext(options, [...nextSteps(page.runs, options), ...nextPage(page.cursor, options)]);
}

function formatRuns(runs: RunSummary[]): string {
  const now = Date.now();
  const columns: Record<string, (summary: RunSummary) => string | undefined> = {
    RUN: ({ run }) => printable(run.id),
    TENANT: ({ run }) => run.tenant && printable(run.tenant),
    SAFETY: ({ safety }) => safetyText(safety),
    EXECUTION: ({ execution }) => execution,
    STARTED: ({ run }) => timestamp(run.startedAt),
    AGE: ({ run }) => duration(now - Date.parse(run.startedAt)),
    WRITES: ({ counts }) => String(counts.operations),
    ATTEMPTS: ({ counts }) => String(counts.attempts),
  };
  const used = Object.entries(columns).filter(([, cell]) => runs.some(cell));
  return table(
    used.map(([name]) => name),
    runs.map((run) => used.map(([, cell]) => cell(run) ?? "-")),
  );
}

function describeEmpty({
  since,
  until,
  safety,
  thread,
  tenant,
  namespace = "default",
  cursor,
}: RunsOptions): string {
  const words = [
    cursor ? "No more" : "No",
    safety,
    "runs",
    tenant && `of tenant ${tenant}`,
    thread && `in thread ${thread}`,
    since && `since ${timestamp(since)}`,
    until && `until ${timestamp(until)}`,
    `in namespace "${namespace}".`,
  ];
  return printable(words.filter(Boolean).join(" "));
}

function nextSteps(runs: RunSummary[], options: RunsOptions): [string, string][] {
  const tenant = flag("--tenant", options.tenant);
  const unresolved: [string, string] = [
    "Writes whose outcome is unknown",
    nextCommand(options, "unresolved", ...tenant),
  ];
  const [latest] = runs;
  const isFiltered = [
    options.since,
    options.until,
    options.safety,
    options.thread,
    options.tenant,
    options.cursor,
  ].some(Boolean);
  if (!latest && isFiltered)
    return [["The latest runs, unfiltered", nextCommand(options, "runs")], unresolved];
  if (!latest) return [unresolved];
  const troubled = ["unsafe", "uncertain"].flatMap((safety) => runs.filter((run) => run.safety === safety));
  if (troubled.length === 0) return [["The newest in full", reportCommand(options, latest.run)]];
  const reports = troubled
    .slice(0, SUGGESTED_REPORTS)
    .map(({ run, safety }): [string, string] => [
      `Why ${printable(run.id)} is ${safety}`,
      reportCommand(options, run),
    ]);
  return [...reports, unresolved];
}

function nextPage(cursor: string | undefined, options: RunsOptions): [string, string][] {
  if (cursor === undefined) return [];
  // Ages were turned into times, so the window stays where it was on the first page.
  const filters = (["since", "until", "safety", "thread", "tenant"] as const).flatMap((name) =>
    flag(`--${name}`, options[name]),
  );
  const limit = options.limit === PAGE_SIZE ? [] : ["--limit", String(options.limit)];
  return [["Older runs", nextCommand(options, "runs", ...filters, ...limit, "--cursor", cursor)]];
}
