import { sourceOf, storeFrom } from "#core";

/** A row's text, as another process would find it. */
export async function storedRow(store, id) {
  const driver = await sourceOf(storeFrom(store)).open("existing");
  const { rows } = await driver.step("default", { puts: [], reads: [id], appends: [] });
  await driver.close();
  return rows[0].value;
}
