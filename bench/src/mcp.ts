import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createGuard } from "onceward";
import type { Places } from "./places.js";
import { inFlight } from "./process.js";
import { argsOf } from "./speed/contenders.js";
import { micros, printTable, ratio } from "./table.js";

const ROUNDS = 11;
const BATCH = 200;
const CALLS = 100_000;

/** Answers at once, and counts the calls that reach it. */
const SERVER = `
let calls = 0;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const result = method === "tools/call" ? { content: [{ type: "text", text: \`\${++calls}\` }] } : { tools: [], calls };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;
/** Loaded into the proxy, to tell its heap when asked. */
const PROBE = `data:text/javascript,process.on("message",()=>{gc();process.send(process.memoryUsage().heapUsed)})`;

let serial = 0;
const nextArgs = (): { id: string } => argsOf(`call-${serial++}`, 200);

interface Host {
  call(): Promise<unknown>;
  heapMiB(): Promise<string>;
  /** Checks that every call has reached the server. */
  close(): Promise<void>;
}

function startHost(store?: string): Host {
  const proxy = store
    ? ["--expose-gc", "--import", PROBE, "bin/onceward.js", "mcp", "--store", store, "--", process.execPath]
    : [];
  const child = spawn(process.execPath, [...proxy, "-e", SERVER], {
    stdio: ["pipe", "pipe", "ignore", "ipc"],
  });
  const { stdin, stdout } = child;
  assert(stdin && stdout);
  const waiting = new Map<number, (result: { calls?: number }) => void>();
  createInterface({ input: stdout }).on("line", (line) => {
    const { id, result } = JSON.parse(line) as { id: number; result: object };
    waiting.get(id)?.(result);
    waiting.delete(id);
  });
  let sent = 0;
  const ask = (method: string, params?: object): Promise<{ calls?: number }> =>
    new Promise((resolve) => {
      waiting.set(++sent, resolve);
      stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: sent, method, params })}\n`);
    });
  return {
    call: () => ask("tools/call", { name: "tool", arguments: nextArgs() }),
    async heapMiB() {
      child.send("heap");
      const [bytes] = (await once(child, "message")) as [number];
      return (bytes / 2 ** 20).toFixed(1);
    },
    async close() {
      assert.equal((await ask("tools/list")).calls, sent - 1);
      child.kill();
      await once(child, "exit");
    },
  };
}

async function perCall(call: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await inFlight(BATCH, 1, call);
  return ((performance.now() - start) * 1000) / BATCH;
}

/** What the proxy adds to a write, beside `guard.write` on the same store. The contenders take turns. */
async function compare(store: string): Promise<string[]> {
  const [direct, proxied, guard] = [startHost(), startHost(store), createGuard({ store })];
  const write = guard.write("tool", async ({ id }: { id: string }) => ({
    content: [{ type: "text", text: id }],
  }));
  const [added, shared, alone]: [number[], number[], number[]] = [[], [], []];
  for (let round = -2; round < ROUNDS; round++) {
    const times = [
      (await perCall(() => proxied.call())) - (await perCall(() => direct.call())),
      await guard.run(`run-${serial}`, () => perCall(() => write(nextArgs()))),
      await perCall(() => guard.run(`run-${serial}`, () => write(nextArgs()))),
    ];
    if (round >= 0) [added, shared, alone].forEach((list, index) => list.push(times[index] ?? NaN));
  }
  await Promise.all([direct.close(), proxied.close(), guard.close()]);
  return [
    micros(added),
    ...[alone, shared].map((plain) => `${micros(plain)}, ${ratio(added, plain).toFixed(1)}×`),
  ];
}

async function heapOver(store: string): Promise<string> {
  const host = startHost(store);
  await inFlight(CALLS / 10, 1, () => host.call());
  const early = await host.heapMiB();
  await inFlight(CALLS - CALLS / 10, 1, () => host.call());
  const late = await host.heapMiB();
  await host.close();
  return `${early} → ${late} MiB`;
}

/** The heap is measured on SQLite, the proxy's default. */
export async function benchMcp({ folder, postgres, redis }: Places, only: string[]): Promise<void> {
  const stores = { sqlite: join(folder, "mcp.db"), redis, postgres };
  const rows: string[][] = [];
  for (const [name, store] of Object.entries(stores)) {
    if (only.length > 0 && !only.includes(name)) continue;
    rows.push([name, ...(await compare(store)), name === "sqlite" ? await heapOver(store) : ""]);
  }
  const head = [
    "Store",
    "The proxy adds",
    "A run of one write",
    "A write in a long run",
    "Heap at 10,000 → 100,000 calls",
  ];
  printTable("A write through the MCP proxy, beside guard.write", head, rows);
}
