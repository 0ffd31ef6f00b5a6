import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.js";
import { project } from "./project.js";

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/traces/${name}`, import.meta.url));
const TRACE = readFileSync(fixture("format-1.json"), "utf8");

function replay(content: string | Uint8Array) {
  return project({ "t.json": content, "agent.ts": readFileSync(fixture("agent.ts")) }, { tidy: true }).run(
    "replay t.json",
  );
}

test("a trace in format 1 replays", async () => {
  const { code, json } = await runCli(["replay", fixture("format-1.json"), "--json"]);

  expect(json()).toEqual({ version: 1, same: true, live: false, recorded: 5, matched: 5 });
  expect(code).toBe(0);
});

const sorted = (_key: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

test.each([
  ["as Windows saves it", Buffer.from(`\ufeff${TRACE.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["in Windows-1252", Buffer.from(TRACE, "latin1")],
  ["with a byte order mark and sorted keys", `\ufeff${JSON.stringify(JSON.parse(TRACE), sorted)}`],
])("it replays %s", async (_how, content) => {
  expect(await replay(content)).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  ["the file is empty", ""],
  ["it is truncated", TRACE.slice(0, TRACE.indexOf("Müller"))],
  ["it has the newer format 2", TRACE.replace('"version": 1', '"version": 2')],
  ["it is not a trace", "[]"],
  ["merge conflict", TRACE.replace('  "calls"', '<<<<<<< HEAD\n  "calls"')],
  ["calls.0.kind is damaged", TRACE.replace('"read"', '"raed"')],
  ["calls.0.outcome is damaged", TRACE.replace('"encoded": "', '"encoded": "?')],

  ['has no export "gone"', TRACE.replace('"default"', '"gone"')],
  ["--agent", TRACE.replace("agent.ts", "moved.ts")],
])("a bad trace exits 2 with the cause: %s", async (cause, content) => {
  expect(await replay(content)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("text that differs only in its Unicode form is a difference, and is called so", async () => {
  expect(await replay(TRACE.replace('"Zoë Müller",\n', (name) => name.normalize("NFD")))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Unicode form"),
  });
});

test("a missing trace exits 2", async () => {
  expect(await project({}).run("replay t.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no such file"),
  });
});
