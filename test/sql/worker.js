// Credits accounts 0 to 99, one run each, and prints the results. It dies after the COMMIT for `dieAt`.
import { createGuard } from "onceward";
import { CLIENTS, openPool } from "./clients.js";

const { url, client, store, dieAt } = JSON.parse(process.argv[2]);
const pool = openPool(url);
const guard = createGuard({ store, leaseMs: 1000 });
const add = CLIENTS[client](pool);
async function addOrDie(account) {
  const result = await add(account);
  if (account === dieAt) process.kill(process.pid, "SIGKILL");
  return result;
}
const credit = guard.write("credit", addOrDie, { effects: "idempotent" });
const results = [];
for (let account = 0; account < 100; account++) {
  results.push(await guard.run(`job-${account}`, () => credit(account)));
}
console.log(JSON.stringify(results));
await Promise.all([guard.close(), pool.end()]);
