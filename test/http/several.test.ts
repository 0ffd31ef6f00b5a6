import { randomUUID } from "node:crypto";
import { currentOperation, OutcomeUnknownError, UnstableRequestError } from "onceward";
import { stripe } from "onceward/providers";
import { describe, expect, test } from "vitest";
import { post, read, stripeAt, transports } from "./support/clients.js";
import { keyed, oneWrite } from "./support/guard.js";
import { accept, drop, refuseWith, startWire } from "./support/wire.js";

const titles = (wire: { records: { body: Buffer }[] }) =>
  wire.records.map(({ body }) => String(JSON.parse(body.toString()).title)).sort();

describe.each(transports)("%s", (_name, client) => {
  test("steps in sequence each happen once when the second loses its answer", async () => {
    const wire = await startWire();
    wire.next(accept, drop);
    const write = oneWrite(
      async () => [await client(`${wire.url}/a`, "one"), await client(`${wire.url}/b`, "two")],
      keyed(wire.url),
    );
    await write.call();
    expect(await write.call()).toMatchObject([{ id: "rec_1" }, { id: "rec_2" }]);
    expect(titles(wire)).toEqual(["one", "two"]);
    expect([await write.safety(), await write.findings()]).toEqual(["safe", ["duplicate_prevented"]]);
  });

  test("different bodies to one URL each happen once, in whichever order the retry sends them", async () => {
    const wire = await startWire();
    const order = ["one", "two", "three"];
    wire.next(accept, drop, accept);
    const write = oneWrite(
      () => Promise.allSettled(order.map((title) => client(wire.url, title))),
      keyed(wire.url),
    );
    await write.call();
    expect(await write.status()).toBe("unknown");
    order.reverse();
    await write.call();
    expect(titles(wire)).toEqual(["one", "three", "two"]);
    expect([wire.seen.length, await write.status(), await write.safety()]).toEqual([6, "success", "safe"]);
  });

  test("a retry loop inside the tool makes one record", async () => {
    const wire = await startWire();
    wire.next(drop, refuseWith(503));
    const send = () => client(wire.url, "VPN");
    const write = oneWrite(() => send().catch(send).catch(send), keyed(wire.url));
    expect(await write.call()).toMatchObject({ id: "rec_1" });
    expect([wire.seen.length, wire.records.length]).toEqual([3, 1]);
    expect([await write.safety(), await write.findings()]).toEqual(["safe", ["duplicate_prevented"]]);
  });

  test("a retry loop inside the tool is refused where no key is honoured, as an error of the request", async () => {
    const wire = await startWire({ keyOf: false });
    wire.next(drop);
    const send = () => client(wire.url, "VPN");
    const heard: unknown[] = [];
    const write = oneWrite(
      () =>
        send()
          .catch(send)
          .catch((error) => heard.push(error)),
      { effects: "http" },
    );
    expect(await write.call()).toBeInstanceOf(OutcomeUnknownError);
    await expect.poll(() => heard).toEqual([expect.any(OutcomeUnknownError)]);
    expect([wire.seen.length, await write.safety()]).toEqual([1, "uncertain"]);
  });

  test("a step that the retry skips does not shift the next step's key", async () => {
    const wire = await startWire();
    wire.next(accept, drop);
    const write = oneWrite(async () => {
      if (wire.records.length === 0) await client(`${wire.url}/customers`, "customer");
      return client(`${wire.url}/charges`, "charge");
    }, keyed(wire.url));
    await write.call();
    await write.call();
    expect(titles(wire)).toEqual(["charge", "customer"]);
    expect([await write.status(), await write.safety()]).toEqual(["success", "safe"]);
  });

  test("a first step that succeeds and a second that is rejected leave the work half done, then finish", async () => {
    const wire = await startWire();
    wire.next(accept, refuseWith(400));
    const write = oneWrite(
      () => client(`${wire.url}/a`, "one").then(() => client(`${wire.url}/b`, "two")),
      keyed(wire.url),
    );
    await write.call();
    expect([await write.status(), await write.findings()]).toEqual(["unknown", ["unknown_outcome"]]);
    await write.call();
    expect(titles(wire)).toEqual(["one", "two"]);
    expect([await write.status(), await write.safety()]).toEqual(["success", "safe"]);
  });

  test("a retry whose body has changed is refused", async () => {
    const wire = await startWire();
    wire.next(drop);
    const write = oneWrite(() => client(wire.url, randomUUID()), keyed(wire.url));
    await write.call();
    expect(await write.call()).toBeInstanceOf(UnstableRequestError);
    expect([wire.seen.length, await write.safety()]).toEqual([1, "uncertain"]);
  });
});

const postWithKey = (url: string, key: string) =>
  post(url, { title: "VPN" }, { headers: { "idempotency-KEY": key } }).then(read);

test("two identical writes under keyFor make two records, and their retry none", async () => {
  const wire = await startWire();
  wire.next(accept, drop);
  const set: string[] = [];
  const write = oneWrite(async () => {
    for (const label of ["first", "second"]) {
      set.push(currentOperation()!.keyFor(label));
      await postWithKey(wire.url, set.at(-1)!);
    }
  }, keyed(wire.url));
  await write.call();
  await write.call();
  expect(wire.keys()).toEqual(set);
  expect([wire.records.length, await write.safety(), await write.findings()]).toEqual([
    2,
    "safe",
    ["duplicate_prevented"],
  ]);
});

test("a random key of the tool's own is kept the first time, and pinned", async () => {
  const wire = await startWire();
  wire.next(drop);
  const own = ["own-1", "own-2"];
  const write = oneWrite(() => postWithKey(wire.url, own.shift()!), keyed(wire.url));
  await write.call();
  await write.call();
  expect(wire.keys()).toEqual(["own-1", "own-1"]);
  expect(await write.findings()).toContain("unstable_key");
});

test("an SDK's own retry makes one record, under our key rather than its throwaway", async () => {
  const wire = await startWire();
  wire.next(drop);
  const create = () => stripeAt(wire.url, { maxNetworkRetries: 1 }).refunds.create({ charge: "ch_1" });
  const write = oneWrite(create, { effects: "http", providers: [stripe({ baseUrl: wire.url })] });
  await write.call();
  expect([wire.seen.length, wire.records.length]).toEqual([2, 1]);
  expect(wire.seen[0]!.key).not.toContain("stripe");
  expect([await write.safety(), await write.findings()]).toEqual(["safe", ["duplicate_prevented"]]);
});
