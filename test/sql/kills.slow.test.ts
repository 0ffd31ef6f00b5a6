import { expect, test } from "vitest";
import { newGuard } from "../core/setup.js";
import { freshStore, isInstalled } from "../support/stores.js";
import { ACCOUNTS, openBank, runWorker } from "./bank.js";

test.skipIf(!isInstalled("postgres"))(
  "of 100 operations 20 are killed after COMMIT, and each commits once",
  { timeout: 200_000 },
  async () => {
    const { url, ledger, accounts } = await openBank();
    const store = await freshStore("sqlite");
    for (let kill = 0; kill < 20; kill++) {
      const client = ["pg", "Drizzle", "Kysely"][kill % 3];
      await expect(runWorker({ url, store, client, dieAt: kill * 5 })).rejects.toMatchObject({
        signal: "SIGKILL",
      });
    }
    expect(await runWorker({ url, store, client: "pg" })).toEqual(await ledger());
    expect(await accounts()).toEqual(ACCOUNTS);
    const guard = newGuard({ store });
    for (const account of ACCOUNTS) expect((await guard.report(`job-${account}`)).safety).toBe("safe");
  },
);
