import { InvalidArgumentError, Option, type Command } from "commander";
import { MAX_TIMER_MS } from "#core";
import { DEFAULT_TIMEOUT_MS, FAULTS, type Fault } from "#testing";
import { addExamples, failOnOption, htmlOption, jsonOption } from "../output.js";
import { recordCommand } from "./record.js";
import { replayCommand } from "./replay.js";
import { testCommand } from "./test.js";

const AGENT =
  "a TypeScript or JavaScript module, and the function in it that does one task (default: default)";
const REAL_TOOLS = "This runs the agent's real tools, so point them at a disposable service.";

export function addCheckCommands(program: Command): void {
  const test = program
    .command("test")
    .summary("run an agent under faults, and find doubled and dropped writes")
    .description(
      "Runs an agent once clean, then once for each fault at each write, and shows whether a write happened " +
        `twice or was dropped. server_error is tried only if --faults names it. The module may also export \`reset\` and \`invariants\`.\n\n${REAL_TOOLS}`,
    )
    .argument("<file[:export]>", AGENT)
    .option("--faults <names>", `only these, separated by commas: ${FAULTS.join(", ")}`, parseFaults)
    .addOption(timeoutOption())
    .addOption(failOnOption())
    .addOption(jsonOption())
    .addOption(htmlOption())
    .action(testCommand);
  addExamples(test, {
    "Every fault at every write": "test checks/refund.ts:agent",
    "In CI, pass only if every scenario is safe": "test checks/refund.ts:agent --fail-on uncertain",
  });

  const record = program
    .command("record")
    .summary("run an agent once, and save its tool calls and their answers")
    .description(
      `Runs an agent once, and saves its tool calls and their answers for \`replay\`.\n\n${REAL_TOOLS}`,
    )
    .argument("<file[:export]>", AGENT)
    .requiredOption("--out <trace>", "the file to write")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .action(recordCommand);
  addExamples(record, { "Save a trace": "record checks/refund.ts:agent --out checks/refund.trace.json" });

  const replay = program
    .command("replay")
    .summary("run an agent against a saved trace, and show the first difference")
    .description(
      "Runs an agent with every guarded tool answered from a trace, and shows the first difference. " +
        "The model, and any tool that is not guarded, still run.",
    )
    .argument("<trace>", "a file that `record` wrote")
    .option("--agent <file[:export]>", "run this agent, not the one that the trace names")
    .option("--live", "run the real tools too, with their effects, and only compare the calls")
    .addOption(timeoutOption())
    .addOption(jsonOption())
    .action(replayCommand);
  addExamples(replay, { "Does the agent still make the same calls?": "replay checks/refund.trace.json" });
}

function timeoutOption(): Option {
  return new Option("--timeout <time>", "how long one delivery may take, such as 500ms, 30s or 5m")
    .argParser(parseTimeout)
    .default(DEFAULT_TIMEOUT_MS, `${DEFAULT_TIMEOUT_MS / 1000}s`);
}

function parseTimeout(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(ms|s|m)$/.exec(text.trim()) ?? [];
  const ms = Number(amount) * (unit === "ms" ? 1 : unit === "s" ? 1000 : 60_000);
  if (ms > 0 && ms <= MAX_TIMER_MS) return ms;
  throw new InvalidArgumentError("Give a time with its unit, such as 500ms, 30s or 5m.");
}

function parseFaults(text: string, earlier: Fault[] = []): Fault[] {
  const named = text.split(",").map((name) => {
    const fault = FAULTS.find((each) => each === name.trim());
    if (!fault)
      throw new InvalidArgumentError(`"${name.trim()}" is no fault. Choose from ${FAULTS.join(", ")}.`);
    return fault;
  });
  return [...earlier, ...named];
}
