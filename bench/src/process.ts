import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

/** A contender has a process of its own: on Node 20, one's AsyncLocalStorage would slow the other's promises. */
export interface Worker<Order, Reply> {
  ask(order: Order): Promise<Reply>;
  kill(): Promise<void>;
}

export async function startWorker<Order, Reply>(script: URL, setup: unknown): Promise<Worker<Order, Reply>> {
  const child = fork(script, [JSON.stringify(setup)], { execArgv: ["--expose-gc", "--no-warnings"] });
  await reply(child);
  return {
    ask(order) {
      child.send({ order });
      return reply(child) as Promise<Reply>;
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

function reply(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error("A worker of the benchmark ended early."));
    child.once("exit", died).once("message", (message: { value: unknown }) => {
      child.off("exit", died);
      resolve(message.value);
    });
  });
}

/** The worker's side. An error ends the process, and with it the benchmark. */
export async function serve<Setup, Order>(
  prepare: (setup: Setup) => Promise<(order: Order) => Promise<unknown>>,
): Promise<void> {
  const handle = await prepare(JSON.parse(process.argv[2] ?? "") as Setup);
  process.on(
    "message",
    ({ order }: { order: Order }) => void handle(order).then((value) => process.send?.({ value })),
  );
  process.on("disconnect", () => process.exit());
  process.send?.({});
}

export async function inFlight(
  count: number,
  lanes: number,
  call: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await call(next++);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}
