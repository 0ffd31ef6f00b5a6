import { dirname, relative, resolve, sep } from "node:path";
import { ConfigError, createRedactor, messageOf } from "#core";
import { resetService, Stage } from "#testing";
import { commandLine, duration, EXIT, plural, print, printable, printJson, printNotice } from "../output.js";
import { loadAgent, parseAgentName } from "./load.js";
import { prepareToWrite } from "./trace/file.js";
import { FORMAT, VERSION, type Trace } from "./trace/format.js";
import { Recorder } from "./trace/recorder.js";

interface RecordOptions {
  out: string;
  timeout: number;
  json?: boolean;
}

export async function recordCommand(target: string, options: RecordOptions): Promise<void> {
  const { out, timeout } = options;
  const wanted = parseAgentName(target);
  const file = relative(dirname(resolve(out)), resolve(wanted.file)).replaceAll(sep, "/");
  const { agent, name, reset } = await loadAgent(wanted, options);
  const write = await prepareToWrite(out);
  await resetService(reset, timeout);

  const recorder = new Recorder();
  const startedAt = new Date().toISOString();
  const ending = await new Stage(timeout).deliver(agent, () => ({
    call: (call, proceed) => recorder.call(call, proceed),
  }));
  const error = ending.as === "failed" ? String(createRedactor().value(messageOf(ending.error))) : undefined;
  if (recorder.calls.length === 0) {
    const why =
      error === undefined
        ? "Wrap its tools with the guard, and make its function wait for them."
        : `It threw: ${error}`;
    throw new ConfigError(`The agent called no guarded tool, so no trace was written. ${why}`);
  }
  const trace: Trace = {
    format: FORMAT,
    version: VERSION,
    agent: { file, export: name },
    startedAt,
    endedAt: new Date().toISOString(),
    execution: ending.as === "succeeded" || ending.as === "failed" ? ending.as : "running",
    error,
    masked: recorder.keeper.masked,
    calls: recorder.calls,
  };
  await write(trace);

  if (options.json) printJson(trace);
  for (const note of notesOn(trace)) printNotice(printable(note));
  const saved = `${plural(trace.calls.length, "call")} in ${out}`;
  if (trace.execution !== "succeeded") {
    const what = error === undefined ? `did not finish within ${duration(timeout)}` : `threw: ${error}`;
    throw new ConfigError(`The agent ${what}\nThe partial trace is saved: ${saved}.`);
  }
  // The agent's code may have set one of its own.
  process.exitCode = EXIT.ok;
  if (!options.json)
    print(`${printable(`Saved ${saved}.`)} Replay it with:\n  ${commandLine("replay", out)}`);
}

function notesOn({ calls, masked }: Trace): string[] {
  const lost = new Set(
    calls.filter(({ outcome }) => outcome.status === "unrecordable").map(({ tool }) => tool),
  );
  return [
    ...[...lost].map(
      (tool) => `${tool} returned something that a trace cannot hold, so replay needs --live.`,
    ),
    ...(masked ? ["Secrets in the results were masked. A replay gives the agent the masks."] : []),
  ];
}
