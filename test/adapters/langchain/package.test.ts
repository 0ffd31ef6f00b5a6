import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { slowTest } from "../../support/slow.js";

const { resolve } = createRequire(import.meta.url);
const here = dirname(fileURLToPath(import.meta.url));

/** What a run of Node printed, with its failure if it failed. */
const node = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: here }).then(
    ({ stdout }) => stdout,
    (error) => `${error.message}\n${error.stdout}`,
  );

slowTest("right policies compile, and wrong ones do not", { timeout: 180_000 }, async () => {
  const tsc = join(dirname(resolve("typescript/package.json")), "bin/tsc");

  expect(await node(tsc, "-p", "types/tsconfig.json")).toBe("");
});

test("the built adapter loads where LangGraph and langchain cannot be found", async () => {
  const hook = `export function resolve(name, context, next) {
    if (/^(langchain|@langchain.langgraph)/.test(name)) throw new Error("Not installed: " + name);
    return next(name, context);
  }`;
  const script = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(Object.keys(await import("onceward/langchain")).join());
    await import("langchain").catch((error) => console.log(error.message));`;

  expect(await node("--input-type=module", "-e", script)).toBe(
    "guardMiddleware,guardTool,guardTools\nNot installed: langchain\n",
  );
});

test("its declarations name no package but @langchain/core", () => {
  const folder = dirname(resolve("onceward/langchain"));
  const packages = readdirSync(folder)
    .filter((file) => file.endsWith(".d.ts"))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), "utf8").matchAll(/(?:from |import\()"(@[^/]+\/[^/"]+|\w[^"]*)/g),
    ])
    .map(([, name]) => name);

  expect(new Set(packages)).toEqual(new Set(["@langchain/core"]));
});
