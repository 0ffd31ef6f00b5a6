import https from "node:https";
import { createRequire } from "node:module";
import { randomUUID } from "node:crypto";
import { currentOperation } from "onceward";
import * as presets from "onceward/providers";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { stripeAt } from "../http/support/clients.js";
import { oneWrite } from "../http/support/guard.js";
import { makeCertificate } from "../http/support/load.js";
import { drop, json, type Seen, startWire } from "../http/support/wire.js";

const require = createRequire(import.meta.url);
let tls: ReturnType<typeof makeCertificate>;

beforeAll(() => {
  tls = makeCertificate();
  for (const name of Object.keys(process.env).filter((each) => /_proxy$/i.test(each)))
    vi.stubEnv(name, undefined);
  vi.stubEnv("AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED", "true");
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  // Mollie's SDK trusts its own list of authorities alone.
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  return () => void vi.unstubAllEnvs();
});

/** For an SDK whose address cannot be set: whatever it asks for, it is connected to `url`. */
function agentTo(url: string) {
  const createConnection = () =>
    require("node:tls").connect({ host: "127.0.0.1", port: Number(new URL(url).port), ca: tls.cert });
  const agent = Object.assign(new https.Agent(), { createConnection });
  onTestFinished(() => agent.destroy());
  return agent;
}

const header = (name: string) => (seen: Seen) => seen.headers[name]?.toString();
const field = (name: string) => (seen: Seen) => JSON.parse(seen.body.toString())[name];
const credentials = { accessKeyId: "dummy", secretAccessKey: "dummy" };
const amountMoney = { amount: 100n, currency: "USD" as const };

interface Sdk {
  preset: typeof presets.stripe;
  /** The SDK asks for the service's public address, so the preset is used as it comes. */
  public?: boolean;
  keyOf?: (seen: Seen) => string | undefined;
  /** Gives the write. */
  connect(url: string): () => Promise<unknown>;
}

const squareAt = (baseUrl: string) => new (require("square").SquareClient)({ token: "x", baseUrl });
const adyenAt = (url: string, make) => {
  const adyen = require("@adyen/api-library");
  const api = make(adyen, new adyen.Client({ apiKey: "x", environment: "TEST" }));
  return Object.assign(api, { baseUrl: url + new URL(api.baseUrl).pathname });
};

