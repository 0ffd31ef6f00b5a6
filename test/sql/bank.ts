import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { freshStore } from "../support/stores.js";
import { openPool } from "./clients.js";

export const ACCOUNTS = Array.from({ length: 100 }, (_, account) => account);

export function poolTo(url: string, max?: number) {
  const pool = openPool(url, max);
  onTestFinished(() => pool.end());
  return pool;
}

/** A schema of its own on a real Postgres, with the user's table of credits. */
export async function openBank() {
  const schema = `bank_${randomUUID().slice(0, 8)}`;
  const address = new URL(await freshStore("postgres"));
  address.search = `?options=-csearch_path%3D${schema}`;
  const pool = poolTo(address.href);
  await pool.query(`create schema ${schema}; create table credits (id serial, account int)`);
  const rows = async (text: string) => (await pool.query(text)).rows;
  const ledger = () => rows("select * from credits order by account");
  const accounts = async () => (await ledger()).map(({ account }) => account);
  return { url: address.href, schema, pool, rows, ledger, accounts };
}

/** A way to the database that can cut the connection once a COMMIT has been carried out. */
export async function lossyLink(url: string) {
  const address = new URL(url);
  const port = Number(address.port);
  let armed = false;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const socket of [client, upstream]) {
      socket.on("error", () => {}).on("close", () => [client, upstream].map((end) => end.destroy()));
    }
    client.pipe(upstream);
    upstream.on("data", (answer) => {
      if (!armed || !answer.includes("COMMIT\0")) return void client.write(answer);
      armed = false;
      client.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  address.port = String((server.address() as AddressInfo).port);
  return { pool: poolTo(address.href), loseNextCommit: () => void (armed = true) };
}

export async function runWorker(job: object) {
  const worker = [join(import.meta.dirname, "worker.js"), JSON.stringify(job)];
  return JSON.parse((await promisify(execFile)(process.execPath, worker)).stdout);
}
