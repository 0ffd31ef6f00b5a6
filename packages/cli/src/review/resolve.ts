import { Argument, type Command } from "commander";
import { ConfigError, NotUnresolvedError, type Resolution } from "#core";
import { addExamples, paint, plural, print, printable, printJson } from "../output.js";
import { parseResult } from "./arguments.js";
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
import { describeCall, findUnresolved } from "./unresolved.js";

interface ResolveOptions extends TargetOptions {
  result?: { value: unknown };
  note?: string;
}

const EXAMPLE_KEY = "5f0c7d1e-93ab-4c62-8d17-b2e4a6f08c35";

export function addResolveCommand(program: Command): void {
  const command = program
    .command("resolve")
    .description("settle a write whose outcome is unknown")
    .argument("<key>", "the operation's key, from `onceward unresolved`", nonEmpty)
    .addArgument(new Argument("<status>", "whether the write happened").choices(["success", "failed"]))
    .option("--result <json>", "with success: what a repeated call gets as its result", parseResult)
    .option("--note <text>", "how you know; kept in the trace");
  addTargetOptions(command).action(settle);
  addExamples(command, {
    "The refund went through": `resolve ${EXAMPLE_KEY} success --result '{"id":"re_123"}'`,
    "It did not, so the next call may make it": `resolve ${EXAMPLE_KEY} failed --note 'Not in the dashboard'`,
  });
}

async function settle(key: string, status: Resolution["status"], options: ResolveOptions): Promise<void> {
  const { result, note, tenant } = options;
  if (result && status === "failed")
    throw new ConfigError("A write that failed has no result. Leave --result out.");
  const listCommand = nextCommand(options, "unresolved", ...flag("--tenant", tenant));
  const { operation, left } = await withGuard(options, "existing", async (guard) => {
    const open = await findUnresolved(guard, options);
    const operation = open.find((candidate) => candidate.key === key);
    if (!operation) {
      throw new NotUnresolvedError(
        `No unknown write${tenant ? ` of tenant "${tenant}"` : ""} has the key ${printable(key)}, so nothing was changed. ` +
          `It may be settled already or still running, or that may be a request's key. To list the unknown writes:\n  ${listCommand}`,
      );
    }
    await guard.resolve(key, { status, ...(result && { result: result.value }), note });
    return { operation, left: open.length - 1 };
  });
  if (options.json) return printJson(null);
  print(`${paint.green(`Settled as ${status}:`)} ${describeCall(operation)}`);
  if (status === "failed") print("The next call will run it again.");
  else
    print(
      result
        ? "A repeated call will get that result."
        : "A repeated call will be told that it is already done.",
    );
  const steps: [string, string][] = [["Its run, as it stands now", reportCommand(options, operation.run)]];
  printNext(options, left > 0 ? [...steps, [plural(left, "more unknown write"), listCommand]] : steps);
}
