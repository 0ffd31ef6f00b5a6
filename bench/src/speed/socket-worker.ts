import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { createGuard } from "onceward";
import { serve } from "../process.js";

export interface SocketSetup {
  intercept: boolean;
  toolRuns: boolean;
}

const CHUNK = Buffer.alloc(64);

await serve(async ({ intercept, toolRuns }: SocketSetup) => {
  const server = createServer((peer) => peer.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const socket = connect((server.address() as AddressInfo).port, "127.0.0.1").setNoDelay();
  await once(socket, "connect");
  const guard = createGuard({ store: "memory:", intercept });
  await new Promise<void>((started) => {
    const body = (): Promise<void> | void => (started(), toolRuns ? new Promise(() => {}) : undefined);
    void guard.run("job", guard.write("tool", body));
  });

  return async (writes: number): Promise<number> => {
    const start = performance.now();
    for (let count = 1; count < writes; count++) socket.write(CHUNK);
    await new Promise((resolve) => socket.write(CHUNK, resolve));
    const micros = ((performance.now() - start) * 1000) / writes;
    // The reader, which is in this process, catches up outside the measured time.
    await setTimeout(2);
    return micros;
  };
});
