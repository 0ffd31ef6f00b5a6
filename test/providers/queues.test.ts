import { AsyncResource } from "node:async_hooks";
import http from "node:http";
import Bottleneck from "bottleneck";
import DataLoader from "dataloader";
import { currentOperation, type WriteOptions } from "onceward";
import { provider, stripe } from "onceward/providers";
import PQueue from "p-queue";
import { describe, expect, test } from "vitest";
import { answerTo, post, read, stripeAt } from "../http/support/clients.js";
import { keyed, oneWrite, startGuard } from "../http/support/guard.js";
import { accept, drop, refuseWith, startWire } from "../http/support/wire.js";

type Job = () => Promise<unknown>;
type Queue = (job: Job) => Promise<unknown>;

/** Runs jobs in the context that made it, as a client's own worker does. */
function worker(): Queue {
  return AsyncResource.bind((job: Job) => job());
}

const QUEUES: Record<string, () => Queue> = {
  "p-queue"() {
    const queue = new PQueue({ concurrency: 1 });
    return (job) => queue.add(job);
  },
  bottleneck() {
    const limiter = new Bottleneck({ maxConcurrent: 2 });
    return (job) => limiter.schedule(job);
  },
  DataLoader() {
    const batch = (jobs: readonly Job[]) => Promise.all(jobs.map((job) => job().catch((error) => error)));
    const loader = new DataLoader(batch, { batchScheduleFn: (send) => setTimeout(send, 5) });
    return (job) => loader.load(job);
  },
  "a worker of its own": worker,
};

const RUNS = Array.from({ length: 12 }, (_, index) => `job-${index}`);

/** Every run calls the tool until it returns, three times at most. Gives the runs that were told so and read safe. */
async function trustedRuns(body: (run: string) => Promise<unknown>, options: WriteOptions<[string]>) {
  const guard = startGuard();
  const write = guard.write("credit", body, options);
  const call = (run: string) => () => write(run);
  const ends = await Promise.allSettled(
    RUNS.map((run) => guard.run(run, () => write(run).catch(call(run)).catch(call(run)))),
  );
  const reports = await Promise.all(RUNS.map((run) => guard.report(run)));
  const trusted = RUNS.filter((_, at) => ends[at].status === "fulfilled" && reports[at].safety === "safe");
  return { trusted, reports };
}

/** The run travels in a header, so that the ledger can tell whose a request was and the guard cannot. */
const credit = (url: string, run: string, headers = {}, body: unknown = { amount: 10 }) =>
  post(url, body, { headers: { "x-trace": run, ...headers } }).then(read);

const runsIn = (wire: Awaited<ReturnType<typeof startWire>>) =>
  wire.records.map(({ headers }) => String(headers["x-trace"]));

const wronglyTrusted = (trusted: string[], wire: Parameters<typeof runsIn>[0]) =>
  trusted.filter((run) => runsIn(wire).filter((made) => made === run).length !== 1);

describe.each(Object.entries(QUEUES))("behind %s", (_name, makeQueue) => {
  const SENDERS: Record<string, (url: string, run: string, key: string) => Promise<unknown>> = {
    "a header": (url, run, key) => credit(url, run, { "idempotency-key": key }),
    "a header, over node:http": (url, run, key) =>
      answerTo(
        http.request(url, { method: "POST", headers: { "x-trace": run, "idempotency-key": key } }).end("{}"),
      ),
    "the body": (url, run, key) => credit(url, run, {}, { token: key }),
  };

  test.each(Object.entries(SENDERS))(
    "a key passed by hand in %s gives one record each",
    async (place, send) => {
      const bodyField = place === "the body" ? "token" : undefined;
      const wire = await startWire({ keyOf: (seen) => seen.key ?? JSON.parse(seen.body.toString()).token });
      wire.next(refuseWith(429), accept, drop, accept, drop);
      const queue = makeQueue();
      const { trusted, reports } = await trustedRuns(
        (run) => {
          const operation = currentOperation()!;
          const { key } = operation;
          const own = run.endsWith("1")
            ? operation.keyFor("credit")
            : run.endsWith("2")
              ? `credit-${key}`
              : key;
          return queue(() => send(wire.url, run, own));
        },
        { effects: "http", providers: [provider({ baseUrl: wire.url, bodyField })] },
      );
      expect(runsIn(wire).sort()).toEqual(RUNS.toSorted());
      expect(trusted).toEqual(RUNS);
      const traced = reports.map(
        ({ operations }) => operations[0].attempts.flatMap((each) => each.requests).length,
      );
      expect(traced).toEqual(
        RUNS.map((run) => wire.seen.filter(({ headers }) => headers["x-trace"] === run).length),
      );
    },
  );

  test.each([
    ["alike", true, []],
    ["alike", true, [accept, drop, accept, refuseWith(429), drop]],
    ["distinct", true, [accept, accept, drop, accept, drop]],
    ["alike", false, [accept, drop, accept, drop]],
    ["distinct", false, [accept, accept, drop, accept, drop]],
  ])(
    "without one, no lost or doubled write reads safe (%s bodies, keys: %s, %#)",
    async (bodies, keys, faults) => {
      const wire = await startWire(keys ? {} : { keyOf: false });
      wire.next(...faults);
      const queue = makeQueue();
      const send = (run: string) => credit(wire.url, run, {}, bodies === "alike" ? {} : { run });
      const { trusted } = await trustedRuns(
        (run) =>
          queue(() => send(run)).catch(() => {
            throw new Error("The credit failed.");
          }),
        keys ? keyed(wire.url) : { effects: "http" },
      );
      expect(wronglyTrusted(trusted, wire)).toEqual([]);
    },
  );

  test("nor does it in an opaque tool with a provider", async () => {
    const wire = await startWire();
    wire.next(accept, drop);
    const queue = makeQueue();
    const { trusted } = await trustedRuns((run) => queue(() => credit(wire.url, run)), {
      ...keyed(wire.url),
      effects: "opaque",
    });
    expect(wronglyTrusted(trusted, wire)).toEqual([]);
  });

  test("jobs that are bound to their context need no key, and raise no alarm", async () => {
    const wire = await startWire();
    wire.next(accept, drop);
    const queue = makeQueue();
    const { trusted } = await trustedRuns(
      (run) => queue(AsyncResource.bind(() => credit(wire.url, run, {}, { run }))),
      keyed(wire.url),
    );
    expect([trusted, wire.records.length]).toEqual([RUNS, RUNS.length]);
  });
});

