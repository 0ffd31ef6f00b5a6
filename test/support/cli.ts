import { fork, spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { SLOW } from "./slow.js";

export const BIN = fileURLToPath(new URL("../../bin/onceward.js", import.meta.url));

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** Standard input. */
  input?: string | Uint8Array;
  /** The user's code that it loads is TypeScript and leaves the process alone, so a quick run may share one. */
  tidy?: boolean;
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

interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end. */
export async function runCli(args: string[], options: CliOptions = {}) {
  const run = canShareProcess(args, options) ? runInHost : runAlone;
  const { code, stdout, stderr } = await run(args, options);
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}

const SELF_CONTAINED = /^(runs|report|unresolved|resolve|reopen|migrate|audit)$/;

/** It cannot if it loads a user's code, opens its own streams by name, or has a setting that Node reads as it starts. */
function canShareProcess(args: string[], { env = {}, tidy }: CliOptions) {
  if (tidy) return !SLOW;
  return (
    (SELF_CONTAINED.test(args[0] ?? "") || args.at(-1) === "--help") &&
    !args.some((arg) => /\/dev\/|\.[cm]?[jt]s\b/.test(arg)) &&
    Object.keys(env).every((name) => /^(ONCEWARD_STORE|NO_COLOR|FORCE_COLOR)$/.test(name))
  );
}

async function runAlone(args: string[], options: CliOptions): Promise<Ending> {
  const child = spawnCli(args, options);
  // A command may end without reading its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

const idleHosts: ChildProcess[] = [];

/** Those that nobody stops end when this process does. */
export async function stopHosts() {
  for (const host of idleHosts.splice(0)) if (host.kill()) await once(host, "exit");
}

async function runInHost(args: string[], { cwd = process.cwd(), env, input }: CliOptions): Promise<Ending> {
  const host =
    idleHosts.pop() ??
    fork(new URL("cli-host.js", import.meta.url), [BIN], {
      env: cliEnv(),
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
  let reused = false;
  onTestFinished(() => {
    if (!reused) host.kill();
  });
  const ending = await new Promise<Ending & { reusable: boolean }>((resolve, reject) => {
    host.removeAllListeners("exit").once("exit", () => reject(new Error(`onceward ${args[0]} crashed.`)));
    host.once("message", resolve).send({ args, cwd, env: cliEnv(env), input });
  });
  reused = ending.reusable;
  if (reused) idleHosts.push(host);
  else host.kill();
  return ending;
}

/** An empty directory that goes when the test ends. */
export function tempDir(): string {
  const directory = mkdtempSync(join(tmpdir(), "onceward-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
