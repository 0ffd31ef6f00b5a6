import type { Finding } from "#core";
import {
  describePlace,
  describeScenario,
  explain,
  runCheck,
  summarise,
  type Check,
  type Fault,
  type Scenario,
} from "#testing";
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
  writeHtml,
  type OutputOptions,
} from "../output.js";
import { loadAgent, parseAgentName } from "./load.js";

interface TestOptions extends OutputOptions {
  faults?: Fault[];
  timeout: number;
}

export async function testCommand(target: string, options: TestOptions): Promise<void> {
  const { agent, reset, invariants } = await loadAgent(parseAgentName(target), options);
  const progress = createProgress();
  progress.update("Running the baseline");
  const all = await runCheck(
    agent,
    { reset, invariants, faults: options.faults, timeoutMs: options.timeout },
    (next, position, total) => progress.update(`[${position}/${total}] ${describeScenario(next)}`),
  ).finally(() => progress.clear());
  const check = summarise(all);
  if (options.json) printJson(check);
  else {
    const parts = [tabulate(check, invariants?.length ?? 0), explain(all, { color }), verdict(check)];
    print(parts.filter(Boolean).join("\n\n"));
  }
  process.exitCode = exitCodeFor(check.safety, options);
  if (options.html) {
    const sections = all.map(({ scenario, report }) => ({ label: describeScenario(scenario), report }));
    await writeHtml(options.html, `Fault check of ${target}`, sections);
  }
}

function tabulate({ baseline, scenarios }: Check, invariants: number): string {
  const row = ({ fault, at, fired, execution, safety, findings }: Scenario): string[] => {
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
  return table(header, [baseline, ...scenarios].map(row));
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