test("a request that a client resends after its first send was lost in another context is reported", async () => {
  const wire = await startWire({ keyOf: false });
  wire.next(drop);
  const elsewhere = worker();
  const send = () => credit(wire.url, "job");
  const write = oneWrite(() => elsewhere(send).catch(send), { effects: "http" });
  await write.call();
  expect([wire.records.length, await write.safety(), await write.findings()]).toEqual([
    2,
    "uncertain",
    ["key_not_sent"],
  ]);
});

test("a key stays as it is when its attempt has given up before the queue sends it", async () => {
  const wire = await startWire();
  const guard = startGuard();
  const jobs: Job[] = [];
  const send = (key: string) => () => credit(wire.url, key, { "idempotency-key": key });
  const queueIt = guard.write("queue", (_n: number) => void jobs.push(send(currentOperation()!.key)));
  const drain = guard.write("drain", () => Promise.all(jobs.map((job) => job())), keyed(wire.url));
  await guard.run("job", async () => [await queueIt(1), await queueIt(2), await drain()]);
  expect([wire.keys(), wire.records.length]).toEqual([runsIn(wire), 2]);
});

test("a tool with nothing to do raises no alarm beside busy neighbours and other traffic", async () => {
  const [wire, logs] = [await startWire(), await startWire()];
  wire.next(accept, refuseWith(429));
  const logger = worker();
  const { trusted } = await trustedRuns(async (run) => {
    await logger(() => credit(logs.url, run));
    if (/[159]$/.test(run))
      return fetch(logs.url)
        .then(read)
        .then(() => {});
    await credit(`${wire.url}/customers`, run, {}, { run });
  }, keyed(wire.url));
  expect(trusted).toEqual(RUNS);
});

describe("a request that starts after its attempt's body has ended", () => {
  async function afterEnd(
    first: (url: string) => Promise<unknown>,
    options: (url: string) => WriteOptions<[]>,
  ) {
    const wire = await startWire();
    let late: Job = async () => {};
    const write = oneWrite(() => {
      if (currentOperation()!.attempt === 1) late = AsyncResource.bind(() => credit(wire.url, "late"));
      return currentOperation()!.attempt === 1 ? first(wire.url) : credit(wire.url, "own");
    }, options(wire.url));
    await write.call();
    await write.call();
    await late().catch(() => {});
    return { wire, write };
  }

  test("is no resend of that attempt's, and is reported if it looks like one", async () => {
    const { wire, write } = await afterEnd((url) => credit(url, "own"), keyed);
    expect([runsIn(wire), await write.safety()]).toEqual([["own", "late"], "uncertain"]);
  });

  test("makes the run uncertain, and not unsafe, where the attempt had failed", async () => {
    const { wire, write } = await afterEnd(
      () => Promise.reject(new Error("Declined.")),
      () => ({}),
    );
    expect([runsIn(wire), await write.safety()]).toEqual([["own", "late"], "uncertain"]);
  });

  test("keeps the key of its first send, if it is an SDK's own retry", async () => {
    const wire = await startWire();
    const { promise: arrived, resolve } = withResolvers();
    wire.next((...args) => (drop(...args), resolve()));
    let refund: Promise<unknown> | undefined;
    const start = async () => {
      refund = stripeAt(wire.url, { maxNetworkRetries: 1 }).refunds.create({ charge: "ch_1" });
      await arrived;
    };
    await oneWrite(start, { effects: "opaque", providers: [stripe({ baseUrl: wire.url })] }).call();
    await refund;
    expect([wire.seen.length, wire.records.length]).toEqual([2, 1]);
  });
});

function withResolvers() {
  let resolve = () => {};
  return { promise: new Promise<void>((done) => (resolve = done)), resolve };
}
