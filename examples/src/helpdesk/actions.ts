import { randomUUID } from "node:crypto";
import { SendMessageCommand } from "@aws-sdk/client-sqs";
import { sql } from "drizzle-orm";
import { currentOperation } from "onceward";
import { commitOnce } from "onceward/sql";
import type { Clients } from "./clients.js";
import type { Service } from "./services/books.js";

/** Each tool, and the service that it writes to. */
export const SERVICE_OF = {
  refund_order: "stripe",
  add_credit: "postgres",
  ship_replacement: "sqs",
  file_bug: "github",
  escalate: "zendesk",
  email_customer: "smtp",
} as const satisfies Record<string, Service>;

export type ToolName = keyof typeof SERVICE_OF;
export type Action = (order: string) => Promise<string>;

/** All that the tools' own code asks of Onceward. */
export interface Aids {
  key(): string;
  memo(label: string, fn: () => Promise<string>): Promise<string>;
  commitOnce: typeof commitOnce;
}

/** The tools as they were written before Onceward. */
export const UNAIDED: Aids = {
  key: randomUUID,
  memo: (_, fn) => fn(),
  commitOnce: async (_, work): Promise<Awaited<ReturnType<typeof work>>> => await work(),
};

export const AIDED: Aids = {
  key: () => currentOperation()?.key ?? randomUUID(),
  memo: (label, fn) => currentOperation()?.memo(label, fn) ?? fn(),
  commitOnce,
};

export const REPOSITORY = { owner: "shop", repo: "warehouse" };

export function actionsOn(clients: Clients, aids: Aids): Record<ToolName, Action> {
  const { urls, stripe, db, mailer, sqs, openai } = clients;

  async function draft(prompt: string): Promise<string> {
    const messages = [{ role: "user" as const, content: prompt }];
    const { choices } = await openai.chat.completions.create({ model: "scripted", messages });
    return choices[0]?.message.content ?? "";
  }

  return {
    async refund_order(order) {
      const refund = await stripe.refunds.create({ charge: `ch_${order}` });
      return `Done: refund ${refund.id}`;
    },

    add_credit: (order) =>
      db.transaction((tx) =>
        aids.commitOnce(tx, async () => {
          await tx.execute(sql`insert into credits ("order", cents) values (${order}, 500)`);
          return "Done: $5 of credit";
        }),
      ),

    async ship_replacement(order) {
      const { MessageId } = await sqs.send(
        new SendMessageCommand({
          QueueUrl: `${urls.sqs}/1/shipments.fifo`,
          MessageBody: JSON.stringify({ order }),
          MessageGroupId: order,
          MessageDeduplicationId: aids.key(),
        }),
      );
      return `Done: shipment ${MessageId}`;
    },

    async file_bug(order) {
      const { issues } = await clients.github();
      const { data } = await issues.create({ ...REPOSITORY, title: "Arrived broken", body: order });
      return `Done: issue ${data.number}`;
    },

    async escalate(order) {
      // A second draft would be worded differently, and a resend must be the same request.
      const body = await aids.memo("summary", () => draft(`Summarise the trouble with ${order}.`));
      const response = await fetch(`${urls.zendesk}/api/v2/tickets`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ ticket: { subject: order, comment: { body } } }),
      });
      if (!response.ok) throw new Error(`Zendesk answered ${response.status}.`);
      const { ticket } = (await response.json()) as { ticket: { id: number } };
      return `Done: ticket ${ticket.id}`;
    },

    async email_customer(order) {
      const text = await draft(`Apologise for ${order}.`);
      await mailer.sendMail({ from: "help@shop.test", to: "customer@shop.test", subject: order, text });
      return "Done: email sent";
    },
  };
}
