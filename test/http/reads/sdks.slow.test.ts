import Anthropic from "@anthropic-ai/sdk";
import { DynamoDBClient, GetItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import { GetQueueUrlCommand, SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BasicTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as Sentry from "@sentry/node";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { post, read } from "../support/clients.js";
import { keyed, oneWrite } from "../support/guard.js";
import { refuseWith, startWire } from "../support/wire.js";

/** Builds a client at an address, and gives one call of it. */
type Client = (url: string) => () => Promise<unknown>;

const aws = (endpoint: string) => ({ endpoint, maxAttempts: 1 });
const openai = (baseURL: string) => new OpenAI({ baseURL, apiKey: "local", maxRetries: 0 });
const anthropic = (baseURL: string) => new Anthropic({ baseURL, apiKey: "local", maxRetries: 0 });
const using =
  <T>(build: (url: string) => T, call: (client: T) => Promise<unknown>): Client =>
  (url) => {
    const client = build(url);
    return () => call(client);
  };
const dynamo = (url: string) => new DynamoDBClient(aws(url));
const sqs = (url: string) => new SQSClient({ ...aws(url), useQueueUrlAsEndpoint: false });
const asked = { model: "m", input: "hi" };
const message = { model: "m", max_tokens: 9, messages: [] };

const reads: Record<string, Client> = {
  Sentry: using(
    (url) =>
      Sentry.init({
        dsn: `${url.replace("//", "//k@")}/1`,
        defaultIntegrations: false,
        skipOpenTelemetrySetup: true,
      }),
    () => (Sentry.captureException(new Error("No.")), Sentry.close()),
  ),
  OTLP: using(
    (url) =>
      new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new OTLPTraceExporter({ url }))] }),
    (tracing) => (tracing.getTracer("t").startSpan("s").end(), tracing.forceFlush()),
  ),
  GetItem: using(dynamo, (client) => client.send(new GetItemCommand({ TableName: "t", Key: {} }))),
  GetQueueUrl: using(sqs, (client) => client.send(new GetQueueUrlCommand({ QueueName: "q" }))),
  "OpenAI chat": using(openai, (client) => client.chat.completions.create(message)),
  "OpenAI responses": using(openai, (client) => client.responses.create(asked)),
  "OpenAI embeddings": using(openai, (client) => client.embeddings.create(asked)),
  "Anthropic messages": using(anthropic, (client) => client.messages.create(message)),
};

const writes: Record<string, Client> = {
  PutItem: using(dynamo, (client) => client.send(new PutItemCommand({ TableName: "t", Item: {} }))),
  SendMessage: using(sqs, (client) =>
    client.send(new SendMessageCommand({ QueueUrl: "q", MessageBody: "m" })),
  ),
  "an OpenAI conversation": using(openai, (client) =>
    client.responses.create({ ...asked, conversation: "c" }),
  ),
  "a hosted MCP tool": using(openai, (client) =>
    client.responses.create({ ...asked, tools: [{ type: "mcp", server_label: "crm" }] }),
  ),
  "an Anthropic batch": using(anthropic, (client) => client.messages.batches.create({ requests: [] })),
};

describe.each([
  ["enforce", "before"],
  ["enforce", "after"],
  ["observe", "before"],
  ["observe", "after"],
] as const)("in %s mode, with a client built %s the guard", (mode, built) => {
  /** The client's call gets a 500, and then the tool makes its own write. */
  async function traced(client: Client) {
    const [side, shop] = [await startWire(), await startWire()];
    side.always(refuseWith(500));
    const early = built === "before" ? client(side.url) : undefined;
    const tool = async () => {
      await (early ?? client(side.url))().catch(() => {});
      return post(shop.url, {}).then(read);
    };
    const write = oneWrite(tool, { ...keyed(shop.url), mode });
    await write.call();
    expect([side.seen.length, shop.records.length]).toEqual([1, 1]);
    return [(await write.requests()).length, await write.status()];
  }

  test.each(Object.entries(reads))("%s is no write", async (_name, client) => {
    expect(await traced(client)).toEqual([1, "success"]);
  });

  test.each(Object.entries(writes))("%s is a write", async (_name, client) => {
    expect(await traced(client)).toEqual([2, "unknown"]);
  });
});
