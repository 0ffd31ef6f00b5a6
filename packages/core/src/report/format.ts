import {
  adviceParts,
  describeAnswer,
  describeAttempt,
  groupFindings,
  isCommand,
  SAFETY_MEANS,
  type FindingGroup,
} from "./format-story.js";
import {
  clip,
  createPaint,
  duration,
  plural,
  preview,
  printable,
  timestamp,
  type Paint,
} from "./format-text.js";
import type { AttemptReport, Finding, OperationReport, Report, Safety } from "./types.js";

const FINDINGS_PER_GROUP = 3;
const ATTEMPTS_PER_FINDING = 4;
const REQUESTS_PER_ATTEMPT = 3;
const OTHER_WRITES = 5;

type Located = { operation: OperationReport; attempt: AttemptReport };

interface FormatOptions {
  /** ANSI colours. Default: `false`. */
  color?: boolean | undefined;
}

/** A report as text for a terminal or a log: the two verdicts, then each kind of finding with its fix. */
export function formatReport(report: Report, options: FormatOptions = {}): string {
  const paint = createPaint(options.color ?? false);
  const blocks = [
    formatVerdicts(report, paint).join("\n"),
    formatFindings(report, options) || "No findings.",
    formatOtherWrites(report, paint).join("\n"),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

/** The findings alone; empty if there are none. */
export function formatFindings(
  report: Pick<Report, "findings" | "operations">,
  options: FormatOptions = {},
): string {
  const paint = createPaint(options.color ?? false);
  const attempts = new Map<string, Located>();
  for (const operation of report.operations) {
    for (const attempt of operation.attempts) attempts.set(attempt.id, { operation, attempt });
  }
  return groupFindings(report.findings)
    .map((group) => formatGroup(group, attempts, paint).join("\n"))
    .join("\n\n");
}

export function paintSafety(safety: Safety, paint: Paint, text: string = safety): string {
  return { safe: paint.green, uncertain: paint.yellow, unsafe: paint.red }[safety](text);
}

function formatVerdicts({ run, safety, execution, counts }: Report, paint: Paint): string[] {
  const took = run.endedAt && `took ${duration(Date.parse(run.endedAt) - Date.parse(run.startedAt))}`;
  const deliveries = run.deliveries > 0 && plural(run.deliveries, "delivery", "deliveries");
  const list = (...parts: (string | false | undefined)[]): string =>
    printable(parts.filter(Boolean).join(", "));
  return [
    `Safety     ${paint.bold(paintSafety(safety, paint))}  ${paint.dim(`(${SAFETY_MEANS[safety]})`)}`,
    `Execution  ${paint.bold(execution === "failed" ? paint.red(execution) : execution)}`,
    `Run        ${list(run.id, run.thread && `thread ${run.thread}`, run.tenant && `tenant ${run.tenant}`)}`,
    `Started    ${list(timestamp(run.startedAt), took, deliveries)}`,
    `Counts     ${plural(counts.operations, "write")}, ${plural(counts.attempts, "attempt")}: ` +
      `${counts.executed} executed, ${counts.replayed} replayed, ${counts.refused} refused`,
  ];
}

function formatOtherWrites({ operations, findings }: Report, paint: Paint): string[] {
  const cited = new Set(findings.flatMap((finding) => finding.attempts));
  const writes = operations.filter(
    ({ kind, attempts }) => kind === "write" && !attempts.some(({ id }) => cited.has(id)),
  );
  if (writes.length === 0) return [];
  return [
    paint.bold(findings.length > 0 ? "Other writes" : "Writes"),
    ...writes
      .slice(0, OTHER_WRITES)
      .map(
        ({ status, tool, attempts }) =>
          `  ${status.padEnd(7)}  ${printable(tool)} ${preview(attempts[0]?.args)}`,
      ),
    ...more(writes.length - OTHER_WRITES, "  ", "write", paint),
  ];
}

function formatGroup(group: FindingGroup, attempts: Map<string, Located>, paint: Paint): string[] {
  const { severity, category, tool, findings } = group;
  const tint = { error: paint.red, warning: paint.yellow, info: paint.green }[severity];
  const where = tool === undefined ? "" : ` in ${printable(tool)}`;
  const times = findings.length > 1 ? ` (${plural(findings.length, "time")})` : "";
  const lines = [`${paint.bold(`${tint(severity)} ${category}`)}${where}${times}`];
  const shown = findings.slice(0, severity === "info" ? 1 : FINDINGS_PER_GROUP);
  shown.forEach((finding, index) => {
    // Words that neighbours share are given once: the message above them, the advice below.
    if (finding.message !== shown[index - 1]?.message) lines.push(`  ${printable(finding.message)}`);
    lines.push(...formatEvidence(finding, attempts, paint));
    if (index === shown.length - 1 && findings.length > shown.length) {
      lines.push(paint.dim(`    … and ${findings.length - shown.length} more`));
    }
    if (finding.advice !== shown[index + 1]?.advice) lines.push(...formatAdvice(finding, paint));
  });
  return lines;
}

function formatEvidence(finding: Finding, attempts: Map<string, Located>, paint: Paint): string[] {
  const cited = finding.attempts.flatMap((id) => attempts.get(id) ?? []);
  const lines: string[] = [];
  let lastCall = "";
  cited.slice(0, ATTEMPTS_PER_FINDING).forEach(({ operation, attempt }, index) => {
    const call = `${printable(operation.tool)} ${preview(attempt.args)}`;
    if (call !== lastCall) lines.push(`    ${call}`);
    lastCall = call;
    const error =
      attempt.error &&
      paint.dim(`  ${clip(printable(`${attempt.error.name}: ${attempt.error.message}`), 90)}`);
    lines.push(`      ${index + 1}. ${describeAttempt(attempt)}${error ?? ""}`);
    for (const request of attempt.requests.slice(0, REQUESTS_PER_ATTEMPT)) {
      const key = request.key === undefined ? "no key" : `key ${request.key}`;
      const sent = `${request.method} ${clip(request.origin + request.path, 100)}: ${describeAnswer(request)}, ${key}`;
      lines.push(paint.dim(`         ${printable(sent)}`));
    }
    lines.push(...more(attempt.requests.length - REQUESTS_PER_ATTEMPT, "         ", "request", paint));
  });
  return [...lines, ...more(cited.length - ATTEMPTS_PER_FINDING, "      ", "attempt", paint)];
}

function more(count: number, indent: string, noun: string, paint: Paint): string[] {
  return count > 0 ? [paint.dim(`${indent}… and ${plural(count, `more ${noun}`)}`)] : [];
}

function formatAdvice({ advice, severity }: Finding, paint: Paint): string[] {
  if (!advice) return [];
  const text = adviceParts(printable(advice))
    .map((part, index) =>
      index % 2 === 0 ? part : isCommand(part) ? `\n    ${paint.cyan(part)}\n` : paint.cyan(`\`${part}\``),
    )
    .join("");
  return [`  ${paint.bold(severity === "info" ? "Note:" : "Fix:")} ${text}`];
}
