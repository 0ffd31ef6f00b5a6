import type { Command } from "commander";
import type { Guard, UnresolvedOperation } from "#core";
import { timestamp } from "#terminal";
import { addExamples, duration, paint, plural, preview, print, printable, printJson } from "../output.js";
import {
  addTargetOptions,
  flag,
  nextCommand,
  printNext,
  reportCommand,
  withGuard,
  type TargetOptions,
} from "./target.js";

export function addUnresolvedCommand(program: Command): void {
  const command = program
    .command("unresolved")
    .description("list the writes whose outcome is unknown, oldest first");
  addTargetOptions(command).action(listUnresolved);
  addExamples(command, {
    "Each comes with the commands that settle it": "unresolved",
    "Count them": "unresolved --json | jq length",
  });
}

export async function findUnresolved(
  guard: Guard,
  { tenant }: TargetOptions,
): Promise<UnresolvedOperation[]> {
  return (await guard.unresolved()).filter(({ run }) => tenant === undefined || run.tenant === tenant);
}

export function describeCall({ tool, args }: UnresolvedOperation): string {
  return `${paint.bold(printable(tool))} ${preview(args, 400)}`;
}

async function listUnresolved(options: TargetOptions): Promise<void> {
  const operations = await withGuard(options, "existing", (guard) => findUnresolved(guard, options));
  if (options.json) return printJson(operations);
  if (operations.length === 0) {
    const tenant = options.tenant ? ` of tenant "${options.tenant}"` : "";
    print(
      printable(`No write${tenant} has an unknown outcome in namespace "${options.namespace ?? "default"}".`),
    );
    return printNext(options, [
      ["The latest runs", nextCommand(options, "runs", ...flag("--tenant", options.tenant))],
    ]);
  }
  const count = paint.yellow(plural(operations.length, "write"));
  print(`${count} may or may not have happened. Look in the service itself, then say what you found.`);
  for (const operation of operations) print(`\n${formatOperation(operation, options)}`);
  print(
    `\nAdd --result '<JSON>' to a success to give the agent an answer, and --note '<text>' to say how you know.`,
  );
  printNext(options, []);
}

function formatOperation(operation: UnresolvedOperation, options: TargetOptions): string {
  const { key, run, since } = operation;
  const age = duration(Date.now() - Date.parse(since));
  const where = printable(`run ${run.id}${run.tenant ? `, tenant ${run.tenant}` : ""}`);
  return [
    describeCall(operation),
    `  Unknown since ${timestamp(since)} (${age} ago), in ${where}`,
    `  See its requests:\n    ${paint.cyan(reportCommand(options, run))}`,
    `  If it happened:\n    ${paint.cyan(nextCommand(options, "resolve", key, "success"))}`,
    `  If it did not:\n    ${paint.cyan(nextCommand(options, "resolve", key, "failed"))}`,
  ].join("\n");
}
