import { once } from "node:events";
import * as http2 from "node:http2";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import pg from "pg";
import { onTestFinished } from "vitest";
import { freshStore } from "../support/stores.js";

/** A real client on a real server. `write(id)` makes one record, and `ledger()` lists the ids of all. */
export interface Client {
  write(id: string): Promise<unknown>;
  /** A write that the server turns down in so many words. */
  reject(): Promise<unknown>;
  ledger(): Promise<string[]>;
  /** The write of `id` will take effect, and its connection will be cut before the answer. */
  loseAnswerTo(id: string): void;
}

const quiet = () => {};

export async function listen(server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** Forwards to `port`. Once armed, it cuts the connection whose messages match, in place of the next answer. */
async function cutter(port: number, lastWords = "") {
  let armed: RegExp | undefined;
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true });
    let [heard, doomed] = ["", false];
    sockets.push(client.on("error", quiet), upstream.on("error", quiet));
    client.on("close", () => upstream.end());
    client.on("data", (chunk) => {
      heard += chunk.toString("latin1");
      if (armed?.test(heard)) [armed, doomed] = [undefined, true];
      upstream.write(chunk);
    });
    upstream.on("data", (chunk) => (doomed ? client.destroy() : client.write(chunk)));
  });
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  const loseAnswerTo = (id: string) => void (armed = new RegExp(`${id}[^]*${lastWords}`, "i"));
  return { port: await listen(server), loseAnswerTo };
}

async function database(lastWords?: string) {
  const url = new URL(await freshStore("postgres"));
  const table = `credits_${url.searchParams.get("onceward_schema")}`;
  const place = { host: "127.0.0.1", user: "postgres", database: "postgres" };
  const admin = new pg.Pool({ ...place, port: Number(url.port), max: 1 });
  onTestFinished(() => admin.end());
  await admin.query(`create table ${table} (id text not null)`);
  const { port, loseAnswerTo } = await cutter(Number(url.port), lastWords);
  const ledger = async () => (await admin.query(`select id from ${table}`)).rows.map(({ id }) => id);
  return { table, options: { ...place, port, max: 2 }, ledger, loseAnswerTo };
}

function poolOf(options) {
  const pool = new pg.Pool(options).on("error", quiet).on("connect", (client) => client.on("error", quiet));
  onTestFinished(() => pool.end());
  return pool;
}

const TOO_SLOW = "set local statement_timeout = 1; select pg_sleep(5)";

async function cache() {
  const url = new URL(await freshStore("redis"));
  const { createClient } = await import("redis");
  const admin = await createClient({ url: url.href }).connect();
  onTestFinished(() => admin.destroy());
  const { port, loseAnswerTo } = await cutter(Number(url.port));
  url.port = String(port);
  return { url: url.href, createClient, ledger: () => admin.lRange("jobs", 0, -1), loseAnswerTo };
}

/** A service in this process. `commit` says whether the answer is to be lost. */
function ownLedger() {
  const [ids, doomed] = [[] as string[], new Set<string>()];
  const commit = (id: string) => (ids.push(id), doomed.delete(id));
  return { commit, ledger: async () => ids, loseAnswerTo: (id: string) => void doomed.add(id) };
}

