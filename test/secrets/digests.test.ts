import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { failure, newGuard } from "../core/setup.js";
import { freshStore } from "../support/stores.js";

const sha256 = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

function payments(options: object) {
  const guard = newGuard(options);
  const pay = guard.write("pay", async (_payment) => "again", { identity: ({ order }) => order });
  return { guard, pay: (payment) => guard.run("job", () => pay({ ...payment, order: 1 })) };
}

test.each([
  ["cvv", "737"],
  ["cards", [{ pin: 1234 }]],
  ["form", "cvv=737"],
])("the store has no plain digest of %s, nor of the arguments around it", async (name, value) => {
  const store = await freshStore("sqlite");
  const { guard, pay } = payments({ store });
  await pay({ amount: 5, [name]: value });
  await guard.close();
  const stored = readFileSync(store, "latin1");
  expect(stored).toContain(`"amount":"${sha256(5).slice(0, 6)}"`);
  expect(stored).not.toContain(`"${name}":"${sha256(value).slice(0, 6)}"`);
  expect(stored).not.toContain(sha256([{ amount: 5, [name]: value, order: 1 }]).slice(0, 32));
});

test.each([
  [[], []],
  [[], ["amount"]],
  [["amount"], []],
  ["all", "all"],
])("a record made under redact %j gives the same replay and conflicts under %j", async (before, after) => {
  const store = await freshStore("sqlite");
  const payment = { amount: 5, cvv: "737", pin: "1234" };
  await payments({ store, redact: before }).pay(payment);
  const { pay } = payments({ store, redact: after });
  expect(await pay(payment)).toBe("again");
  expect((await failure(pay({ ...payment, cvv: "738" }))).fields).toEqual(["cvv"]);
  expect((await failure(pay({ ...payment, amount: 6 }))).fields).toEqual(["amount"]);
});

test("another process replays the same secret, and notices a changed one", async () => {
  const store = await freshStore("sqlite");
  const first = `import { createGuard } from "onceward";
    const guard = createGuard({ store: process.argv[1] });
    const pay = guard.write("pay", async () => "first", { identity: ({ order }) => order });
    await guard.run("job", () => pay({ amount: 5, cvv: "737", order: 1 }));
    await guard.close();`;
  await promisify(execFile)(process.execPath, ["--input-type=module", "-e", first, store], {
    cwd: import.meta.dirname,
  });
  const { pay } = payments({ store });
  expect(await pay({ amount: 5, cvv: "737" })).toBe("first");
  expect((await failure(pay({ amount: 5, cvv: "738" }))).fields).toEqual(["cvv"]);
  expect((await failure(pay({ amount: 6, cvv: "737" }))).fields).toEqual(["amount"]);
});
