// The proxy between the SDKs' own clients and servers, over stdio and HTTP.
import * as types from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { sampled, slowTest } from "../support/slow.js";
import {
  ASKED,
  connect,
  fixture,
  newClient,
  opening,
  proxied,
  serveWeb,
  setUp,
  textOf,
} from "./support/hosts.js";
import { sdk2Server } from "./support/sdk2.js";

const MODERN = "SDK 2 on protocol 2026-07-28";
const accepting = (content = {}) => ({ action: "accept", content });

slowTest("a repeated task call meets the first task, until the host has its result", async () => {
  const { store, service, titles, unresolved } = await setUp();
  const client = await connect(
    newClient("SDK 1"),
    proxied(store, "--", process.execPath, fixture("sdk1-server.js"), service.url),
  );
  const params = { ...opening("VPN"), name: "import", task: {} };
  const begin = async () =>
    (await client.request({ method: "tools/call", params }, types.CreateTaskResultSchema)).task.taskId;
  const hold = service.holdNext("afterCommit");
  const [first, twin] = await Promise.all([begin(), begin()]);
  expect([twin, await begin()]).toEqual([first, first]);
  hold.release();
  expect(textOf(await client.experimental.tasks.getTaskResult(first, types.CallToolResultSchema))).toBe(
    "Opened 1",
  );

  const second = service.holdNext("afterCommit");
  await expect(begin()).rejects.toThrow(ASKED);
  expect(await begin()).not.toBe(first);
  await second.reached;
  await client.close();
  expect([await titles(), (await unresolved()).length]).toEqual([["VPN", "VPN"], 1]);
});

test.for(sampled([MODERN, "SDK 1"] as const))(
  "%s: the person settles an unknown write, and a pause is no outcome",
  async (generation) => {
    const { store, service, titles, unresolved } = await setUp();
    const answers = [
      { action: "decline" },
      accepting({ happened: "yes" }),
      accepting({ happened: "no" }),
      accepting(),
    ];
    const asked: string[] = [];
    const client = newClient(generation, ({ message }) => answers[asked.push(message) - 1]);
    await connect(client, proxied(store, "--", process.execPath, fixture("sdk2-server.js"), service.url));
    await client.listTools();

    service.dropNextAnswer();
    expect(textOf(await client.callTool(opening("VPN")))).toContain("may have gone through");
    expect(textOf(await client.callTool(opening("VPN")))).toMatch(
      /may already have happened[^]*onceward resolve/,
    );
    expect(textOf(await client.callTool(opening("VPN")))).toContain("has already succeeded");
    expect([await titles(), asked[0]]).toEqual([["VPN"], expect.stringContaining('{"title":"VPN"}')]);

    service.failNext(504);
    await client.callTool(opening("Disk"));
    expect(textOf(await client.callTool(opening("Disk")))).toBe("Opened 2");
    expect(textOf(await client.callTool({ ...opening("Keys"), name: "approve" }))).toBe("Opened 3");
    expect([await titles(), asked.length, await unresolved()]).toEqual([["VPN", "Disk", "Keys"], 4, []]);
  },
);

test.for(sampled(["SDK 1", MODERN] as const))(
  "%s: an answer is dropped if the write has run again while the person was asked",
  async (generation) => {
    const { store, service, titles, unresolved } = await setUp();
    const server = ["--", process.execPath, fixture("sdk2-server.js"), service.url];
    // Observing, another proxy lets the same call through.
    const other = await connect(newClient("SDK 1"), proxied(store, "--observe", ...server));
    const client = newClient(generation, async () => {
      service.dropNextAnswer();
      await other.callTool(opening("VPN"));
      return accepting({ happened: "no" });
    });
    await connect(client, proxied(store, ...server));
    service.failNext(504);
    await client.callTool(opening("VPN"));
    expect(textOf(await client.callTool(opening("VPN")))).toContain("may already have happened");
    expect([await titles(), (await unresolved()).length]).toEqual([["VPN"], 1]);
  },
);

test.for(sampled(["SDK 2", MODERN] as const))(
  "%s over --url: a cancelled write is met, and a cut one is unknown",
  async (generation) => {
    const { store, service, titles } = await setUp();
    const handler = createMcpHandler(() => sdk2Server(service.url));
    let cutLatest = () => {};
    const web = await serveWeb((request, cut) => {
      cutLatest = cut;
      return handler.fetch(request);
    });
    const client = await connect(newClient(generation), proxied(store, "--url", `${web.url}/mcp`));
    expect(textOf(await client.callTool({ ...opening("Café"), name: "route" }))).toBe("Opened 1");

    const [slow, stop] = [service.holdNext("afterCommit"), new AbortController()];
    void slow.reached.then(() => stop.abort());
    await expect(client.callTool(opening("VPN"), { signal: stop.signal })).rejects.toThrow(/abort/i);
    const retry = client.callTool(opening("VPN"));
    slow.release();
    expect((await retry).structuredContent).toEqual({ id: 2 });

    void service.holdNext("afterCommit").reached.then(() => cutLatest());
    expect(textOf(await client.callTool(opening("Disk")))).toContain("may have gone through");
    expect(textOf(await client.callTool(opening("Disk")))).toContain("may already have happened");
    expect(await titles()).toEqual(["Café", "VPN", "Disk"]);
  },
);
