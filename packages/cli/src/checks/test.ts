import type { Finding } from "#core";
import {
  describePlace,
  describeScenario,
  explain,
  runCheck,
  summarise,
  type Check,
  type Fault,
  type Judged,
} from "#testing";
import { checkHtmlFile, writeHtml } from "../html/write.js";
import {
  color,
  createProgress,
  exitCodeFor,
  paint,
  plural,
  print,
  printJson,
  safetyText,
  table,
  type OutputOptions,
  type Progress,
} from "../output.js";
import { loadAgent, parseAgentName } from "./load.js";

interface TestOptions extends OutputOptions {
  faults?: Fault[];
  timeout: number;
}

export async function testCommand(target: string, options: TestOptions): Promise<void> {
  const named = parseAgentName(target);
  if (options.html) checkHtmlFile(options.html, [named.file]);
  const { agent, reset, invariants } = await loadAgent(named, options);
  const progress = createProgress({ redrawMs: 0 });
  clearBeforeLogs(progress);
  progress.update("Running the baseline");
  const all = await runCheck(
    agent,
    { reset, invariants, faults: options.faults, timeoutMs: options.timeout },
    (next, position, total) => progress.update(`[${position}/${total}] ${describeScenario(next)}`),
  ).finally(() => progress.clear());
  const check = summarise(all);
  if (options.json) printJson(check);
  else {
    const parts = [tabulate(all, invariants?.length ?? 0), explain(all, { color }), verdict(check)];
    print(parts.filter(Boolean).join("\n\n"));
  }
  process.exitCode = exitCodeFor(check.safety, options);
  if (options.html) {
    const sections = all.map(({ played, report }) => ({ label: describeScenario(played), report }));
    await writeHtml(options.html, `Fault check of ${target}`, sections);
  }
}

/** What the agent logs would otherwise be joined to the status line. */
function clearBeforeLogs(progress: Progress): void {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream);
    stream.write = (...args: unknown[]): boolean => {
      progress.clear();
      return Reflect.apply(write, stream, args) as boolean;
    };
  }
}

function tabulate(all: readonly Judged[], invariants: number): string {
  const row = ({ played: { fault, at }, scenario }: Judged): string[] => {
    const { fired, execution, safety, findings } = scenario;
    const violated = findings.filter(({ category }) => category === "invariant_violated").length;
    const held = `${invariants - violated}/${invariants}`;
    return [
      fault === "none" ? "baseline" : fault,
      at ? describePlace(at) : "",
      execution,
      safetyText(safety),
      ...(invariants > 0 ? [violated > 0 ? paint.red(held) : held] : []),
      fault === "none" || fired ? gravest(findings) : paint.yellow("never fired"),
    ];
  };
  const header = [
    "FAULT",
    "AT",
    "EXECUTION",
    "SAFETY",
    ...(invariants > 0 ? ["INVARIANTS"] : []),
    "FINDINGS",
  ];
  return table(header, all.map(row));
}

/** The categories of the built-in findings with the highest severity. */
function gravest(findings: readonly Finding[]): string {
  const builtIn = findings.filter(({ category }) => category !== "invariant_violated");
  const worst = ["error", "warning", "info"].find((level) =>
    builtIn.some(({ severity }) => severity === level),
  );
  const categories = builtIn.filter(({ severity }) => severity === worst).map(({ category }) => category);
  return [...new Set(categories)].join(", ");
}

function verdict({ safety, baseline, scenarios }: Check): string {
  const all = [baseline, ...scenarios];
  const counts = (["unsafe", "uncertain", "safe"] as const)
    .map((each) => `${all.filter((scenario) => scenario.safety === each).length} ${each}`)
    .join(", ");
  return `${paint.bold(safetyText(safety))}: ${plural(all.length, "scenario")}, ${counts}`;
}
