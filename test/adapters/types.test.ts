import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { SLOW, slowTest } from "../support/slow.js";
import { hasVersion7 } from "./support/openai.js";

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** Compiles against the built declarations. A `@ts-expect-error` with no error under it is itself an error. */
async function compile(project: string) {
  const path = fileURLToPath(new URL(`types/${project}`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [tsc, "-p", path]).catch((error) => ({
    stdout: `${error.message}\n${error.stdout}`,
  }));
  return stdout;
}

slowTest("right policies compile, and wrong ones do not", { timeout: 180_000 }, async () => {
  expect(await compile("tsconfig.json")).toBe("");
});

test.runIf(SLOW && hasVersion7)(
  "the Responses runner takes guarded functions",
  { timeout: 180_000 },
  async () => {
    expect(await compile("tsconfig.v7.json")).toBe("");
  },
);
