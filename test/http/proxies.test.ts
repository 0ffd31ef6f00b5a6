import http from "node:http";
import https from "node:https";
import net from "node:net";
import axios from "axios";
import { HttpsProxyAgent } from "https-proxy-agent";
import { ProxyAgent } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { answerTo, overHttp, post, read } from "./support/clients.js";
import { keyed, oneWrite, UUID } from "./support/guard.js";
import { makeCertificate, pool } from "./support/load.js";
import { drop, listen, startWire } from "./support/wire.js";

// The proxy takes every tunnel to the stand-in, so this name is never looked up.
const SERVICE = "https://billing.test";
const tls = makeCertificate();
const trusting = { ca: tls.cert, checkServerIdentity: () => undefined };

/** The agent gives its own options to the proxy's connection, so the service's certificate is trusted here. */
function agentFor(proxy: string) {
  const agent = pool(new HttpsProxyAgent(proxy));
  const connect = agent.connect.bind(agent);
  agent.connect = (request, options) => connect(request, { ...options, ...trusting });
  return agent;
}

const ways: Record<string, (proxy: string, url: string) => Promise<unknown>> = {
  ...Object.fromEntries(
    Object.entries(overHttp).map(([name, send]) => [
      `${name} with a proxy agent`,
      (proxy: string, url: string) => send(url, "VPN", { agent: agentFor(proxy) }),
    ]),
  ),
  "axios behind HTTPS_PROXY": async (proxy, url) => {
    for (const name of ["HTTPS_PROXY", "https_proxy"]) vi.stubEnv(name, proxy);
    for (const name of ["NO_PROXY", "no_proxy", "npm_config_https_proxy", "npm_config_proxy"])
      vi.stubEnv(name, "");
    onTestFinished(() => void vi.unstubAllEnvs());
    return (await axios.post(url, {}, { httpsAgent: pool(new https.Agent(trusting)) })).data;
  },
  "fetch with undici's ProxyAgent": (proxy, url) =>
    post(url, {}, { dispatcher: pool(new ProxyAgent({ uri: proxy, requestTls: trusting })) } as never).then(
      read,
    ),
  "a CONNECT by hand": async (proxy, url) => {
    const tunnel = http.request(proxy, { method: "CONNECT", path: new URL(url).host }).end();
    const socket = await new Promise<net.Socket>((resolve) =>
      tunnel.on("connect", (_answer, own) => resolve(own)),
    );
    const agent = pool(new https.Agent({ ...trusting, socket }));
    return answerTo(https.request(url, { method: "POST", agent }).end("{}"));
  },
};

test.each(
  Object.entries(ways).flatMap(([name, send]) =>
    [SERVICE, `${SERVICE}:8443`].map((url) => [name, url, send] as const),
  ),
)("%s, to %s: a lost answer is resent under its key", async (_name, url, send) => {
  const [wire, proxy] = [await startWire({ tls }), await listen(() => {})];
  proxy.server.on("connect", (_request, client: net.Socket) => {
    const service = net.connect(wire.port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client.pipe(service).pipe(client);
    for (const end of [client, service]) pool(end).on("error", () => {});
  });
  wire.next(drop);
  const write = oneWrite(() => send(proxy.url, url), keyed(url));
  await write.call();
  await write.call();
  expect(wire.keys()).toEqual([expect.stringMatching(UUID), wire.keys()[0]]);
  expect([wire.records.length, await write.safety()]).toEqual([1, "safe"]);
});

test("a request that names the whole URL to a forward proxy, as older axios does for https, has a key", async () => {
  const proxy = await startWire();
  const send = () =>
    answerTo(http.request(proxy.url, { method: "POST", path: `${SERVICE}/refunds` }).end("{}"));
  await oneWrite(send, keyed(SERVICE)).call();
  expect(proxy.seen).toMatchObject([{ path: `${SERVICE}/refunds`, key: expect.stringMatching(UUID) }]);
});
