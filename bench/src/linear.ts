import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { tool } from "@langchain/core/tools";
import { createGuard, type Guard } from "onceward";
import { guardTool } from "onceward/langchain";
import { guardServer } from "onceward/mcp";
import { createDispatcher } from "onceward/openai";
import { z } from "zod";
import type { Places } from "./places.js";
import { inFlight } from "./process.js";
import { median, printTable } from "./table.js";

type Body = () => Promise<string>;
type Work = () => Promise<unknown>;
/** Weighs the heap. A job calls it when it holds the most: before its run ends, or while all of its calls wait. */
type Weigh = () => void;

interface Job {
  name: string;
  /** The large size. The small one is a tenth of it. */
  size: number;
  /** How often the body must have run by the end. Default: `size` times. */
  writes?: number;
  prepare(guard: Guard, size: number, body: Body, weigh: Weigh): Work | Promise<Work>;
}

const schema = z.object({ item: z.number() });

/** A model's call to a tool with no policy. */
function modelOf(guard: Guard, add: Body): (item: number) => Promise<unknown> {
  const dispatcher = createDispatcher(guard, { add });
  return (item) =>
    dispatcher.chat({
      role: "assistant",
      tool_calls: [
        {
          id: randomUUID(),
          type: "function",
          function: { name: "add", arguments: JSON.stringify({ item }) },
        },
      ],
    });
}

async function again(work: Work): Promise<Work> {
  await work();
  return work;
}

const JOBS: Job[] = [
  {
    name: "A model's calls of one tool",
    size: 10_000,
    prepare: (guard, size, body, weigh) => () =>
      guard.run("job", () => inFlight(size, 1, modelOf(guard, body)).then(weigh)),
  },
  {
    name: "Their redelivery",
    size: 5000,
    prepare: (guard, size, body, weigh) =>
      again(() => guard.run("job", () => inFlight(size, 1, modelOf(guard, body)).then(weigh))),
  },
  {
    name: "The turns of a thread",
    size: 1000,
    prepare(guard, size, body, weigh) {
      const call = modelOf(guard, body);
      return () =>
        inFlight(size, 1, (turn) => guard.run({ id: `${turn}`, thread: "chat" }, () => call(1))).then(weigh);
    },
  },
  {
    name: "The steps of one parent",
    size: 5000,
    prepare(guard, size, body, weigh) {
      const add = guard.write("add", (_item: number) => body());
      return () =>
        guard.run(
          "job",
          guard.write("add_all", () => inFlight(size, 1, add).then(weigh), { effects: "http" }),
        );
    },
  },
  {
    name: "The same, resumed halfway",
    size: 3000,
    async prepare(guard, size, body, weigh) {
      const add = guard.write("add", (_item: number) => body());
      const addAll = (steps: number, then: () => void): Promise<void> =>
        guard.run(
          "job",
          guard.write("add_all", () => inFlight(steps, 1, add).then(then), { effects: "http" }),
        );
      await assert.rejects(
        addAll(size / 2, () => assert.fail("Halfway")),
        /Halfway/,
      );
      return () => addAll(size, weigh);
    },
  },
  {
    name: 'A redelivery under `repeats: "new"`',
    size: 3000,
    prepare(guard, size, body, weigh) {
      const add = guard.write("add", body, { repeats: "new" });
      return again(() => guard.run("job", () => inFlight(size, 1, () => add()).then(weigh)));
    },
  },
  {
    name: "Turns that wait for one write",
    size: 500,
    writes: 1,
    prepare(guard, size, body, weigh) {
      const add = guard.write("add", () => sleep(1000).then(weigh).then(body));
      return () => inFlight(size, size, (turn) => guard.run({ id: `${turn}`, thread: "chat" }, () => add()));
    },
  },
  {
    name: "Concurrent writes through `guardServer`",
    size: 2000,
    async prepare(guard, size, body, weigh) {
      const server = guardServer(guard, new McpServer({ name: "shop", version: "1" }));
      server.registerTool("add", { inputSchema: schema }, async () => ({
        content: [{ type: "text", text: await body() }],
      }));
      const client = new Client({ name: "host", version: "1" });
      const [near, far] = InMemoryTransport.createLinkedPair();
      await Promise.all([server.connect(far), client.connect(near)]);
      return () =>
        inFlight(size, size, (item) => client.callTool({ name: "add", arguments: { item } })).then(weigh);
    },
  },
  {
    name: "Repeats with no `guard.run`",
    size: 2000,
    prepare(guard, size, body, weigh) {
      const add = guardTool(guard, tool(body, { name: "add", schema }));
      const call = (item: number): Promise<unknown> =>
        add.invoke(
          { type: "tool_call", id: randomUUID(), name: "add", args: { item } },
          { configurable: { onceward: "job" } },
        );
      return inFlight(size, 1, call).then(
        () => () => inFlight(size, 1, (item) => call(size - 1 - item)).then(weigh),
      );
    },
  },
];

interface Cost {
  ms: number;
  bytes: number;
}

function heap(): number {
  assert(globalThis.gc, "Run with --expose-gc.");
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function measure(store: string, job: Job, size: number): Promise<Cost> {
  const guard = createGuard({ store, namespace: randomUUID() });
  await guard.ready();
  let [writes, bytes, weighingMs] = [0, NaN, 0];
  const before = heap();
  const weigh = (): void => {
    const start = performance.now();
    bytes = heap() - before;
    weighingMs = performance.now() - start;
  };
  const work = await job.prepare(guard, size, async () => `Added ${++writes}`, weigh);
  const start = performance.now();
  await work();
  const ms = performance.now() - start - weighingMs;
  await guard.close();
  assert.equal(writes, job.writes ?? size, job.name);
  return { ms, bytes };
}

/** What ten times the work costs. Ten small jobs surround the large one, so that both meet the same changes in the machine's speed. */
export async function benchLinear({ folder, postgres, redis }: Places, only: string[]): Promise<void> {
  const stores = Object.entries({
    memory: "memory:",
    sqlite: join(folder, "linear.db"),
    redis,
    postgres,
  }).filter(([name]) => only.length === 0 || only.includes(name));
  const rows: string[][] = [];
  for (const job of JOBS) {
    const row = [job.name, job.size.toLocaleString("en")];
    for (const [, store] of stores) {
      await measure(store, job, job.size / 10);
      const costs: Cost[] = [];
      for (let turn = 0; turn <= 10; turn++)
        costs.push(await measure(store, job, job.size / (turn === 5 ? 1 : 10)));
      const [large = assert.fail()] = costs.splice(5, 1);
      const slower = (10 * large.ms) / costs.reduce((sum, { ms }) => sum + ms, 0);
      const larger = large.bytes / median(costs.map(({ bytes }) => bytes));
      const [seconds, perCall] = [large.ms / 1000, large.bytes / job.size / 1024];
      row.push(
        `${slower.toFixed(1)}× (${seconds.toFixed(1)} s), ${larger.toFixed(1)}× (${perCall.toFixed(1)} KiB)`,
      );
    }
    rows.push(row);
  }
  printTable(
    "Ten times the work: its time beside a tenth's (and in all), and its heap beside a tenth's (and for each call)",
    ["Job", "Size", ...stores.map(([name]) => name)],
    rows,
  );
}
