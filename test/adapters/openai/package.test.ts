import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

/** Imports the built entry point in a process in which no OpenAI package can be found. */
function importWithoutSdks(entry: string) {
  const hook = `export function resolve(name, context, next) {
    if (/^(openai|@openai)(\\/|$)/.test(name)) throw new Error("Not installed: " + name);
    return next(name, context);
  }`;
  const code = `
    (await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(Object.keys(await import("${entry}")).join());`;
  return promisify(execFile)(process.execPath, ["--input-type=module", "--eval", code], {
    cwd: import.meta.dirname,
  });
}

test("onceward/openai loads with neither SDK installed, and exports just three functions", async () => {
  expect((await importWithoutSdks("onceward/openai")).stdout).toBe("createDispatcher,guardTool,guardTools\n");
  await expect(importWithoutSdks("onceward/openai-agents")).rejects.toThrow("Not installed: @openai/agents");
});
