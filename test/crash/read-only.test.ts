import { chmodSync } from "node:fs";
import { dirname } from "node:path";
import { createGuard } from "onceward";
import { expect, onTestFinished, test } from "vitest";
import { ticketTool } from "../../examples/src/support/tool.js";
import { ordinaryUser } from "../stores/support/servers.js";
import { startService } from "../support/service.js";
import { freshStore } from "../support/stores.js";

test("a read-only SQLite file stops a write before it is sent, and works once it is writable", async () => {
  const store = await freshStore("sqlite");
  const service = await startService();
  const [creator, guard] = [createGuard({ store }), createGuard({ store })];
  onTestFinished(() => guard.close());
  await creator.ready();
  await creator.close();
  const { name, execute, policy } = ticketTool(service.url);
  const createTicket = guard.write(name, execute, policy);
  const deliver = () => guard.run("job", () => createTicket({ reference: "001", title: "VPN" }));

  // File modes do not bind root.
  const { uid } = ordinaryUser();
  chmodSync(store, 0o444);
  chmodSync(dirname(store), 0o555);
  if (uid) process.seteuid(uid);
  try {
    await expect(deliver()).rejects.toMatchObject({
      code: "STORE",
      message: expect.stringContaining("writable"),
    });
  } finally {
    if (uid) process.seteuid(0);
    chmodSync(dirname(store), 0o700);
    chmodSync(store, 0o600);
  }
  expect(service.requests).toEqual([]);

  expect([await deliver()]).toEqual(await service.tickets());
});
