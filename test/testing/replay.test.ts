import { expect, test } from "vitest";
import { slowTest } from "../support/slow.js";
import { PRELUDE, project } from "./project.js";

const AGENT = `${PRELUDE}
const change = process.env.CHANGE;
const look = guard.read("look", ({ id }) => (effect("look " + id), { id, session: { token: "s3cr3t-" + id } }));
const charge = guard.write("charge", () => effect("charge"));
const open = guard.write("open", async () => (await charge(), effect("open"), { id: process.pid }), {
  ignoreArgs: ["lines.nonce"],
});
const note = guard.write("note", () => effect("note"));
export const reset = () => effect("reset");
export default () => guard.run(crypto.randomUUID(), async () => {
  const ids = change === "parallel" ? ["b", "a"] : ["a", "b"];
  const [found] = await Promise.all(ids.map((id) => look({ id })));
  if (change === "order") await note({ text: "first" });
  const meeting = change === "meeting" ? "2020-01-01T11:00:00Z" : "2020-01-01T10:00:00Z";
  const ticket = await open({ amount: change === "amount" ? 2 : 1, meeting, at: new Date(), lines: [{ nonce: Math.random() }] });
  if (change === "missing") return;
  await note({ text: "first" });
  if (change === "throw") throw new Error("the model is down");
  await note({ ticket: ticket.id, token: found.session.token });
  if (change === "extra") await charge();
});`;

async function recorded(source = AGENT) {
  const user = project({ "src/agent.ts": source }, { tidy: true });
  expect(await user.run("record src/agent.ts --out traces/t.json")).toMatchObject({ code: 0 });
  return { ...user, effects: user.ledger() };
}

test("a replay has no effect, and ignores run ids, the clock and the order of parallel calls", async () => {
  const { run, ledger, effects, read } = await recorded();

  const { code, stdout } = await run("replay traces/t.json", { CHANGE: "parallel" });

  expect(stdout).toBe("same: the agent made the 5 calls of the trace. No guarded tool ran.\n");
  expect(code).toBe(0);
  expect(effects).toEqual(["reset", "look a", "look b", "charge", "open", "note", "note"]);
  expect(ledger()).toEqual(effects);
  expect(read("traces/t.json")).not.toContain("s3cr3t");
});

test("the first difference is shown, and nothing runs after it", async () => {
  const { run, ledger, effects } = await recorded();
  const expected = {
    meeting: { type: "arguments", fields: [{ path: "meeting", actual: "2020-01-01T11:00:00Z" }] },
    order: { type: "order", recorded: { call: 3, tool: "open" }, actual: { tool: "note" } },
    missing: { type: "missing_call", recorded: { call: 4, tool: "note" } },
    extra: { type: "unexpected_call", actual: { tool: "charge" } },
    throw: { type: "missing_call", message: expect.stringContaining("the model is down") },
  };

  for (const [CHANGE, difference] of Object.entries(expected)) {
    const { code, json } = await run("replay traces/t.json --json", { CHANGE });
    expect({ code, ...json() }, CHANGE).toMatchObject({ code: 1, same: false, difference });
  }
  const { stdout } = await run("replay traces/t.json", { CHANGE: "amount" });

  expect(stdout).toMatch(
    /^differs: The agent called open with other arguments\.[^]*\n {2}amount: was 1, is 2\n2 of 5/,
  );
  expect(ledger()).toEqual(effects);
});

test("an argument that is a new id on every call is a difference, with the way to ignore it", async () => {
  const { run } = project(
    {
      "a.ts": `${PRELUDE} const add = guard.write("add", () => 1);
      export default () => add({ requestId: crypto.randomUUID() });`,
    },
    { tidy: true },
  );
  await run("record a.ts --out t.json");

  const { code, stdout } = await run("replay t.json");

  expect(stdout).toMatch(/requestId: was .*\n.*`ignoreArgs`/);
  expect(code).toBe(1);
});

test("--live runs the tools, follows the service's new ids, and stops before a call that differs", async () => {
  const { run, ledger, effects } = await recorded();

  expect(await run("replay traces/t.json --live")).toMatchObject({ code: 0 });
  expect(ledger()).toEqual([...effects, ...effects]);
  expect(await run("replay traces/t.json --live", { CHANGE: "amount" })).toMatchObject({ code: 1 });
  expect(ledger().slice(2 * effects.length)).toEqual(["reset", "look a", "look b"]);
});

test("arguments that are edited in the file are taken as written", async () => {
  const { run, read, write } = await recorded();
  write("traces/t.json", read("traces/t.json").replace('"amount": 1', '"amount": 2'));

  expect((await run("replay traces/t.json")).stdout).toContain("amount: was 2, is 1");
  expect(await run("replay traces/t.json", { CHANGE: "amount" })).toMatchObject({ code: 0 });
});

test("a change that masking or shortening hides is still a difference", async () => {
  const { run } = await recorded(`${PRELUDE}
    const save = guard.write("save", () => {});
    export default async () => {
      await save({ password: process.env.PASSWORD ?? "old-one" });
      await save({ text: "x".repeat(200_000) + (process.env.END ?? "") });
    };`);

  for (const env of [{ PASSWORD: "new-one" }, { END: "!" }] as Record<string, string>[]) {
    expect((await run("replay traces/t.json", env)).stdout).toContain(
      "a value that the trace masks or shortens",
    );
  }
});

test("an agent that throws leaves a partial trace, which replays to the same end", async () => {
  const { run, read } = project({ "agent.ts": AGENT }, { tidy: true });

  const { code, stderr } = await run("record agent.ts --out t.json", { CHANGE: "throw" });

  expect(stderr).toMatch(/the model is down\nThe partial trace is saved: 4 calls/);
  expect(code).toBe(2);
  expect(JSON.parse(read("t.json"))).toMatchObject({ version: 1, execution: "failed" });
  expect(await run("replay t.json", { CHANGE: "throw" })).toMatchObject({ code: 0 });
});

test("record runs nothing if it could not save, and overwrites no other kind of file", async () => {
  const { run, read, ledger } = project({ "agent.ts": AGENT }, { tidy: true });

  for (const out of ["agent.ts", "agent.ts/t.json"]) {
    const { code, stderr } = await run(`record agent.ts --out ${out}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(`Cannot write the trace to ${out}`)]);
  }
  expect(ledger()).toEqual([]);
  expect(read("agent.ts")).toBe(AGENT);
});

test("a result that no file can hold is never answered with something else", async () => {
  const { run } = await recorded(
    `${PRELUDE} export default guard.read("download", () => new Blob(["x"]).stream());`,
  );

  expect(await run("replay traces/t.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("download returned"),
  });
});

test("a long result comes back whole, less the secret at its end", async () => {
  const { run, read } = await recorded(`${PRELUDE}
    const page = guard.read("page", () => JSON.stringify({ text: "x ".repeat(100_000), apiKey: "s3cr3t" }));
    export default async () => {
      if (JSON.parse(await page()).text.length !== 200_000) throw new Error("cut short");
    };`);

  expect(read("traces/t.json")).not.toContain("s3cr3t");
  expect(await run("replay traces/t.json")).toMatchObject({ code: 0 });
});

slowTest.each(["langchain", "openai"])("the %s example replays", async (name) => {
  const { run } = project({});

  await run(`record node_modules/onceward/examples/dist/refunds/${name}.js:repaired --out t.json`);

  expect((await run("replay t.json --json")).json()).toMatchObject({ same: true, matched: 4 });
});
