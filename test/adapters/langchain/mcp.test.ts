import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { MCPAdapter } from "@langchain/mcp-adapters";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createAgent } from "langchain";
import { guardTools } from "onceward/langchain";
import { describe, expect, onTestFinished, test } from "vitest";
import { sampled } from "../../support/slow.js";
import { ticketServer } from "./mcp-server.js";
import { answers, ask, chatModel, NOTE, OPEN, setUp, texts } from "./support.js";

const COUNT = { name: "count_tickets", args: {} };

const overStdio = async (serviceUrl: string) => ({
  command: process.execPath,
  args: [fileURLToPath(new URL("mcp-server.js", import.meta.url)), serviceUrl],
});

async function overHttp(serviceUrl: string) {
  const server = createServer(async (request, response) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await ticketServer(serviceUrl).connect(transport);
    await transport.handleRequest(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp` };
}

describe.each(
  sampled([
    ["standard input", overStdio],
    ["HTTP", overHttp],
  ]),
)("MCP tools over %s", (_, serve) => {
  async function connect() {
    const scene = await setUp();
    const connection = await serve(scene.service.url);
    const adapter = new MCPAdapter({ servers: { tickets: connection }, prefixToolNameWithServerName: false });
    onTestFinished(() => adapter.close());
    return { ...scene, tools: await adapter.listTools() };
  }
  async function converse(tools, replies) {
    const { model, server } = await chatModel(replies);
    const state = await createAgent({ model, tools }).invoke(ask(), { configurable: { onceward: "job-1" } });
    return { state, firstRequest: server.requests[0] };
  }

  test("a write that failed out of sight, and ran again, leaves the run uncertain", async () => {
    const { guard, service, tools } = await connect();
    service.failNext(400);
    await converse(guardTools(guard, tools), [OPEN, OPEN]);
    const { safety, findings } = await guard.report("job-1");
    expect([safety, findings[0].category]).toEqual(["uncertain", "unverified_rerun"]);
  });

  test("a write is made once, and a tool with readOnlyHint runs every time", async () => {
    const { guard, tools, titles } = await connect();
    const { state, firstRequest } = await converse(guardTools(guard, tools), [COUNT, OPEN, OPEN, COUNT]);
    const [, first, second] = answers(state);

    expect(texts(state)).toEqual(["0 open.", "Opened ticket 1.", expect.stringMatching(NOTE), "1 open."]);
    expect(second.artifact).toEqual(first.artifact);
    expect(JSON.stringify(second.artifact)).toContain('{"id":1}');
    expect(await titles()).toEqual(["VPN"]);
    expect((await guard.report("job-1")).safety).toBe("safe");
    expect(firstRequest).toEqual((await converse(tools, ["Hello."])).firstRequest);
  });

  test("an error result is not stored as a success, and the call can be made again", async () => {
    const { guard, tools, titles, service } = await connect();
    service.failNext(403);
    const { state } = await converse(guardTools(guard, tools), [OPEN, OPEN]);

    expect(answers(state)).toMatchObject([
      { status: "error" },
      { status: "success", content: "Opened ticket 1." },
    ]);
    expect(await titles()).toEqual(["VPN"]);
  });
});
