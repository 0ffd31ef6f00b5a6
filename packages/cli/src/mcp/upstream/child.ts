import type { ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { ConfigError, messageOf, within } from "#core";
import { at } from "#kit";
import { linesOf, lineWriter } from "../wire/lines.js";
import type { Listener, Upstream } from "./upstream.js";

type Child = ChildProcessByStdio<Writable, Readable, null>;

/** For a server to end once its input has, as long as the SDKs give it. */
const PATIENCE_MS = 2000;
/** After SIGTERM. It is short, since a host kills the proxy two seconds after its own SIGTERM. */
const GRACE_MS = 500;

/** Windows has no process groups, and itself ends a child with its parent. */
const HAS_GROUPS = process.platform !== "win32";

/** Starts a stdio server in a process group of its own, since `npx` and its like start the real one as their child. */
export async function startChild([command = "", ...args]: string[], listener: Listener): Promise<Upstream> {
  const child = spawn(command, args, {
    stdio: ["pipe", "pipe", "inherit"],
    detached: HAS_GROUPS,
    windowsHide: true,
  }) as Child;
  if (HAS_GROUPS && child.pid !== undefined) killOnExit(child.pid);
  await once(child, "spawn").catch((cause: unknown) => {
    throw notStarted(command, cause);
  });
  // A write to a server that has gone fails, and `ended` tells of that.
  child.stdin.on("error", () => {});
  const exited = once(child, "exit").catch(() => {});
  const heard = (async () => {
    for await (const line of linesOf(child.stdout)) await listener.hear(line);
  })();
  const write = lineWriter(child.stdin);

  async function ended(): Upstream["ended"] {
    await Promise.race([exited, heard]);
    await within(GRACE_MS, Promise.all([exited, heard]));
    const { exitCode, signalCode } = child;
    if (exitCode !== null) return { how: `exited with code ${exitCode}`, exitCode };
    return { how: signalCode ? `was ended by ${signalCode}` : "closed its output", exitCode: 1 };
  }

  return {
    send: ({ text }) => write(text),
    ended: ended(),
    async close(hurry) {
      const gone = Promise.all([exited, heard]);
      child.stdin.end();
      await within(PATIENCE_MS, Promise.race([gone, hurry]));
      kill(child, "SIGTERM");
      await within(GRACE_MS, gone);
      kill(child, "SIGKILL");
      await exited;
    },
  };
}

function kill(child: Child, signal: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS) process.kill(-Number(child.pid), signal);
    else child.kill(signal);
  } catch {
    // Nothing is left of it.
  }
}

/** A proxy that is killed can do nothing more. Its end of this pipe closes all the same, and the shell acts for it. */
function killOnExit(group: number): void {
  const script = 'read -r _; kill -s KILL -- "-$0"';
  spawn("/bin/sh", ["-c", script, `${group}`], { stdio: ["pipe", "ignore", "ignore"], detached: true })
    // An image may have no shell.
    .on("error", () => {});
}

/** Its arguments may hold a token, so they are not shown. */
function notStarted(command: string, cause: unknown): ConfigError {
  const reasons: Record<string, string> = {
    ENOENT:
      "there is no such command. A host may have another PATH than your shell, so give a full path, and each argument by itself.",
    EACCES: "it is not executable. Put its interpreter before it, such as node or python.",
  };
  return new ConfigError(
    `Cannot start ${command}: ${reasons[String(at(cause, "code"))] ?? messageOf(cause)}`,
  );
}
