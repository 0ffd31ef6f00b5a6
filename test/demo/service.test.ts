import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { KEY_TTL_MS, REPLAY_HEADER, startService } from "../support/service.js";
import { tempFolder } from "../support/stores.js";

const VPN = { title: "VPN", priority: "high" };

function post({ url }, payload, headers = {}, signal?) {
  return fetch(`${url}/tickets`, { method: "POST", body: JSON.stringify(payload), headers, signal });
}
const keyed = (service, payload = VPN, signal?) => post(service, payload, { "Idempotency-Key": "k" }, signal);

test("a repeated key returns the existing ticket, marked as a replay", async () => {
  const service = await startService();
  const first = await keyed(service);
  const second = await keyed(service, { priority: "high", title: "VPN" });

  expect([first.status, first.headers.get(REPLAY_HEADER)]).toEqual([201, null]);
  expect([second.status, second.headers.get(REPLAY_HEADER)]).toEqual([201, "true"]);
  expect(await second.json()).toEqual(await first.json());
  expect(await service.tickets()).toEqual([{ id: 1, ...VPN }]);
});

test("a key with another payload gets 422", async () => {
  const service = await startService();
  await keyed(service);
  expect((await keyed(service, { ...VPN, priority: "low" })).status).toBe(422);
  expect(await service.tickets()).toHaveLength(1);
});

test("a key gets 409 while its first request is in progress, and the ticket afterwards", async () => {
  const service = await startService();
  const hold = service.holdNext("beforeCommit");
  const first = keyed(service);
  await hold.reached;
  expect((await keyed(service)).status).toBe(409);
  expect(await service.tickets()).toEqual([]);

  hold.release();
  await first;
  expect(await (await keyed(service)).json()).toEqual({ id: 1, ...VPN });
});

test("keys are scoped by caller", async () => {
  const service = await startService();
  for (const authorization of ["Bearer a", "Bearer b", "Bearer a"]) {
    await post(service, VPN, { "Idempotency-Key": "k", authorization });
  }
  expect(service.requests.map(({ ticketId }) => ticketId)).toEqual([1, 2, 1]);
});

test("a key expires", async () => {
  const service = await startService();
  await keyed(service);
  service.advanceClock(KEY_TTL_MS / 2);
  await keyed(service);
  service.advanceClock(KEY_TTL_MS / 2);
  await keyed(service);
  expect(service.requests.map(({ outcome }) => outcome)).toEqual(["created", "replayed", "created"]);
});

test("a dropped answer leaves its ticket in the ledger", async () => {
  const service = await startService();
  service.dropNextAnswer();
  await expect(post(service, VPN)).rejects.toThrow("fetch failed");
  await post(service, VPN);
  expect(await service.tickets()).toHaveLength(2);
});

test("a request that is held lands after its caller has gone", async () => {
  const service = await startService();
  const hold = service.holdNext("beforeCommit");
  const caller = new AbortController();
  const request = keyed(service, VPN, caller.signal);
  await hold.reached;
  caller.abort();
  await expect(request).rejects.toThrow("aborted");

  hold.release();
  await vi.waitFor(async () => expect(await service.tickets()).toHaveLength(1));
});

test("a request held after its commit is already in the ledger", async () => {
  const service = await startService();
  const hold = service.holdNext("afterCommit");
  const request = keyed(service);
  await hold.reached;
  expect(await service.tickets()).toHaveLength(1);
  hold.release();
  expect((await request).status).toBe(201);
});

test("an injected failure commits nothing, and does not use up the key", async () => {
  const service = await startService();
  service.failNext(503, { "Retry-After": "1" });
  service.delayNext("beforeCommit", 1);
  const failure = await keyed(service);
  expect([failure.status, failure.headers.get("retry-after")]).toEqual([503, "1"]);
  expect(await service.tickets()).toEqual([]);
  expect((await keyed(service)).headers.get(REPLAY_HEADER)).toBeNull();
});

test("without keys, every request makes a ticket", async () => {
  const service = await startService({ keys: false });
  await keyed(service);
  await keyed(service);
  expect(await service.tickets()).toHaveLength(2);
});

test("keys and tickets outlive the service", async () => {
  const ledger = join(tempFolder(), "ledger.db");
  const first = await startService({ ledger });
  await keyed(first);
  await first.restart();
  expect(await first.tickets()).toHaveLength(1);
  await first.close();

  const second = await startService({ ledger });
  expect((await keyed(second)).headers.get(REPLAY_HEADER)).toBe("true");
});

test("tickets can be looked up by any field, and cancelled", async () => {
  const service = await startService();
  const ask = async (path, method = "GET") => (await fetch(service.url + path, { method })).json();
  await post(service, VPN);
  await post(service, { title: "Printer" });
  await ask("/tickets/2", "DELETE");

  expect(await ask("/tickets?priority=high")).toEqual([{ id: 1, ...VPN }]);
  expect(await ask("/tickets?title=Badge")).toEqual([]);
  expect(await ask("/tickets/2")).toEqual({ id: 2, title: "Printer", cancelled: true });
  expect(await ask("/tickets/3")).toMatchObject({ error: { code: "not_found" } });
});

test.each([null, "VPN", { title: "" }, { title: 1 }, undefined])("%j is no ticket", async (payload) => {
  const service = await startService();
  expect((await post(service, payload)).status).toBe(400);
  expect(await service.tickets()).toEqual([]);
});
