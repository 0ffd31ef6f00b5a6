import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { spawnCli } from "../support/cli.js";

/** Starts `onceward console` on a store, until the test ends. */
export async function startConsole(store: string, ...flags: string[]) {
  const child = spawnCli(["console", "--store", store, ...flags]);
  let url = "";
  for await (const line of createInterface(child.stdout)) {
    url = /http:\/\/127\S+/.exec(line)?.[0] ?? "";
    if (url) break;
  }
  if (!url) throw new Error(await text(child.stderr));
  const token = new URL(url).searchParams.get("token")!;

  /** As the console's own page asks, unless `headers` say otherwise. With a body it is a POST. */
  const ask = async (path: string, body?: unknown, headers: Record<string, string> = {}) => {
    const sent = request(new URL(path, url), {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${token}`, ...headers },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    const answer = await text(response);
    return { status: response.statusCode, text: answer, json: () => JSON.parse(answer) };
  };
  return { child, url, token, ask };
}
