import { join } from "node:path";
import { expect } from "vitest";
import type { Subject } from "./adapters.js";
import { NAME, newGuard, setUp, VPN } from "./setup.js";

type Deliver = (subject: Subject) => Promise<unknown>;

/** For each error that a model can do nothing about, a delivery that meets it. */
export const FATAL: Record<string, (subject: Subject, deliver: Deliver) => Promise<unknown>> = {
  NoRunError: (subject, deliver) => deliver(subject),
  ConfigError: (subject, deliver) =>
    subject.guard.run("job", () => deliver({ ...subject, policy: { scope: "thread" } })),
  StoreError(subject, deliver) {
    const guard = newGuard({ store: join(import.meta.filename, "under-a-file.db") });
    return deliver({ ...subject, guard, policy: { scope: "global" } });
  },
  async InProgressError(subject, deliver) {
    const guard = newGuard({ waitMs: 1 });
    let finish = () => {};
    await new Promise<void>((started) => {
      const body: (args: object) => Promise<void> = () =>
        new Promise<void>((resolve) => ((finish = resolve), started()));
      void guard.write(NAME, body, { scope: "global" })(VPN);
    });
    return deliver({ ...subject, guard, policy: { scope: "global" } }).finally(finish);
  },
};

/** What the delivery threw. */
export async function meet(name: string, deliver: Deliver) {
  const world = await setUp();
  const thrown = await FATAL[name]!(world, deliver).then(
    () => undefined,
    (error) => error,
  );
  expect(await world.titles()).toEqual([]);
  return thrown;
}
