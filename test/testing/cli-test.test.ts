import { expect, test } from "vitest";
import { ERASE_LINE, ON_A_TERMINAL } from "../cli/terminal.js";
import { sampled, slowTest } from "../support/slow.js";
import { PRELUDE, project } from "./project.js";

const AGENT = `${PRELUDE}
let rows: string[] = [];
const add = guard.write("add", (row: string) => rows.push(row));
export const reset = () => (rows = []);
export const invariants = [{ name: "one row", check: () => rows.length === 1 }];
export async function support(): Promise<void> {
  console.log("thinking");
  setInterval(() => {}, 1000);
  await guard.run("job", () => add("row"));
}`;

test("an unsafe agent gets a table, the cause and exit code 1", async () => {
  const { run, read, has } = project({ "agent.ts": AGENT });

  const { code, stdout } = await run("test agent.ts:support --html out.html", { GUARD_MODE: "observe" });

  expect(stdout).toMatch(
    /FAULT +AT +EXECUTION +SAFETY +INVARIANTS +FINDINGS\nbaseline +succeeded +safe +1\/1\n/,
  );
  expect(stdout).toMatch(/lost_ack +add +succeeded +unsafe +0\/1 +duplicate_write\n/);
  expect(stdout).toContain("Seen in: lost_ack at add");
  expect(stdout).toContain("unsafe: 7 scenarios, 5 unsafe, 0 uncertain, 2 safe");
  expect(code).toBe(1);
  expect(read("out.html")).toContain("crash_after_write at add");
  expect(has(".onceward")).toBe(false);
});

test("uncertain exits 0 unless --fail-on says otherwise, and the agent's logs stay out of the JSON", async () => {
  const { run } = project({ "agent.ts": AGENT });

  const lenient = await run("test agent.ts:support --json --faults lost_ack,duplicate_delivery");
  const strict = await run("test agent.ts:support --fail-on uncertain --faults lost_ack");

  expect(lenient.json()).toMatchObject({
    version: 1,
    safety: "uncertain",
    scenarios: [{ fault: "lost_ack", at: { tool: "add" } }, { fault: "duplicate_delivery" }],
  });
  expect(lenient.stderr).toContain("thinking");
  expect([lenient.code, strict.code]).toEqual([0, 1]);
});

slowTest(
  "a terminal is shown each scenario, apart from the agent's logs, and a tool's writes are numbered",
  async () => {
    const { run } = project({
      "a.mjs": `${PRELUDE} const add = guard.write("add", (row) => row);
      export default async () => { console.error("thinking"); await add(1); await add(2); };`,
    });

    const { stdout, stderr } = await run("test a.mjs --faults failure_before", ON_A_TERMINAL);

    expect(stderr.split(ERASE_LINE).filter(Boolean)).toEqual([
      "Running the baseline",
      "thinking\n",
      "[1/2] failure_before at add #1",
      "thinking\nthinking\n",
      "[2/2] failure_before at add #2",
      "thinking\nthinking\n",
    ]);
    expect(stdout).toMatch(/failure_before +add #1 .*\nfailure_before +add #2 /);
  },
);

slowTest("an exit code that the agent sets is no verdict", async () => {
  const { run } = project({
    "a.mjs": `${PRELUDE} export default guard.write("add", () => 1); process.exitCode = 1;`,
  });

  expect((await run("record a.mjs --out t.json")).code).toBe(0);
  expect((await run("replay t.json")).code).toBe(0);
});

const CJS = `const add = require("onceward").createGuard().write("add", () => 1);`;

test.each(
  sampled(
    [
      ["a.cjs", `${CJS} module.exports = () => add();`],
      ["a.js:run", `${CJS} module.exports = { run: () => add() };`],
      [
        "built.js",
        `${CJS} Object.defineProperty(exports, "__esModule", { value: true }); exports.default = add;`,
      ],
      ["a.mjs", `${PRELUDE} await null; export const agent = guard.write("add", () => 1);`],
    ],
    2,
  ),
)("%s loads", async (target, source) => {
  const { run } = project({ [target.replace(/:.*/, "")]: source });

  expect(await run(`test ${target} --faults duplicate_delivery`)).toMatchObject({ code: 0, stderr: "" });
});

test.each(
  sampled([
    ["test nowhere.ts", "", "Cannot load nowhere.ts: no such file."],
    ["test a.ts:suport", AGENT, 'a.ts has no export "suport". Name one of its functions: a.ts:support'],
    ["test a.ts", "export const = ;", "Cannot load a.ts:"],
    ["test a.mjs", "await new Promise(() => {});", "never finished loading"],
    ["test a.ts", "export default () => {};", "made no guarded write"],
    [
      "test a.ts --timeout 50ms",
      "export default () => new Promise(() => {});",
      "did not finish within 50 ms",
    ],
    [
      "test a.ts",
      "export default () => new Promise(() => { Promise.reject(new Error('stray')); });",
      "stray",
    ],
    ["test a.mjs", "export default () => process.exit(0);", "called process.exit(0)"],
    ["test a.ts --faults lost", AGENT, '"lost" is no fault'],
    ["test a.ts --timeout 30", AGENT, "Give a time with its unit"],
  ]),
)("`%s` exits 2 with the cause (%#)", async (line, source, cause) => {
  const { code, stderr } = await project({ "a.ts": source, "a.mjs": source }).run(line);

  expect(stderr).toContain(cause);
  expect(code).toBe(2);
});

test("the help warns that real tools run", async () => {
  expect((await project({}).run("test --help")).stdout).toMatch(
    /real tools,\s+so point them at a disposable\s+service/,
  );
});
