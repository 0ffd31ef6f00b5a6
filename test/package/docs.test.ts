import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { slowTest } from "../support/slow.js";

const root = join(import.meta.dirname, "../..");
const docs = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".md"),
);
const pages = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "SECURITY.md",
  "examples/README.md",
  ...docs.map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(join(root, page), "utf8");
const unindented = (code: string) => code.replace(/^ +/gm, "");

slowTest("every snippet compiles against the public entry points", { timeout: 180_000 }, () => {
  // Inside the workspace, so that the snippets' imports resolve.
  const folder = mkdtempSync(join(root, "test/.snippets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const page of pages) {
    const text = read(page);
    for (const { 2: language, 3: code, index } of text.matchAll(/^( *)```([jt]s)\n(.*?)^\1```/gms)) {
      // These import what only openai 7 has; .ci/newest-peers checks them.
      if (text.slice(0, index).trimEnd().endsWith("<!-- openai 7 -->")) continue;
      // An excerpt is compiled with the example that it comes from.
      const [, source] = /<!-- from (\S+) -->\s*$/.exec(text.slice(0, index)) ?? [];
      if (source) {
        expect(unindented(read(source))).toContain(unindented(code));
        continue;
      }
      const line = text.slice(0, index).split("\n").length;
      writeFileSync(join(folder, `${page.replaceAll("/", "-")}-line-${line}.${language}`), code);
    }
  }
  expect(readdirSync(folder).length).toBeGreaterThan(15);

  const shared = {
    module: "nodenext",
    target: "es2023",
    moduleDetection: "force",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  };
  for (const [include, options] of [
    ["*.ts", {}],
    ["*.js", { allowJs: true, checkJs: true, noImplicitAny: false }],
  ] as const) {
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({ compilerOptions: { ...shared, ...options }, include: [include] }),
    );
    const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", "."], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([stdout, status]).toEqual(["", 0]);
  }
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (file: string) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      ?.map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const links = [
    ...read(page)
      .replace(/```.*?```/gs, "")
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
  ];
  const broken = links.filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, file)) || (anchor && !anchorsOf(file)?.includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(docs.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
});

test("the manual needs none of the engine's own words", () => {
  // Code may show them, as it does the option `effects: "opaque"`.
  const wordsIn = (page: string) =>
    read(page)
      .replace(/```.*?```|`.*?`/gs, "")
      .match(/\b(?:cut|opaque|occurrences?|unexplained)\b/gi);
  expect(pages.filter(wordsIn)).toEqual([]);
});
