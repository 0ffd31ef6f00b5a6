import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { supportScript } from "../../examples/src/support/script.js";
import { startModel } from "../support/model.js";
import { sampled, slowTest } from "../support/slow.js";
import { tempFolder } from "../support/stores.js";

/** Runs a built example in an empty folder, which is also its temporary one. */
function run(example: "demo" | "support", args: string[] = [], env = {}) {
  const cwd = tempFolder();
  const main = fileURLToPath(new URL(`../../examples/dist/${example}/main.js`, import.meta.url));
  return new Promise<{ code: unknown; stdout: string; stderr: string; cwd: string }>((resolve) => {
    execFile(
      process.execPath,
      [main, ...args],
      { cwd, env: { TMPDIR: cwd, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr, cwd }),
    );
  });
}

test("the demo prints the table, one operation and both agents, and leaves only its report", async () => {
  const { code, stdout, stderr, cwd } = await run("demo");
  const text = stdout.replace(/ {2,}/g, " | ");

  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(text).toContain("for 20 of them: 001, 006, … 096.");
  expect(text).toContain("The loss rate is a chosen test condition");
  expect(text).toContain(
    [
      " | Acknowledged to the caller | 100 | 100",
      " | Attempts; retries; answers lost | 120; 20; 20 | 120; 20; 20",
      " | Records in the ledger | 120 | 100",
      " | Extra writes | 20 | 0",
      " | Operations with exactly one write | 80 | 100",
      " | Report | succeeded, unsafe | succeeded, safe",
    ].join("\n"),
  );
  expect(text).toContain("created ticket 1 | answer lost\n | attempt 2 | no key | created ticket 2");
  expect(text).toMatch(/(key \w{8})… \| created ticket 1 \| answer lost\n.*\1… \| found ticket 1/);
  expect(text).toMatch(/LangChain agent.*support-langchain.*OpenAI tool loop.*support-openai/s);
  expect(text.match(/Ledger \| 1 ticket\n/g)).toHaveLength(2);
  expect(readdirSync(cwd)).toEqual(["onceward-demo.html"]);
  expect(readFileSync(join(cwd, "onceward-demo.html"), "utf8")).toContain("possible_duplicate_write");
});

slowTest("flags choose the losses and the operation, and the JSON is the same on every run", async () => {
  const args = ["--json", "--no-html", "--losses", "4", "--operation", "026"];
  const [first, second] = await Promise.all([run("demo", args), run("demo", args)]);

  expect(first.stdout).toBe(second.stdout);
  expect(JSON.parse(first.stdout)).toMatchObject({
    firstAnswerLost: ["001", "026", "051", "076"],
    observe: { records: 104, shown: [{ ticket: 27, answer: "lost" }, { ticket: 28 }] },
    enforce: { records: 100, shown: [{ ticket: 26 }, { ticket: 26, key: "same" }] },
    agents: [{ framework: "langchain" }, { framework: "openai" }],
    mismatches: [],
  });
  expect(readdirSync(first.cwd)).toEqual([]);
});

slowTest("the demo exits with 1 when the ledger is wrong", async () => {
  // The service never sees a key, as behind a gateway that drops headers it does not know.
  const dropKeys = `import { subscribe } from "node:diagnostics_channel";
    subscribe("http.server.request.start", ({ request }) => delete request.headers["idempotency-key"]);`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(dropKeys)}`;
  const { code, stderr } = await run("demo", ["--no-html"], { NODE_OPTIONS });

  expect(code).toBe(1);
  expect(stderr).toContain("enforce: records is 120, and should be 100");
  expect(stderr).toContain("langchain: records is 2, and should be 1");
});

test.each(
  sampled([
    ["demo", "--losses 101", "from 0 to 100"],
    ["demo", "--losses 1.5", "whole number"],
    ["demo", "--operation 0", "from 1 to 100"],
    ["demo", "--loses 3", "Did you mean --losses?"],
    ["support", "crewai", "langchain, openai, openai-agents"],
    ["support", "openai --model any", "--model needs OPENAI_API_KEY"],
  ] as const),
)("%s %s is an error that says %j", async (example, args, message) => {
  const { code, stderr } = await run(example, args.split(" "));
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});

slowTest("a report that cannot be written is an error, once the whole demo has run", async () => {
  const { code, stderr } = await run("demo", ["--html", "/dev/null/report.html"]);
  expect(code).toBe(2);
  expect(stderr).toContain("The HTML report was not written");
});

test("--help names the flags", async () => {
  const { code, stdout } = await run("demo", ["--help"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/--losses.*--operation.*--json.*--html/s);
});

slowTest("an observed agent makes the duplicate", async () => {
  expect((await run("support", ["openai", "--observe"])).stdout).toContain("Ledger  2 tickets");
});

slowTest("--model takes the endpoint from the environment", async () => {
  const model = await startModel(supportScript);
  const env = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: "none" };
  const { stdout } = await run("support", ["openai-agents", "--model", "chosen"], env);

  expect(stdout).toContain("Ledger  1 ticket");
  expect(model.requests.map((request) => request.model)).toEqual(["chosen", "chosen", "chosen"]);
});
