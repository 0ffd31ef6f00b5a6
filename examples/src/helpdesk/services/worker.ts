import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import pg from "pg";
import { startScriptedModel } from "../../model/server.js";
import { Books, type Place, type Service, type Trouble } from "./books.js";
import { apiServer, asideServer } from "./http.js";
import { postgresProxy } from "./postgres.js";
import { helpdeskScript } from "./script.js";
import { smtpServer } from "./smtp.js";

/** Every service is on 127.0.0.1. `postgres` is a whole URL, and absent if there is no database. */
export interface Addresses {
  ports: Record<Exclude<Service, "postgres"> | "aside", number>;
  model: string;
  postgres: string | undefined;
}

/** A server that can stop listening, and come back on the same port. */
class Door {
  port = 0;
  private readonly server: Server;
  private readonly sockets = new Set<Socket>();

  constructor(server: Server) {
    this.server = server.on("connection", (socket) => {
      this.sockets.add(socket);
      socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    });
  }

  async open(): Promise<number> {
    if (!this.server.listening) await once(this.server.listen(this.port, "127.0.0.1", 1024), "listening");
    return (this.port = (this.server.address() as AddressInfo).port);
  }

  async shut(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.server.close(), "close");
  }
}

const books = new Books();
const doors = new Map<string, Door>();
const model = await startScriptedModel(helpdeskScript);
const database = workerData ? new pg.Pool({ connectionString: workerData as string, max: 1 }) : undefined;
const schema = `helpdesk_${randomUUID().slice(0, 8)}`;

function open(name: Service | "aside", server: Server): Promise<number> {
  const door = new Door(server);
  doors.set(name, door);
  return door.open();
}

/** Makes a schema of its own, and gives the URL that leads there through the proxy. */
async function openDatabase(admin: pg.Pool): Promise<string> {
  await admin.query(`create schema ${schema};
    create table ${schema}.credits (id serial, "order" text not null, cents int not null)`);
  const url = new URL(workerData as string);
  url.host = `127.0.0.1:${await open("postgres", postgresProxy(new URL(url), books))}`;
  url.searchParams.set("options", `-c search_path=${schema}`);
  return url.href;
}

const desk = {
  async start(): Promise<Addresses> {
    const ports = {
      stripe: await open("stripe", apiServer("stripe", books)),
      sqs: await open("sqs", apiServer("sqs", books)),
      github: await open("github", apiServer("github", books)),
      zendesk: await open("zendesk", apiServer("zendesk", books)),
      smtp: await open("smtp", smtpServer(books)),
      aside: await open("aside", asideServer(books)),
    };
    return { ports, model: model.url, postgres: database && (await openDatabase(database)) };
  },

  /** A refusal shuts the service for everyone, until `heal`. */
  async plan(trouble: Trouble): Promise<void> {
    if (trouble.fault === "refused") await doors.get(trouble.service)?.shut();
    else books.plan(trouble);
  },

  /** Ends every fault. */
  async heal(): Promise<void> {
    books.troubles.clear();
    for (const door of doors.values()) await door.open();
  },

  /** How many records a service holds for an order. */
  async records({ service, order }: Place): Promise<number> {
    if (service !== "postgres") return books.entriesOf(service).filter((each) => each.order === order).length;
    const credits = await database?.query(`select from ${schema}.credits where "order" = $1`, [order]);
    return credits?.rowCount ?? 0;
  },

  async asides(): Promise<Record<string, number>> {
    return { ...books.asides, model: model.requests.length };
  },

  async stop(): Promise<void> {
    await database?.query(`drop schema ${schema} cascade`);
    await database?.end();
  },
};

export type Desk = typeof desk;

parentPort?.on("message", ([name, trouble, port]: [keyof Desk, Trouble, MessagePort]) => {
  desk[name](trouble).then(
    (value) => port.postMessage({ value }),
    (error: unknown) => port.postMessage({ error }),
  );
});
