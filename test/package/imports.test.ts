import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const logResolutions = `import { writeSync } from "node:fs";
export function resolve(specifier, context, next) {
  writeSync(1, specifier + "\\n");
  return next(specifier, context);
}`;

test.each(["onceward", "onceward/stores", "onceward/providers"])(
  "importing %s loads no database driver, framework or command-line library",
  (entry) => {
    const script = `import { createRequire, register } from "node:module";
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(logResolutions)}`)});
      await import("${entry}");
      console.log([...Object.keys(createRequire(import.meta.url).cache), ...process.moduleLoadList].join("\\n"));`;
    const loaded = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
      encoding: "utf8",
    }).split("\n");
    const packages = loaded.filter((name) => /^(?!node:|onceward)[@a-z][^ ]*$/.test(name));
    expect(loaded).toContain(entry);
    expect(new Set(packages)).toEqual(new Set(["zod"]));
    expect(loaded.filter((name) => /node_modules|(?:Module|Binding) sqlite/.test(name))).toEqual([]);
  },
);
