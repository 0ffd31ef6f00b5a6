import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { spawnCli, tempDir } from "../support/cli.js";
import { slowTest } from "../support/slow.js";
import { exchange, jsonLines, ONCE, TWICE, user } from "./transcripts.js";

const COUNT = 2500;
const NOTES = Array.from({ length: 40 }, () => "n ".repeat(100));

/** About 100 MB, of which the reports repeat most: either would overflow the heap that the command gets. */
function* conversations(): Generator<string> {
  for (let id = 1; id < COUNT; id++) {
    const calls = [1, 2, 3, 4, 5].flatMap((step) => exchange("[]", { id, step, notes: NOTES }, "search"));
    yield jsonLines({ id, messages: [...ONCE, ...calls] });
  }
  yield jsonLines({ id: "the-last-one", messages: TWICE });
}

function start(args: string[], input: Iterable<string>, cwd?: string) {
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  const child = spawnCli(["audit", "--writes", "create_*", ...args], { cwd, env });
  Readable.from(input)
    .pipe(child.stdin)
    .on("error", () => {});
  return { child, stderr: text(child.stderr), closed: once(child, "close") };
}

slowTest(
  "input larger than the heap streams to JSON, and the page keeps the worst of it",
  { timeout: 180_000 },
  async () => {
    const cwd = tempDir();
    const { child, stderr, closed } = start(["--json", "--html", "a.html"], conversations(), cwd);
    let [reports, bytes] = [0, 0];
    for await (const line of createInterface(child.stdout)) {
      reports += Number(line.includes('"safety"'));
      bytes += line.length;
    }
    expect(await stderr).toMatch(/holds the worst [\d,]+ of 2,500 conversations/);
    expect(await closed).toEqual([1, null]);
    expect(reports).toBe(COUNT);
    expect(bytes).toBeGreaterThan(64 * 2 ** 20);
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toContain("the-last-one");
  },
);

slowTest("a log with a message on each line streams too, past a first line that is cut short", async () => {
  function* rows(): Generator<string> {
    yield '{"messages": [\n';
    const messages = [user(), ...exchange("n ".repeat(20_000), {}, "search"), ...exchange(), ...exchange()];
    for (let id = 0; id < COUNT; id++) yield jsonLines(...messages.map((row) => ({ ...row, thread_id: id })));
  }
  const { child, stderr, closed } = start([], rows());
  expect(await text(child.stdout)).toContain("2,500 findings in 2,500 conversations");
  expect(await stderr).toContain("error: stdin:1: not valid JSON");
  expect(await closed).toEqual([2, null]);
});

slowTest("spans stream too, and a trace that had to be reported in two parts is not safe", async () => {
  const span = (trace_id: string, span_id: string, notes: string) => ({
    trace_id,
    span_id,
    attributes: {
      "gen_ai.tool.name": "create_ticket",
      "gen_ai.tool.call.arguments": "{}",
      "gen_ai.tool.call.result": "ok",
      "app.notes": notes,
    },
  });
  function* rows(): Generator<string> {
    yield jsonLines(span("split", "a", ""));
    for (let id = 0; id < COUNT; id++)
      yield jsonLines(span(`${id}`, "a", "n ".repeat(20_000)), span(`${id}`, "b", ""));
    yield jsonLines(span("split", "b", ""));
  }
  const { child, closed } = start([], rows());
  expect(await text(child.stdout)).toContain("2,502: 2,500 unsafe, 1 uncertain, 1 safe");
  expect(await closed).toEqual([1, null]);
});

slowTest("a reader that stops early still gets the verdict as the exit code", async () => {
  const { child, stderr, closed } = start(["--json"], [jsonLines(...Array(COUNT).fill(ONCE), TWICE)]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await closed).toEqual([1, null]);
  expect(await stderr).not.toContain("error");
});

test("one JSON value that is too large for the heap is refused, and the limit is named", async () => {
  function* endless(): Generator<string> {
    for (yield "["; ;) yield `${JSON.stringify(NOTES)},`;
  }
  const { stderr, closed } = start([], endless());
  expect(await stderr).toMatch(/^error: stdin: a JSON value is larger than \d+ MiB/);
  expect(await closed).toEqual([2, null]);
});
