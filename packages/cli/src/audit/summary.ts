// The audit in one screen: the verdict, a row for each write tool, and the worst cases with their fix.
import type { AttemptReport, Finding, FindingCategory, Report, Safety } from "#core";
import { clip, paint, plural, preview, print, printable, safetyText, table } from "../output.js";
import type { Totals } from "./input.js";
import type { Sink } from "./sinks.js";

const COLUMNS = ["Calls", "Succeeded", "Failed", "Unknown", "Duplicated", "Extra writes"] as const;
const ROWS_SHOWN = 15;
/** Names come from models; those past this many share a row. */
const MAX_ROWS = 2000;
const EXAMPLES = { error: 3, warning: 1, info: 0 };
const RANK = { error: 0, warning: 1, info: 2 };

type Row = Record<(typeof COLUMNS)[number], number>;

interface Group {
  first: Finding;
  findings: number;
  conversations: number;
  /** Those with the most attempts. */
  examples: { attempts: number; lines: string[] }[];
}

export class Summary implements Sink {
  readonly #verdicts: Record<Safety, number> = { unsafe: 0, uncertain: 0, safe: 0 };
  readonly #rows = new Map<string, Row>();
  readonly #groups = new Map<FindingCategory, Group>();
  readonly #judgedByPattern: boolean;

  constructor(judgedByPattern: boolean) {
    this.#judgedByPattern = judgedByPattern;
  }

  add(report: Report, { location }: { location: string }): void {
    this.#verdicts[report.safety] += 1;
    for (const { kind, tool, attempts } of report.operations) {
      if (kind === "read") continue;
      const row = this.#row(tool);
      const count = (status: string): number =>
        attempts.filter((attempt) => attempt.status === status).length;
      row.Calls += attempts.length;
      row.Succeeded += count("success");
      row.Failed += count("failed");
      row.Unknown += count("unknown");
      row.Duplicated += Number(count("success") > 1);
      row["Extra writes"] += Math.max(0, count("success") - 1);
    }
    const met = new Set<Group>();
    for (const finding of report.findings) {
      const group = this.#groups.get(finding.category) ?? {
        first: finding,
        findings: 0,
        conversations: 0,
        examples: [],
      };
      this.#groups.set(finding.category, group);
      group.findings += 1;
      met.add(group);
      const attempts = finding.attempts.length;
      const place = group.examples.filter((example) => example.attempts >= attempts).length;
      if (place < EXAMPLES[finding.severity]) {
        group.examples.splice(place, 0, { attempts, lines: formatExample(finding, report, location) });
        group.examples.splice(EXAMPLES[finding.severity]);
      }
    }
    for (const group of met) group.conversations += 1;
  }

  end(safety: Safety, { conversations, errors }: Totals): void {
    const verdicts = Object.entries(this.#verdicts).map(([verdict, count]) => `${number(count)} ${verdict}`);
    const head = [
      `Safety         ${paint.bold(safetyText(safety))}`,
      `Conversations  ${number(conversations)}: ${verdicts.join(", ")}`,
      ...(errors > 0
        ? [`Not audited    ${plural(errors, "file or line", "files or lines")}: see the errors`]
        : []),
    ];
    const groups = [...this.#groups.values()].sort((a, b) => RANK[a.first.severity] - RANK[b.first.severity]);
    const tail = groups.length > 0 ? [...groups.map(formatGroup), this.#formatHints()] : ["No findings."];
    print([head.join("\n"), this.#formatRows(), ...tail].join("\n\n"));
  }

  #row(tool: string): Row {
    const name = this.#rows.size < MAX_ROWS || this.#rows.has(tool) ? tool : "(others)";
    const row = this.#rows.get(name) ?? {
      Calls: 0,
      Succeeded: 0,
      Failed: 0,
      Unknown: 0,
      Duplicated: 0,
      "Extra writes": 0,
    };
    this.#rows.set(name, row);
    return row;
  }

  #formatRows(): string {
    const rows = [...this.#rows].sort(
      ([, a], [, b]) => b["Extra writes"] - a["Extra writes"] || b.Calls - a.Calls,
    );
    const cells = (name: string, of: [string, Row][]): string[] => [
      clip(printable(name), 40),
      ...COLUMNS.map((column) =>
        number(of.reduce((sum, [, row]) => sum + row[column], 0)).padStart(column.length),
      ),
    ];
    const rest = rows.slice(ROWS_SHOWN);
    return table(
      ["Write", ...COLUMNS],
      [
        ...rows.slice(0, ROWS_SHOWN).map((entry) => cells(entry[0], [entry])),
        ...(rest.length > 0 ? [cells(plural(rest.length, "more tool"), rest)] : []),
        ...(rows.length > 1 ? [cells("Total", rows).map(paint.bold)] : []),
      ],
    );
  }

  #formatHints(): string {
    const hints = ["For every finding and call, add --html audit.html or --json."];
    if (this.#groups.has("duplicate_write") && !this.#judgedByPattern) {
      hints.unshift(
        "Any answer that is no error counted as a success. If some are failures, add --success REGEX.",
      );
    }
    return paint.dim(hints.join("\n"));
  }
}

function number(count: number): string {
  return count.toLocaleString("en-US");
}

function formatGroup({ first, findings, conversations, examples }: Group): string {
  const tint = first.severity === "error" ? paint.red : paint.yellow;
  const count = `${plural(findings, "finding")} in ${plural(conversations, "conversation")}`;
  return [
    `${paint.bold(`${tint(first.severity)} ${first.category}`)}: ${count}`,
    ...examples.flatMap(({ lines }) => lines),
    ...(findings > examples.length ? [paint.dim(`  … and ${number(findings - examples.length)} more`)] : []),
    `  ${paint.bold("Fix:")} ${printable(first.advice)}`,
  ].join("\n");
}

function formatExample(finding: Finding, report: Report, location: string): string[] {
  const cited = new Set(finding.attempts);
  const calls = report.operations.flatMap(({ tool, attempts }) => {
    const shown = attempts.filter(({ id }) => cited.has(id));
    if (shown.length === 0) return [];
    return [`    ${clip(printable(tool), 60)} ${preview(shown[0]?.args, 90)}\n      ${formatAnswers(shown)}`];
  });
  const id =
    /#\d+$/.test(report.run.id) && location.startsWith(report.run.id.replace(/#\d+$/, ":"))
      ? ""
      : report.run.id;
  return [`  ${printable(location)}  ${paint.dim(clip(printable(id), 80))}`.trimEnd(), ...calls.slice(0, 2)];
}

/** Such as `unknown (no answer), then success 3 times "Sent."`. */
function formatAnswers(attempts: AttemptReport[]): string {
  const runs: { first: AttemptReport; count: number }[] = [];
  for (const attempt of attempts) {
    const last = runs.at(-1);
    if (last?.first.status === attempt.status) last.count += 1;
    else runs.push({ first: attempt, count: 1 });
  }
  const parts = runs.slice(0, 3).map(({ first: { status, result, error }, count }) => {
    const answer = error?.message ?? result;
    return `${status}${count > 1 ? ` ${number(count)} times` : ""}: ${paint.dim(answer === undefined ? "no answer" : preview(answer, 60))}`;
  });
  return [...parts, ...(runs.length > 3 ? ["more"] : [])].join(", then ");
}
