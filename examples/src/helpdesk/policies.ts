import { inspect } from "node:util";
import type { WriteOptions } from "onceward";
import { aws, stripe, zendesk } from "onceward/providers";
import { REPOSITORY, type ToolName } from "./actions.js";
import type { Clients } from "./clients.js";

export type Policy = WriteOptions<[{ order: string }]>;

/** As docs/guides/writing-a-tool.md chooses them. Only a stand-in needs a `baseUrl`. */
export function policiesFor(clients: Clients): Record<ToolName, Policy> {
  const { urls } = clients;
  return {
    refund_order: { effects: "http", providers: [stripe({ baseUrl: urls.stripe })] },
    // Its transaction uses `commitOnce`.
    add_credit: { effects: "idempotent" },
    ship_replacement: { effects: "http", providers: [aws({ baseUrl: urls.sqs })] },
    escalate: { effects: "http", providers: [zendesk({ baseUrl: urls.zendesk })] },

    // GitHub has no keys, so an unknown write is looked up.
    file_bug: {
      effects: "http",
      async reconcile({ order }) {
        const github = await clients.github();
        const issues = await github.paginate(github.issues.listForRepo, { ...REPOSITORY, state: "all" });
        const issue = issues.find(({ body }) => body === order);
        return issue ? { status: "success", result: `Done: issue ${issue.number}` } : { status: "failed" };
      },
      // The stand-in commits at once. Keep the default of five seconds for a real service.
      settleMs: 10,
    },

    // SMTP has neither keys nor a lookup, so a lost answer is left to a person. These two errors sent nothing.
    email_customer: {
      classify: ({ error }) =>
        /Message failed: [45]\d\d|ECONNREFUSED/.test(inspect(error)) ? "failed" : undefined,
    },
  };
}
