import { WriteStream } from "node:tty";
import { type Command, CommanderError } from "commander";
import { formatReport } from "onceward";
import type { Scene } from "./scene.js";

export const color = process.stdout instanceof WriteStream && process.stdout.hasColors();

export function formatScene({ message, reply, tickets, report }: Scene): string {
  return [
    `  User    ${message}`,
    `  Agent   ${reply}`,
    `  Ledger  ${tickets.length} ${tickets.length === 1 ? "ticket" : "tickets"}`,
    "",
    formatReport(report, { color })
      .trimEnd()
      .replace(/^(?=.)/gm, "  "),
  ].join("\n");
}

/** Runs a command. A usage error, or anything else that stops it, exits with 2. */
export async function execute(command: Command): Promise<void> {
  // Nothing leaves the machine unasked, even from a shell that has LangSmith turned on.
  for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
    process.env[`${prefix}_TRACING`] = process.env[`${prefix}_TRACING_V2`] = "false";
  }
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    await command.exitOverride().showHelpAfterError("Add --help for the options.").parseAsync();
  } catch (error) {
    const told = error instanceof CommanderError;
    if (!told) console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = told && error.exitCode === 0 ? 0 : 2;
  }
}
