import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type CliOptions, runCli, tempDir } from "../support/cli.js";

/** How an agent's module starts. `effect` appends to the project's ledger. */
export const PRELUDE = `
import { appendFileSync } from "node:fs";
import { createGuard } from "onceward";
const guard = createGuard({ mode: process.env.GUARD_MODE ?? "enforce" });
const effect = (line) => appendFileSync("ledger.txt", line + "\\n");
`;

/** A user's project with Onceward installed. */
export function project(files: Record<string, string | Uint8Array>, { tidy }: CliOptions = {}) {
  const cwd = tempDir();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(
    fileURLToPath(new URL("../..", import.meta.url)),
    join(cwd, "node_modules/onceward"),
    "junction",
  );
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const has = (name: string) => existsSync(join(cwd, name));
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  return {
    write,
    has,
    read,
    ledger: () => (has("ledger.txt") ? read("ledger.txt").trim().split("\n") : []),
    run: (line: string, env?: Record<string, string>) => runCli(line.split(" "), { cwd, env, tidy }),
  };
}
