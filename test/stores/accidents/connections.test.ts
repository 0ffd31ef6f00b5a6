import { postgresStore } from "onceward/stores";
import { expect, test } from "vitest";
import { desk, failure, newGuard } from "../../core/setup.js";
import { describeStores, freshStore } from "../../support/stores.js";
import { postgresPool, schemaOf } from "../support/clients.js";
import { collectWarnings } from "../support/drivers.js";

test("guards that are made per request get one warning, unless they are closed", async () => {
  const warnings = collectWarnings();
  const store = await freshStore("sqlite");
  for (let request = 0; request < 40; request++) {
    const guard = newGuard({ store });
    await guard.ready();
    await guard.close();
  }
  expect(warnings).toEqual([]);
  for (let request = 0; request < 40; request++) await newGuard({ store }).ready();
  expect(warnings).toEqual([expect.stringContaining("Call createGuard once")]);
});

describeStores(["postgres"], () => {
  test("a role's connections that unclosed guards have used up name them as the cause", async () => {
    const url = new URL(await freshStore("postgres"));
    const role = `few_${schemaOf(url.href)}`;
    await postgresPool(url.href).query(
      `CREATE ROLE ${role} LOGIN CONNECTION LIMIT 4; GRANT CREATE ON DATABASE postgres TO ${role}`,
    );
    url.username = role;
    const exhaust = async () => {
      for (let request = 0; request < 5; request++) await newGuard({ store: url.href }).ready();
    };
    await expect(exhaust()).rejects.toThrow(/too many connections.*createGuard once/);
  });

  test("a shared pool whose last connection a tool holds is named as the cause", async () => {
    const warnings = collectWarnings();
    const url = await freshStore("postgres");
    const pool = postgresPool(url, { max: 1, connectionTimeoutMillis: 1000 });
    const { guard, create, keyed, count } = await desk({
      store: postgresStore(pool, { schema: schemaOf(url) }),
    });
    async function inTransaction(ticket) {
      const client = await pool.connect();
      return create(ticket).finally(() => client.release());
    }
    const error = await failure(
      guard.run("job", () => guard.write("create", inTransaction, keyed)({ title: "VPN" })),
    );
    expect(error).toMatchObject({
      code: "STORE",
      message: expect.stringContaining("a pool that no tool uses"),
    });
    expect(warnings).toEqual([expect.stringContaining("all 1 connections")]);
    expect(await count()).toBe(0);
  });
});
