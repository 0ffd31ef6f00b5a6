import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createGuard } from "onceward";
import { micros, printTable, ratio } from "../table.js";

const ROUNDS = 101;
const WRITES = 2000;
const CHUNK = Buffer.alloc(64);

async function perWrite(socket: Socket): Promise<number> {
  const start = performance.now();
  for (let count = 1; count < WRITES; count++) socket.write(CHUNK);
  await new Promise((resolve) => socket.write(CHUNK, resolve));
  const time = ((performance.now() - start) * 1000) / WRITES;
  // The reader, which is in this process, catches up outside the measured time.
  await new Promise((resolve) => setTimeout(resolve, 2));
  return time;
}

async function watched(socket: Socket, intercept: boolean, toolRuns: boolean): Promise<number> {
  const guard = createGuard({ store: "memory:", intercept });
  let finish = (): void => {};
  let running: Promise<void> | undefined;
  if (toolRuns) {
    await new Promise<void>((started) => {
      const tool = guard.write("tool", () => new Promise<void>((resolve) => ((finish = resolve), started())));
      running = guard.run("job", tool);
    });
  }
  const time = await perWrite(socket);
  finish();
  await running;
  await guard.close();
  return time;
}

/** A 64-byte write to a loopback socket, outside any tool. */
export async function benchSockets(): Promise<void> {
  const server = createServer((peer) => peer.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const socket = connect((server.address() as AddressInfo).port, "127.0.0.1").setNoDelay();
  await once(socket, "connect");
  const rows: string[][] = [];
  for (const toolRuns of [false, true]) {
    const [off, on]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const intercept of round % 2 ? [true, false] : [false, true])
        (intercept ? on : off).push(await watched(socket, intercept, toolRuns));
    }
    rows.push([
      toolRuns ? "While a tool runs elsewhere" : "While no tool runs",
      micros(off),
      micros(on),
      `${ratio(on, off).toFixed(2)}×`,
    ]);
  }
  socket.destroy();
  server.close();
  printTable("A socket write outside any tool", ["", "Not watched", "Watched", "Ratio"], rows);
}
