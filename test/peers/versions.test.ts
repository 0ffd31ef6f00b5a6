import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { inOrder, startModel } from "../support/model.js";
import { freshStore } from "../support/stores.js";

/** Runs Node in one of the projects that .ci/oldest-peers has installed. */
async function node(project: string, ...args: string[]) {
  const cwd = join(String(process.env["ONCEWARD_PEERS"]), project);
  return (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
}

const call = { name: "open_ticket", args: { title: "VPN" } };
const model = async () => (await startModel(inOrder([call], [call], "Done."))).url;

test.each([
  ["pg", "store", () => freshStore("postgres")],
  ["redis", "store", () => freshStore("redis")],
  ["ioredis", "ioredis", () => freshStore("redis")],
  ["LangChain", "langchain", () => ""],
  ["openai", "openai", model],
  ["the Agents SDK", "agents", model],
  ["the AI SDK", "ai", () => ""],
])("with the oldest %s, a repeated call opens one ticket", async (_, peer, url) => {
  const first = expect.stringMatching(/^Opened ticket 1: VPN/);
  expect(JSON.parse(await node("oldest", "twice.js", peer, await url()))).toEqual({
    answers: [first, first],
    opened: 1,
  });
});

test("the matcher works in the oldest vitest", async () => {
  expect(await node("oldest", "node_modules/vitest/vitest.mjs", "run")).toMatch(/1 passed/);
});

test.each([
  ["pg 8.7", "store", () => freshStore("postgres")],
  ["redis 4.6", "store", () => freshStore("redis")],
  ["@langchain/core 1.0", "langchain", () => ""],
  ["AI SDK 6", "ai", () => ""],
])("a peer that is older than %s gets an error that says so, and nothing runs", async (needed, peer, url) => {
  expect(JSON.parse(await node("too-old", "twice.js", peer, await url()))).toEqual({
    code: "CONFIG",
    message: expect.stringContaining(`needs ${needed} or later`),
    opened: 0,
  });
});