const SDKS: Record<string, Sdk> = {
  "stripe v2": {
    preset: presets.stripe,
    connect: (url) => () => stripeAt(url).v2.core.accounts.create({ display_name: "A" }),
  },
  "stripe files": {
    preset: presets.stripe,
    public: true,
    connect(url) {
      const client = new (require("stripe"))("sk_test_x", { httpAgent: agentTo(url), telemetry: false });
      const file = { data: Buffer.from("receipt"), name: "a.pdf", type: "application/pdf" };
      return () => client.files.create({ purpose: "dispute_evidence", file });
    },
  },
  paypal: {
    preset: presets.paypal,
    public: true,
    keyOf: header("paypal-request-id"),
    connect(url) {
      const { Client, PaymentsController } = require("@paypal/paypal-server-sdk");
      const oAuthToken = { accessToken: "x", tokenType: "Bearer", expiry: 2n ** 40n };
      const client = new Client({
        clientCredentialsAuthCredentials: { oAuthClientId: "x", oAuthClientSecret: "x", oAuthToken },
        httpClientOptions: { httpsAgent: agentTo(url) },
      });
      return () => new PaymentsController(client).refundCapturedPayment({ captureId: "2GG" });
    },
  },
  square: {
    preset: presets.square,
    keyOf: field("idempotency_key"),
    connect(url) {
      const { payments } = squareAt(url);
      return () => payments.create({ idempotencyKey: randomUUID(), sourceId: "s", amountMoney });
    },
  },
  "square PUT": {
    preset: presets.square,
    keyOf: field("idempotency_key"),
    connect(url) {
      const { payments } = squareAt(url);
      return () =>
        payments.update({ paymentId: "P1", idempotencyKey: randomUUID(), payment: { amountMoney } });
    },
  },
  adyen: {
    preset: presets.adyen,
    connect(url) {
      const api = adyenAt(url, (adyen, client) => new adyen.CheckoutAPI(client).ModificationsApi);
      return () => api.refundCapturedPayment("PSP1", { merchantAccount: "m" });
    },
  },
  "adyen transfers": {
    preset: presets.adyen,
    connect(url) {
      const api = adyenAt(url, (adyen, client) => new adyen.TransfersAPI(client).TransfersApi);
      return () => api.transferFunds({ category: "bank" });
    },
  },
  mollie: {
    preset: presets.mollie,
    connect(url) {
      const { payments } = require("@mollie/api-client").createMollieClient({
        apiKey: "test_x",
        apiEndpoint: `${url}/v2/`,
      });
      return () => payments.create({ amount: { value: "1.00", currency: "EUR" }, description: "A" });
    },
  },
  zendesk: {
    preset: presets.zendesk,
    connect(url) {
      const { tickets } = require("node-zendesk").createClient({
        username: "a",
        token: "b",
        endpointUri: `${url}/api/v2`,
      });
      return () => tickets.create({ ticket: { subject: "VPN" } });
    },
  },
  checkoutCom: {
    preset: presets.checkoutCom,
    keyOf: header("cko-idempotency-key"),
    connect(host) {
      const { payments } = new (require("checkout-sdk-node").Checkout)("sk_sbox_x", { host });
      return () => payments.refund("pay_1", { amount: 100 });
    },
  },
  modernTreasury: {
    preset: presets.modernTreasury,
    connect(baseURL) {
      const client = new (require("modern-treasury").ModernTreasury)({
        apiKey: "x",
        organizationID: "o",
        baseURL,
        maxRetries: 0,
      });
      return () => client.paymentOrders.create({ amount: 100, type: "ach" });
    },
  },
  plaid: {
    preset: presets.plaid,
    keyOf: field("idempotency_key"),
    connect(basePath) {
      const { PlaidApi, Configuration } = require("plaid");
      return () =>
        new PlaidApi(new Configuration({ basePath })).transferAuthorizationCreate({ amount: "1.00" });
    },
  },
  knock: {
    preset: presets.knock,
    connect(baseURL) {
      const client = new (require("@knocklabs/node").Knock)({ apiKey: "x", baseURL, maxRetries: 0 });
      return () => client.workflows.trigger("welcome", { recipients: ["u1"] });
    },
  },
  courier: {
    preset: presets.courier,
    connect(baseURL) {
      const client = new (require("@trycourier/courier").Courier)({ apiKey: "x", baseURL, maxRetries: 0 });
      return () => client.send.message({ message: { to: { user_id: "u1" }, template: "t" } });
    },
  },
  "DynamoDB, retried by its SDK": {
    preset: presets.aws,
    keyOf: field("ClientRequestToken"),
    connect(endpoint) {
      const client = new (require("@aws-sdk/client-dynamodb").DynamoDB)({
        endpoint,
        region: "us-east-1",
        credentials,
      });
      return () => client.transactWriteItems({ TransactItems: [] });
    },
  },
  "SQS, with the operation's key": {
    preset: presets.aws,
    keyOf: field("MessageDeduplicationId"),
    connect(endpoint) {
      const client = new (require("@aws-sdk/client-sqs").SQS)({
        endpoint,
        region: "us-east-1",
        credentials,
        maxAttempts: 1,
        md5: false,
      });
      const message = { QueueUrl: `${endpoint}/1/q.fifo`, MessageBody: "A", MessageGroupId: "g" };
      return () => client.sendMessage({ ...message, MessageDeduplicationId: currentOperation()!.key });
    },
  },
};

test.each(Object.entries(SDKS))(
  "%s: a lost answer and a retry make one record",
  async (_name, sdk) => {
    const wire = await startWire({ keyOf: sdk.keyOf, tls });
    wire.next(drop);
    wire.always((response, commit) => json(response, 200, { resource: "payment", _links: {}, ...commit() }));
    const providers = [sdk.preset(sdk.public ? {} : { baseUrl: wire.url })];
    const write = oneWrite(() => send(), { effects: "http", providers });
    // After the guard, since some of these clients capture fetch.
    const send = sdk.connect(wire.url);
    await write.call();
    expect(await write.call()).not.toBeInstanceOf(Error);
    expect([wire.seen.length, wire.records.length, await write.safety()]).toEqual([2, 1, "safe"]);
    expect(await write.findings()).toEqual(["duplicate_prevented"]);
  },
  60_000,
);

test("gocardless: the conflict that a resend gets leads its SDK to the record", async () => {
  const wire = await startWire({ tls });
  wire.next(drop, (response, commit) => {
    const errors = [
      { reason: "idempotent_creation_conflict", links: { conflicting_resource_id: commit().id } },
    ];
    json(response, 409, { error: { type: "invalid_state", code: 409, message: "Conflict", errors } });
  });
  wire.always((response, _commit, { path }) =>
    json(response, 200, { payments: { id: path.split("/").at(-1) } }),
  );
  const { GoCardlessClient } = await import("gocardless-nodejs");
  const client = new GoCardlessClient("x", undefined, { proxy: { https: agentTo(wire.url) } });
  const write = oneWrite(() => client.payments.create({ amount: "100" } as never), {
    effects: "http",
    providers: [presets.gocardless()],
  });
  await write.call();
  expect(await write.call()).toMatchObject({ id: "rec_1" });
  expect([wire.records.length, await write.status(), await write.safety()]).toEqual([1, "success", "safe"]);
}, 60_000);
