import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { messageOf } from "#core";
import { addAuditCommand } from "./audit/command.js";
import { addCheckCommands } from "./checks/commands.js";
import { addExamples, EXIT, flush, printError } from "./output.js";

function createProgram(): Command {
  const manifest = readFileSync(new URL("../../../package.json", import.meta.url), "utf8");
  // Subcommands made with `program.command()` inherit these settings.
  const program = new Command("onceward")
    .description("Shows whether an agent's writes happened once, and settles those whose outcome is unknown.")
    .version((JSON.parse(manifest) as { version: string }).version)
    .showHelpAfterError("Add --help for options and examples.")
    .exitOverride();
  addCheckCommands(program);
  addAuditCommand(program);
  return addExamples(program, { "Last night's unsafe runs": "runs --since 12h --safety unsafe" });
}

async function main(): Promise<void> {
  // A reader that has seen enough (`| head`) is no error, and the exit code still gives the verdict.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exit(EXIT.error);
    });
  }
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) printError(messageOf(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.error;
  }
  // An agent under test may leave sockets and timers open, so the process is ended and not left to end.
  await flush();
  process.exit();
}

void main();
