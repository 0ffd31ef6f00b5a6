import { provider, resend, stripe } from "onceward/providers";
import selfsigned from "selfsigned";
import { expect, onTestFinished, vi } from "vitest";
import { sized } from "../../support/slow.js";
import { startGuard, UUID } from "./guard.js";
import { accept, drop, type startWire } from "./wire.js";

type Wire = Awaited<ReturnType<typeof startWire>>;

const titleOf = (body: Buffer) => /op-\d+/.exec(body.toString())![0];

export const LOAD = sized(20, 100);

/** Many operations at once, of which every fifth loses its first answer and is called again. */
export async function expectEachOnce(wire: Wire, send: (title: string) => Promise<unknown>) {
  // The resend SDK logs each failure.
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  const titles = Array.from({ length: LOAD }, (_, index) => `op-${index}`);
  const toDrop = new Set(titles.filter((_, index) => index % 5 === 0));
  wire.always((response, commit, seen) =>
    (toDrop.delete(titleOf(seen.body)) ? drop : accept)(response, commit, seen),
  );

  const guard = startGuard();
  const baseUrl = wire.url;
  const providers = [stripe({ baseUrl }), resend({ baseUrl }), provider({ baseUrl })];
  const create = guard.write("create", send, { effects: "http", providers });
  await Promise.all(titles.map((title) => guard.run(title, () => create(title).catch(() => create(title)))));

  expect(wire.seen).toHaveLength(LOAD + LOAD / 5);
  expect(wire.records.map((record) => titleOf(record.body)).sort()).toEqual(titles.toSorted());
  expect(new Set(wire.keys()).size).toBe(LOAD);
  for (const title of titles) {
    const report = await guard.report(title);
    const traced = report.operations[0]!.attempts.flatMap((attempt) => attempt.requests);
    const arrived = wire.seen.filter((seen) => titleOf(seen.body) === title);
    expect(traced.map((request) => request.key)).toEqual(arrived.map((seen) => seen.key));
    expect(arrived[0]!.key).toMatch(UUID);
    expect(report.safety).toBe("safe");
  }
}

/** Destroys the pool when the test ends. */
export function pool<T extends { destroy(): unknown }>(agent: T) {
  onTestFinished(async () => {
    await agent.destroy();
  });
  return agent;
}

export function makeCertificate() {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
  const made = selfsigned.generate(undefined, { keySize: 2048, algorithm: "sha256", extensions });
  return { key: made.private, cert: made.cert };
}
