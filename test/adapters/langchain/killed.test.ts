import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inOrder, startModel } from "../../support/model.js";
import { startService } from "../../support/service.js";
import { slowTest } from "../../support/slow.js";
import { ask, OPEN } from "./support.js";

async function newJob(options: { wrapped: boolean; keys: boolean; command?: boolean }) {
  const service = await startService({ keys: options.keys });
  const model = await startModel(inOrder(OPEN, "Done."));
  const folder = mkdtempSync(join(tmpdir(), "onceward-langchain-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return { service, job: { ...options, folder, modelUrl: model.url, serviceUrl: service.url } };
}

function start(jobs: { job: object }[], input: object | null) {
  const argument = JSON.stringify(jobs.map(({ job }) => ({ ...job, input })));
  const child = fork(new URL("killed-agent.js", import.meta.url), [argument], { execArgv: [] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "close");
  const died = async () => Promise.reject(new Error(`The agent ended early: ${(await exited).join(" ")}`));
  const until = <T>(event: Promise<T>) => Promise.race([event, died()]);
  return { child, exited, until, results: async () => (await until(once(child, "message")))[0] };
}

const counts = (jobs) => Promise.all(jobs.map(async ({ service }) => (await service.tickets()).length));

test("a process killed after the commit, and resumed from its checkpoint, makes one ticket", async () => {
  const jobs = await Promise.all([
    newJob({ wrapped: false, keys: true }),
    newJob({ wrapped: false, keys: false }),
    newJob({ wrapped: true, keys: true }),
    newJob({ wrapped: true, keys: false }),
  ]);
  const holds = jobs.map(({ service }) => service.holdNext("afterCommit"));
  const first = start(jobs, ask());
  await first.until(Promise.all(holds.map(({ reached }) => reached)));
  first.child.kill("SIGKILL");
  await first.exited;
  for (const hold of holds) hold.release();

  const results = await start(jobs, null).results();

  expect(await counts(jobs)).toEqual([2, 2, 1, 1]);
  expect(results[2].answers).toEqual(["Opened ticket 1."]);
  expect(results[3].answers).toEqual([expect.stringMatching(/may already have happened/)]);
});

slowTest("a process that has seen no Command replays one that another process stored", async () => {
  const jobs = [await newJob({ wrapped: true, keys: false, command: true })];
  await start(jobs, ask()).results();

  const [{ ticket }] = await start(jobs, ask()).results();

  expect(ticket).toBe(1);
  expect(await counts(jobs)).toEqual([1]);
});
