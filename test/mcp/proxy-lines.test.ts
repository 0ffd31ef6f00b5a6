// The proxy between a host that writes lines and a server in Python's standard library.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type CliOptions, runCli, tempDir } from "../support/cli.js";
import { sampled, slowTest } from "../support/slow.js";
import { ASKED, configFile, HELD, inRun, opening, rawHost, setUp, textOf } from "./support/hosts.js";

const REPLAYED = /^Opened 1\nNote: .*Nothing was done again/;
const cancelling = (requestId: unknown, reason?: string) => ({
  method: "notifications/cancelled",
  params: { requestId, reason },
});

async function start(...flags: string[]) {
  const world = await setUp();
  const restart = (options?: CliOptions) =>
    rawHost(["--store", world.store, ...flags, "--", ...world.python], options);
  const host = restart();
  /** Calls, and cancels between the commit and the answer. Gives the way to let the server answer. */
  async function giveUp(params: object, id = 1) {
    const hold = world.service.holdNext("afterCommit");
    host.send({ id, method: "tools/call", params });
    await hold.reached;
    host.send(cancelling(id));
    return { heard: await host.heard(), release: hold.release };
  }
  return { ...world, host, restart, giveUp };
}

test("lines pass byte for byte, and long integers keep their digits in calls, identities and replays", async () => {
  const { host, titles } = await start();
  const odd =
    '{ "jsonrpc":"2.0",  "method":"x/unknown", "params":{"n":12345678901234567890,"f":1.0,"s":"\\u00e9 é"}}';
  host.write(odd);
  host.send({ method: "test/say", params: { line: odd } });
  expect(await host.nextLine()).toBe(odd);

  const call = (order: string) =>
    `{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/call","params":{"name":"open","arguments":{"title":"a\\\\\\"}:,\\\\","order":${order}},"_meta":{"onceward/run":"a"}}}`;
  const answers = [];
  for (const order of ["9007199254740992", "9007199254740993", "9007199254740993"]) {
    host.write(call(order));
    answers.push(await host.nextLine());
  }
  expect(await titles()).toHaveLength(2);
  expect(answers[2]).toMatch(/"id":9007199254740993,.*Nothing was done again.*"order": 9007199254740993/);
  const heard = await host.heard();
  expect(heard[0]).toBe(odd);
  expect(heard.map((line) => line.replace(/,"onceward\/key":"[\da-f-]{36}"/, "KEY"))).toContain(
    call("9007199254740993").replace('"a"}', '"a"KEY}'),
  );

  const { error } = await host.ask("tools/call", { name: "open" });
  expect(error).toEqual({ code: -32602, message: "title is required", data: { field: "title" } });
});

test("a write's cancellation is held back, and its retry gets the first result, even under the same id", async () => {
  const { host, giveUp, titles } = await start();
  const { heard, release } = await giveUp(opening("VPN"));
  expect(heard.join()).not.toContain("cancelled");
  host.send({ id: 1, method: "tools/call", params: { ...opening("Look"), name: "look" } });
  expect(await host.next()).toMatchObject({ id: 1, result: { structuredContent: { id: 2 } } });
  host.send({ id: 2, method: "tools/call", params: opening("VPN") });
  await host.heard();
  release();
  expect(textOf((await host.next()).result)).toMatch(REPLAYED);
  // The host has now seen the answer, so the same call may mean another ticket.
  expect(textOf(await host.call(opening("VPN")))).toMatch(ASKED);
  expect(textOf(await host.call(opening("VPN")))).toBe("Opened 3");
  expect(await titles()).toEqual(["VPN", "Look", "VPN"]);
});

test("a timeout that crosses its answer is met by the retry, and a late abort is not", async () => {
  const { host, titles } = await start();
  for (const [title, reason, answer] of [
    ["VPN", "Request timed out", REPLAYED],
    ["Disk", "AbortError: This operation was aborted", ASKED],
  ] as const) {
    host.send({ id: title, method: "tools/call", params: opening(title) });
    host.send(cancelling((await host.next()).id, reason));
    expect(textOf(await host.call(opening(title)))).toMatch(answer);
  }
  expect(await titles()).toEqual(["VPN", "Disk"]);
});

test("a write that outlives its host is stored, and after another write its repeat is asked about once", async () => {
  const { host, restart, giveUp, titles } = await start();
  const { release } = await giveUp(opening("A"));
  const closed = host.close();
  release();
  expect((await closed).code).toBe(0);

  const again = restart();
  await again.call(opening("B"));
  expect(await again.call(opening("A"))).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("already succeeded") }],
  });
  expect(await titles()).toEqual(["A", "B"]);
  await again.call(opening("A"));
  expect(await titles()).toEqual(["A", "B", "A"]);
});

