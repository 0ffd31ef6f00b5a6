import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { ConfigError } from "#core";
import { resetService, Stage } from "#testing";
import { EXIT, paint, plural, preview, print, printable, printJson } from "../output.js";
import { loadAgent, parseAgentName } from "./load.js";
import type { FieldChange } from "./trace/compare.js";
import { readTrace } from "./trace/file.js";
import { Player, type Difference } from "./trace/player.js";

interface ReplayOptions {
  agent?: string;
  live?: boolean;
  timeout: number;
  json?: boolean;
}

const FIELDS_SHOWN = 10;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

export async function replayCommand(file: string, options: ReplayOptions): Promise<void> {
  const { live = false, timeout } = options;
  const trace = await readTrace(file);
  const named = { file: join(dirname(file), trace.agent.file), export: trace.agent.export };
  if (!options.agent && !existsSync(named.file)) {
    throw new ConfigError(
      `${file} was recorded from ${named.file}, which is not there. Name the agent with --agent.`,
    );
  }
  const { agent, reset } = await loadAgent(options.agent ? parseAgentName(options.agent) : named, options);
  if (live) await resetService(reset, timeout);

  const player = new Player(trace, { live, timeoutMs: timeout });
  const ending = await new Stage(timeout).deliver(agent, (delivery) => {
    player.onStop = () => delivery.kill();
    return { call: (call, proceed) => player.call(call, proceed) };
  });
  if (player.failure) throw player.failure;
  player.finish(ending);

  const { difference, matched } = player;
  const recorded = trace.calls.length;
  process.exitCode = difference ? EXIT.failed : EXIT.ok;
  if (options.json) printJson({ version: 1, same: !difference, live, recorded, matched, difference });
  else if (difference)
    print(formatDifference(difference, `${matched} of ${plural(recorded, "call")} matched`));
  else {
    const how = live ? "The real tools ran." : "No guarded tool ran.";
    print(
      `${paint.bold(paint.green("same"))}: the agent made the ${plural(recorded, "call")} of the trace. ${how}`,
    );
  }
}

function formatDifference({ message, recorded, actual, fields = [] }: Difference, tally: string): string {
  const call = ({ tool, args }: { tool: string; args: unknown }): string =>
    `${printable(tool)} ${preview(args, 200)}`;
  return [
    `${paint.bold(paint.red("differs"))}: ${printable(message)}`,
    recorded && `  recorded  ${call(recorded)}  ${paint.dim(`(call ${recorded.call})`)}`,
    actual && `  now       ${call(actual)}`,
    ...fields.slice(0, FIELDS_SHOWN).map(formatField),
    fields.length > FIELDS_SHOWN && `  … and ${plural(fields.length - FIELDS_SHOWN, "more field")}`,
    fields.some(isFreshId) &&
      "  If a write's argument is a new id on every call, list it in the tool's `ignoreArgs`.",
    paint.dim(`${tally}. If the change is meant, record the trace again.`),
  ]
    .filter(Boolean)
    .join("\n");
}

function isFreshId({ recorded, actual }: FieldChange): boolean {
  return [recorded, actual].every((value) => typeof value === "string" && UUID.test(value));
}

function formatField({ path, recorded, actual }: FieldChange): string {
  const show = (value: unknown): string => (value === undefined ? "absent" : preview(value, 200));
  const [was, is] = [show(recorded), show(actual)];
  const note = was.normalize() === is.normalize() ? " (they differ in Unicode form, or past the cut)" : "";
  return `  ${printable(path || "argument")}: was ${was}, is ${is}${note}`;
}
