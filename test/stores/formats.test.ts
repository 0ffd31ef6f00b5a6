import { expect, test } from "vitest";
import { describeStores, DURABLE_KINDS, freshStore } from "../support/stores.js";
import { postgresPool, redisClient, schemaOf, sqliteFile } from "./support/clients.js";
import { append, existing, open, put, step } from "./support/drivers.js";

const TAMPER = {
  async sqlite(path: string) {
    const db = await sqliteFile(path);
    return {
      setFormat: async (format: number) => db.exec(`UPDATE onceward SET format = ${format}`),
      damageRow: async () => db.exec("UPDATE records SET updated_at = 9007199254740993"),
    };
  },
  async postgres(url: string) {
    const pool = postgresPool(url);
    return {
      setFormat: (format: number) =>
        pool.query(`UPDATE ${schemaOf(url)}.onceward_format SET format = ${format}`),
      damageRow: () =>
        pool.query(`UPDATE ${schemaOf(url)}.onceward_records SET updated_at = 9007199254740993`),
    };
  },
  async redis(url: string) {
    const client = await redisClient(url);
    return {
      setFormat: (format: number) => client.set("{onceward}:format", String(format)),
      damageRow: () => client.hDel("{onceward}:app:record:a", "value"),
    };
  },
};

describeStores(DURABLE_KINDS, (kind) => {
  async function filled() {
    const spec = await freshStore(kind);
    const driver = await open(spec);
    await driver.step(
      "app",
      step({ puts: [put("a", { tenant: "t", keepMs: 0 })], appends: [append("r", ["1"])] }),
    );
    return { spec, driver, ...(await TAMPER[kind](spec)) };
  }

  test("a newer format is refused and left untouched, also by a worker that was already running", async () => {
    const { spec, driver, setFormat } = await filled();
    await setFormat(3);
    const calls = [
      () => open(spec, "use"),
      () => open(spec, "migrate"),
      () => open(spec, "existing"),
      () => driver.step("app", step({ puts: [put("b")], appends: [append("r", ["2"])] })),
      () => driver.expire("app", { rows: ["a"], runs: [] }),
      () => driver.purge("app", "t"),
      () => driver.trace("app", "r"),
    ];
    for (const call of calls)
      await expect(call()).rejects.toThrow(/has format 3.*untouched. Upgrade the onceward package/);
    await setFormat(2);
    expect(await existing(driver, ["a", "b"])).toEqual(["a"]);
    expect((await driver.trace("app", "r")).events).toEqual(["1"]);
  });

  test("a format that is no format is refused", async () => {
    const { spec, setFormat } = await filled();
    await setFormat(-3);
    await expect(open(spec)).rejects.toThrow("is damaged");
  });

  test("a damaged row is an error, and never passes for an absent one", async () => {
    const { driver, damageRow } = await filled();
    await damageRow();
    await expect(driver.step("app", step({ puts: [put("a")] }))).rejects.toMatchObject({ code: "STORE" });
  });

  test("looking for a store does not create one", async () => {
    const spec = await freshStore(kind);
    for (let look = 0; look < 2; look++)
      await expect(open(spec, "existing")).rejects.toThrow("There is no Onceward store");
    await open(spec, "migrate");
    expect(await existing(await open(spec, "existing"), ["a"])).toEqual([]);
  });
});