test("reads and idempotent tools always run, and hear of their cancellation", async () => {
  const { host, giveUp, titles, unresolved } = await start();
  for (const [id, name] of ["look", "set"].entries()) {
    const params = { ...opening(name, inRun("a")), name };
    expect((await giveUp(params, id)).heard.at(-2)).toContain("notifications/cancelled");
    for (const _ of [1, 2]) expect(textOf(await host.call(params))).toMatch(/^Opened \d$/);
  }
  expect(await titles()).toHaveLength(6);
  expect(await unresolved()).toEqual([]);
});

test.for(sampled(["exit", "hang up", "garble", "timeout"]))(
  "a write stays unknown across a restart after: %s",
  async (fault) => {
    const { host, restart, titles } = await start();
    const params = { name: "open", arguments: { title: "VPN", fault } };
    const first = await host.ask("tools/call", params);
    expect(first.error?.message ?? textOf(first.result)).toContain("may have gone through");
    const { code } = await (["exit", "hang up"].includes(fault) ? host.ended : host.close());
    expect(code).toBe({ exit: 3, "hang up": 1 }[fault] ?? 0);

    const refusal = await restart().call(params);
    expect([refusal.isError, textOf(refusal)]).toEqual([
      true,
      expect.stringContaining("may already have happened"),
    ]);
    expect(await titles()).toEqual(["VPN"]);
  },
);

test("a task that ends with an error is no success", async () => {
  const { host, titles, unresolved } = await start();
  const error = (message: string) => ({ code: -32603, message });
  for (const [title, method, ending] of [
    ["Completed", "tasks/get", { result: { status: "completed", error: error("No such queue") } }],
    ["Fetched", "tasks/result", { error: error("No such queue") }],
    ["Lost", "tasks/get", { result: { status: "failed", error: error("HTTP 500") } }],
  ] as const) {
    const params = { name: "open", arguments: { title, ending }, task: {}, ...inRun("a") };
    await host.ask(method, { taskId: (await host.call(params)).task.taskId });
    const again = await host.ask("tools/call", params);
    if (again.result) await host.ask(method, { taskId: again.result.task.taskId });
    else expect(again.error.message).toMatch(HELD);
  }
  expect(await titles()).toEqual(["Completed", "Completed", "Fetched", "Fetched", "Lost"]);
  expect(await unresolved()).toHaveLength(1);
});

test("the person's answer counts once, and only with the state and the call that it was asked with", async () => {
  const { host, titles, unresolved } = await start();
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
  };
  const params = { name: "open", arguments: { title: "VPN", fault: "timeout" }, _meta };
  await host.call(params);
  const { requestState } = await host.call(params);
  const [{ key, attempt }] = await unresolved();
  const answer = (state: string, call: object = params, action = "accept") =>
    host.call({
      ...call,
      requestState: state,
      inputResponses: { onceward: { action, content: { happened: "no" } } },
    });

  expect((await answer(`onceward/unknown:${key} ${attempt}`)).resultType).toBe("input_required");
  await answer(requestState, { ...opening("Look"), name: "look", _meta });
  await answer(requestState, params, "decline");
  const last = await answer(requestState);
  expect([await titles(), (await unresolved()).length]).toEqual([["VPN", "Look"], 1]);
  expect(textOf(await answer(last.requestState))).toBe("Opened 3");
});

slowTest(
  "an unknown write holds a proxy with another environment, and one in another folder is asked",
  async () => {
    const { host, restart, titles } = await start("--name", "desk");
    const [elsewhere, otherToken] = [restart({ cwd: tempDir() }), restart({ env: { TOKEN: "b" } })];
    const lost = { name: "open", arguments: { title: "VPN", fault: "timeout" } };
    await host.call(lost);
    expect(textOf(await elsewhere.call(lost))).toMatch(ASKED);
    expect(textOf(await elsewhere.call(lost))).toBe("Opened 2");
    for (const _ of [1, 2]) expect(textOf(await otherToken.call(lost))).toMatch(HELD);
    expect(await titles()).toHaveLength(2);
  },
);

slowTest("a late result goes to its own caller, and not to a proxy with another environment", async () => {
  const { host, restart, giveUp } = await start("--name", "desk");
  const [other, params] = [restart({ env: { TOKEN: "b" } }), opening("VPN", inRun("a"))];
  (await giveUp(params)).release();
  const question = textOf(await other.call(params));
  expect([question, question.includes("Opened")]).toEqual([expect.stringMatching(ASKED), false]);
  expect(textOf(await other.call(params))).toBe("Opened 2");
  expect(textOf(await host.call(params))).toMatch(REPLAYED);
});

