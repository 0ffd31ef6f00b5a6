import { connect, createServer, type Server } from "node:net";
import { type Books, orderIn } from "./books.js";

const COMMIT = query("commit");
const CONFLICT = query("do $$ begin raise serialization_failure; end $$");

/** A query as Postgres' protocol frames it. */
function query(sql: string): Buffer {
  const message = Buffer.from(`Q0000${sql}\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** Stands before a real Postgres, and brings a fault upon the COMMIT of an order's transaction. */
export function postgresProxy({ hostname, port }: URL, books: Books): Server {
  return createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    let order = "";
    let answerIsLost = false;
    upstream.on("error", () => client.destroy());
    client.on("close", () => upstream.destroy());
    upstream.on("data", (chunk) => (answerIsLost ? client.destroy() : client.write(chunk)));
    client.on("data", (chunk) => {
      order = orderIn(chunk.toString("latin1")) || order;
      const fault = chunk.equals(COMMIT) ? books.faultFor("postgres", order) : undefined;
      answerIsLost = fault === "lost" || fault === "late_error";
      if (fault === "unavailable") client.destroy();
      else upstream.write(fault === "rate_limited" ? CONFLICT : chunk);
    });
  });
}
