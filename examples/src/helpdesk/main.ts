import * as Sentry from "@sentry/node";
import { Command, Option } from "commander";
import { createGuard, formatReport } from "onceward";
import { color, execute } from "../support/terminal.js";
import { SERVICE_OF, type ToolName } from "./actions.js";
import { helpdeskAgent } from "./agent.js";
import { connect, startSentry } from "./clients.js";
import type { Fault } from "./services/books.js";
import { startServices } from "./services/start.js";

/** A refused connection is not offered, since nothing here would bring the service back. */
const FAULTS: Fault[] = ["lost", "rate_limited", "unavailable", "late_error"];
const [BARE, GUARDED] = ["order-1", "order-2"];

const row = (cells: unknown[]): string =>
  cells
    .map((cell) => String(cell).padEnd(18))
    .join("")
    .trimEnd();

async function play({ fault, postgres }: { fault: Fault; postgres?: string }): Promise<void> {
  const names = (Object.keys(SERVICE_OF) as ToolName[]).filter((name) => postgres || name !== "add_credit");
  const services = await startServices(postgres);
  const guard = createGuard({ store: "memory:" });
  const clients = connect(services.addresses);
  startSentry(services.addresses);

  async function serve(order: string): Promise<string> {
    for (const name of names) await services.plan({ service: SERVICE_OF[name], order, fault });
    const agent = helpdeskAgent({ guard, clients, names, guarded: order === GUARDED });
    return guard.run(order, () => agent(`My ${order} arrived broken.`));
  }

  try {
    const replies = [await serve(BARE), await serve(GUARDED)];
    const rows = names.map(async (name) => {
      const service = SERVICE_OF[name];
      const records = [BARE, GUARDED].map((order) => services.records({ service, order }));
      return row([name, service, ...(await Promise.all(records))]);
    });
    const lines = [
      `Each service meets its first write with the fault "${fault}". The records that it then holds:\n`,
      row(["Tool", "Service", "Unguarded", "Guarded"]),
      ...(await Promise.all(rows)),
      ...(postgres ? [] : ["add_credit is left out. To run it too, add --postgres <url>."]),
      `\nUnguarded, the agent said: ${replies[0]}\nGuarded, it said: ${replies[1]}\n`,
      formatReport(await guard.report(GUARDED), { color }),
    ];
    console.log(lines.join("\n"));
  } finally {
    await Promise.all([Sentry.close(), clients.close(), guard.close()]);
    await services.stop();
  }
}

await execute(
  new Command("npm run helpdesk --")
    .description(
      "Runs a support agent on real clients while each service fails once: unguarded, then guarded.",
    )
    .addOption(new Option("--fault <fault>", "how the services fail").choices(FAULTS).default("lost"))
    .option("--postgres <url>", "a server without TLS, in which a schema is made and dropped again")
    .action(play),
);
