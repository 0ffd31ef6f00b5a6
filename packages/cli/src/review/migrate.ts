import type { Command } from "commander";
import { sourceOf, storeFrom } from "#core";
import { addExamples, print, printable, printJson } from "../output.js";
import {
  addTargetOptions,
  nextCommand,
  printNext,
  storeOf,
  withGuard,
  type TargetOptions,
} from "./target.js";

export function addMigrateCommand(program: Command): void {
  const command = program.command("migrate").description("create or upgrade a store; safe to run again");
  addTargetOptions(command).action(migrate);
  addExamples(command, {
    "Before a deploy, as a role that may create tables": "migrate --store postgres://admin@localhost/app",
  });
}

async function migrate(options: TargetOptions): Promise<void> {
  await withGuard(options, "migrate", (guard) => guard.ready());
  if (options.json) return printJson(null);
  print(`The store is up to date: ${printable(sourceOf(storeFrom(storeOf(options))).label)}`);
  printNext(options, [["Its runs", nextCommand(options, "runs")]]);
}