slowTest("the store is found by name from any folder, with the command that the model is told", async () => {
  const { python, titles } = await setUp();
  const [home, cwd] = [tempDir(), tempDir()];
  const host = () =>
    rawHost(["--name", "tickets", "--", ...python], { cwd, env: { HOME: home, XDG_STATE_HOME: "" } });
  const params = { name: "open", arguments: { title: "VPN", fault: "timeout" } };
  const proxy = host();
  await proxy.call(params);
  const [, command = ""] =
    / onceward (resolve \S+ failed --attempt \S+ --name tickets)`/.exec(textOf(await proxy.call(params))) ??
    [];

  const shell = { cwd: tempDir(), env: { HOME: home, XDG_STATE_HOME: tempDir() } };
  expect((await runCli(["unresolved", "--name", "ticket"], shell)).stderr).toContain("one of: tickets.");
  expect((await runCli(command.split(" "), shell)).stdout).toContain("Settled as failed");
  expect(textOf(await proxy.call(params))).toBe("Opened 2");
  expect([await titles(), existsSync(join(cwd, ".onceward"))]).toEqual([["VPN", "VPN"], false]);
});

test("a named run holds a repeat, also in a batch, and is no other server's", async () => {
  const { host, store, python, titles } = await start();
  await host.call(opening("VPN", inRun("a")));
  host.write(
    JSON.stringify([{ jsonrpc: "2.0", id: 1, method: "tools/call", params: opening("VPN", inRun("a")) }]),
  );
  expect(textOf((await host.next()).result)).toMatch(REPLAYED);
  await host.call(opening("VPN", inRun("b")));
  await rawHost(["--store", store, "--name", "other", "--", ...python]).call(opening("VPN", inRun("a")));
  expect(textOf(await host.call(opening("VPN", inRun({}))))).toContain("Invalid run");
  expect(await titles()).toHaveLength(3);
});

slowTest("a policy in the config stops a repeat after a success", async () => {
  const config = configFile("a.json", '{ "open": { "scope": "thread", "retentionMs": 60000 } }');
  const { host, titles } = await start("--config", config);
  await host.call(opening("VPN"));
  expect(textOf(await host.call(opening("VPN")))).toMatch(REPLAYED);
  expect(await titles()).toEqual(["VPN"]);
});

slowTest("--observe changes nothing, and reports the duplicate", async () => {
  const { host, giveUp, store, titles } = await start("--observe");
  const { heard } = await giveUp(opening("Disk"));
  expect(heard.join()).toContain("notifications/cancelled");
  expect(heard.join()).not.toContain("onceward/key");
  for (const _ of [1, 2]) await host.call(opening("VPN", inRun("a")));
  expect(await titles()).toEqual(["Disk", "VPN", "VPN"]);
  await host.close();
  expect((await runCli(["report", "a", "--store", store, "--json"])).json().safety).toBe("unsafe");
});

test("a script that writes its requests and closes gets every answer", async () => {
  const { python } = await setUp();
  const input = ["ping", "tools/call"]
    .map((method, id) => JSON.stringify({ jsonrpc: "2.0", id, method, params: opening("VPN") }))
    .join("\n");
  const { code, stdout } = await runCli(["mcp", "--store", "memory:", "--", ...python], { input });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^.*"heard".*\n.*Opened 1.*\n$/)]);
});

slowTest("a bad line gets a clear error, and the next one is served", async () => {
  const { host } = await start();
  host.write("{not json");
  expect(await host.next()).toMatchObject({ id: null, error: { code: -32700 } });
  host.send({ method: "tools/call", params: opening("x".repeat(64 * 2 ** 20)), id: 7 });
  expect(await host.next()).toMatchObject({ id: 7, error: { message: expect.stringContaining("64 MiB") } });
  for (const line of ["Listening…", '{"level":"info"}']) host.send({ method: "test/say", params: { line } });
  expect(textOf(await host.call(opening("VPN")))).toBe("Opened 1");
  expect((await host.close()).stderr).toMatch(/Listening…[^]*"level"/);
});

test.for(sampled(["end of input", "SIGTERM", "SIGKILL"] as const))(
  "a stubborn grandchild is gone after %s",
  { timeout: 30_000 },
  async (how) => {
    const { python } = await setUp();
    const host = rawHost(["--store", "memory:", "--", "sh", "-c", '"$@" stubborn; true', "sh", ...python]);
    await host.heard();
    if (how === "end of input") host.child.stdin.end();
    else host.child.kill(how);
    // The server holds the proxy's standard error, which ends only once it has gone. Left alone, it stays a minute.
    expect((await host.ended).code).toBe(how === "SIGKILL" ? null : 0);
  },
);
