import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/onceward.js", import.meta.url));

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** Standard input. */
  input?: string | Uint8Array;
}

/** The test's environment, without the settings that change what the command does. */
export function cliEnv(env: CliOptions["env"] = {}): NodeJS.ProcessEnv {
  const unset = { ONCEWARD_STORE: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined };
  return { ...process.env, ...unset, ...env };
}

/** Starts the built command, and stops it when the test ends. */
export function spawnCli(args: string[], { cwd, env }: CliOptions = {}): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: cliEnv(env) });
  onTestFinished(() => void child.kill());
  return child;
}

/** Runs the built command to its end. */
export async function runCli(args: string[], options: CliOptions = {}) {
  const child = spawnCli(args, options);
  // A command may end without reading its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** An empty directory that goes when the test ends. */
export function tempDir(): string {
  const directory = mkdtempSync(join(tmpdir(), "onceward-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
