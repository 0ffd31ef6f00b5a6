import { join } from "node:path";
import { createGuard, type GuardOptions } from "onceward";
import { provider } from "onceward/providers";
import { onTestFinished } from "vitest";
import { tempDir } from "../support/cli.js";
import { startService } from "../support/service.js";

export function tempStore(): string {
  return join(tempDir(), "store.db");
}

export function openGuard(options: GuardOptions) {
  const guard = createGuard(options);
  onTestFinished(() => guard.close());
  return guard;
}

export function poster(url: string) {
  return async (ticket: Record<string, unknown>) => {
    const response = await fetch(`${url}/tickets`, { method: "POST", body: JSON.stringify(ticket) });
    if (!response.ok) throw new Error(`The service answered ${response.status}`);
    return response.json();
  };
}

/** A run of each verdict, oldest first: `job-safe`, `job-unsafe` (of tenant acme) and `job-unknown`. */
export async function seedNight(options: GuardOptions = {}) {
  const store = (options.store as string | undefined) ?? tempStore();
  const guard = openGuard({ ...options, store });
  const [tickets, payments] = await Promise.all([startService(), startService({ keys: false })]);
  const providers = [provider({ baseUrl: tickets.url })];
  const openTicket = guard.write("openTicket", poster(tickets.url), { effects: "http", providers });
  const notify = guard.write("notify", poster(payments.url), { mode: "observe" });
  const refund = guard.write("refund", poster(payments.url), { effects: "http" });
  const search = guard.read("search", (query: string) => [`found ${query}`]);

  await guard.run("job-safe", async () => {
    await search("vpn");
    tickets.dropNextAnswer();
    await openTicket({ title: "VPN is down" }).catch(() => {});
    await openTicket({ title: "VPN is down" });
    await openTicket({ title: "VPN is down" });
  });
  await guard.run({ id: "job-unsafe", tenant: "acme", thread: "chat-1" }, async () => {
    await openTicket({ title: "Printer" });
    await notify({ title: "Shipped" });
    await notify({ title: "Shipped" });
  });
  payments.dropNextAnswer();
  const refundOrder = () => guard.run("job-unknown", () => refund({ title: "Order 42" }));
  await refundOrder().catch(() => {});
  const refunds = async () => (await payments.tickets()).filter(({ title }) => title === "Order 42");
  return { store, guard, tickets, payments, refundOrder, refunds };
}