export const CLIENTS = {
  async pg() {
    const { table, options, ...service } = await database();
    const pool = poolOf(options);
    const write = (id) => pool.query(`insert into ${table} values ($1)`, [id]);
    return { ...service, write, reject: () => pool.query(TOO_SLOW) };
  },

  async Drizzle() {
    const [{ sql }, { drizzle }] = await Promise.all([
      import("drizzle-orm"),
      import("drizzle-orm/node-postgres"),
    ]);
    const { table, options, ...service } = await database("commit");
    const db = drizzle(poolOf(options));
    const write = (id) =>
      db.transaction((tx) => tx.execute(sql`insert into ${sql.raw(table)} values (${id})`));
    return { ...service, write, reject: () => db.transaction((tx) => tx.execute(sql.raw(TOO_SLOW))) };
  },

  async "postgres.js"() {
    const { default: postgres } = await import("postgres");
    const { table, options, ...service } = await database();
    const sql = postgres({ ...options, backoff: () => 0 });
    onTestFinished(() => sql.end({ timeout: 0 }));
    const write = async (id) => await sql`insert into ${sql(table)} values (${id})`;
    return { ...service, write, reject: async () => await sql.unsafe(TOO_SLOW) };
  },

  async "node-redis"() {
    const { url, createClient, ...service } = await cache();
    const client = await createClient({ url, socket: { reconnectStrategy: 0 } })
      .on("error", quiet)
      .connect();
    onTestFinished(() => client.destroy());
    return {
      ...service,
      write: (id) => client.rPush("jobs", id),
      reject: () => client.sendCommand(["NOPE"]),
    };
  },

  async ioredis() {
    const { Redis } = await import("ioredis");
    const { url, ledger, loseAnswerTo } = await cache();
    const client = new Redis(url, { retryStrategy: () => 1 }).on("error", quiet);
    onTestFinished(() => client.disconnect());
    await once(client, "ready");
    return {
      ledger,
      loseAnswerTo,
      write: (id) => client.rpush("jobs", id),
      reject: () => client.call("NOPE"),
    };
  },

  async SMTP() {
    const [{ SMTPServer }, nodemailer] = await Promise.all([import("smtp-server"), import("nodemailer")]);
    const { commit, ...service } = ownLedger();
    // It offers STARTTLS, so the cut is of a TLS socket.
    const server = new SMTPServer({
      authOptional: true,
      disableReverseLookup: true,
      logger: false,
      async onData(stream, { id: session }, done) {
        const [, id] = /Subject: (\S+)/.exec(await text(stream)) ?? [];
        if (id === "rejected")
          return done(Object.assign(new Error("Greylist timeout"), { responseCode: 451 }));
        if (!commit(id)) return done();
        for (const each of server.connections) if (each.id === session) each._socket.destroy();
      },
    }).on("error", quiet);
    const port = await listen(server.server);
    const options = { host: "127.0.0.1", port, tls: { rejectUnauthorized: false } };
    const transport = nodemailer.createTransport({
      ...options,
      pool: true,
      maxConnections: 2,
      maxRequeues: 0,
    });
    onTestFinished(() => transport.close());
    const write = (subject) => transport.sendMail({ from: "a@example.test", to: "b@example.test", subject });
    return { ...service, write, reject: () => write("rejected") };
  },

  async gRPC() {
    const grpc = await import("@grpc/grpc-js");
    const { commit, ledger } = ownLedger();
    const [encode, decode] = [(value) => Buffer.from(value), String];
    const server = new grpc.Server();
    const add = ({ request }, done) =>
      request === "rejected"
        ? done({ code: grpc.status.INVALID_ARGUMENT, details: "timeout must be positive" })
        : (commit(request), done(null, "added"));
    server.register("/jobs/Add", add, encode, decode, "unary");
    const bound = await new Promise<number>((resolve) =>
      server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, port) => resolve(port)),
    );
    const { port, loseAnswerTo } = await cutter(bound);
    const client = new grpc.Client(`127.0.0.1:${port}`, grpc.credentials.createInsecure(), {
      "grpc.enable_http_proxy": 0,
    });
    onTestFinished(() => (client.close(), server.forceShutdown()));
    const write = (id) =>
      new Promise((resolve, reject) =>
        client.makeUnaryRequest("/jobs/Add", encode, decode, id, (error, got) =>
          error ? reject(error) : resolve(got),
        ),
      );
    await write("warm-up");
    return { ledger, loseAnswerTo, write, reject: () => write("rejected") };
  },

  async "HTTP/2"() {
    const { commit, ...service } = ownLedger();
    const server = http2.createServer().on("stream", async (stream, headers) => {
      const id = String(headers[":path"]).slice(1);
      stream.on("error", quiet).resume();
      if (id === "rejected") stream.respond({ ":status": 429 }, { endStream: true });
      else if (commit(id)) stream.close(http2.constants.NGHTTP2_INTERNAL_ERROR);
      else stream.respond({ ":status": 200 }, { endStream: true });
    });
    const session = http2.connect(`http://127.0.0.1:${await listen(server)}`);
    onTestFinished(() => session.destroy());
    async function write(id) {
      const [headers] = await once(
        session
          .request({ ":method": "POST", ":path": `/${id}` })
          .end()
          .resume(),
        "response",
      );
      if (headers[":status"] !== 200) throw new Error(`The service answered ${headers[":status"]}`);
    }
    return { ...service, write, reject: () => write("rejected") };
  },
} satisfies Record<string, () => Promise<Client>>;
