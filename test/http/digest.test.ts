import { provider } from "onceward/providers";
import { expect, onTestFinished, test, vi } from "vitest";
import { oneWrite } from "./support/guard.js";

// Keys are made from these digests. If one changes, a retry across an upgrade makes a duplicate.
// Each was computed with sha256sum from the text that docs/reference/keys.md specifies.
const JSON_BODY = "3c6e6a78175caa07d5a99162d9515387d38312dda6b2d90b71272e1d41465f21";
const FORM = "55330a6bf0a05314ac598fc7c4a02966c4e6a9356c0c92725a81f6a31b08e11d";
const BYTES = "aa5f651b0673be67362a22e6f46ae7f7da3bd2f5b5f89a21f0d995c6f4eef5a8";
const EMPTY = "8b54b709716709e378a7386260c63763799e18bc68f255bb41dd2f7e651ae4ab";
const MULTIPART = "66062f01f9224631408a8634e07ba8c80c7129b4aa4651571e9a341168b91496";
const MIB_OF_ZEROS = "df2b9cbf8e476d1efa9d3d3d36a9481a7768b58b4d356e3ed28da7f06f9a0cbe";

const ADDRESS = "https://API.example.com:443/v1/orders?dry=0#top";
const FORM_TYPE = "application/x-www-form-urlencoded";

/** No request leaves: the vectors need a fixed URL, so fetch is a stand-in. */
async function digestOf(body: RequestInit["body"], type?: string, bodyField?: string) {
  vi.stubGlobal(
    "fetch",
    async (_url: string, init: RequestInit) => new Response(await new Response(init.body).blob()),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  const headers: Record<string, string> = type ? { "Content-Type": type } : {};
  const providers = [provider({ baseUrl: "https://api.example.com", bodyField })];
  const send = async () => {
    await fetch(ADDRESS, { method: "POST", headers, body, duplex: "half" });
  };
  const write = oneWrite(send, { effects: "http", providers });
  await write.call();
  const { digest } = (await write.requests())[0]!;
  await write.guard.close();
  return digest;
}

const multipart = (boundary: string) =>
  [
    `--${boundary}\r\nContent-Disposition: form-data; name="title"\r\n\r\nVPN`,
    `--${boundary}\r\ncontent-type: text/plain\r\ncontent-disposition: form-data; filename="a.txt"; name="file"\r\n\r\nhello`,
    `--${boundary}--\r\n`,
  ].join("\r\n");

const formData = new FormData();
formData.append("title", "VPN");
formData.append("file", new Blob(["hello"], { type: "text/plain" }), "a.txt");

async function* zeros() {
  for (let piece = 0; piece < 3; piece++) yield Buffer.alloc(700_000);
}

test.each<[string, string, ...Parameters<typeof digestOf>]>([
  ["JSON", JSON_BODY, '{"a":[1,null],"id":12345678901234567890,"é":"x"}', "application/json"],
  [
    "JSON spelled otherwise",
    JSON_BODY,
    '{ "\\u00e9": "x", "id": 12345678901234567890, "a": [1.0, null] }',
    "application/vnd.api+json; v=1",
  ],
  [
    "JSON with the key's field",
    JSON_BODY,
    '{"a":[1,null],"k":"any","id":12345678901234567890,"é":"x"}',
    undefined,
    "k",
  ],
  ["a form", FORM, "a=x+y&a=1&b=%C3%A9", FORM_TYPE],
  ["a form spelled otherwise", FORM, new URLSearchParams("b=é&a=x%20y&a=1"), undefined],
  ["a form with the key's field", FORM, "a=x+y&k=any&a=1&b=%C3%A9", FORM_TYPE, "k"],
  ["text", BYTES, "hello", undefined],
  ["malformed JSON", BYTES, Buffer.from("hello"), "application/json"],
  ["no body", EMPTY, undefined, "application/json"],
  ["multipart", MULTIPART, multipart("one"), "multipart/form-data; boundary=one"],
  ["multipart with another boundary", MULTIPART, multipart("t w o"), 'multipart/form-data; boundary="t w o"'],
  ["FormData", MULTIPART, formData, undefined],
  ["a long stream", MIB_OF_ZEROS, zeros(), undefined],
])("the digest of %s never changes", async (_name, digest, ...request) => {
  expect(await digestOf(...request)).toBe(digest);
});

test.each<[string, string | Buffer, string | Buffer, string]>([
  ["long integers", '{"id":12345678901234567890}', '{"id":12345678901234567891}', "application/json"],
  ["null and absent", '{"a":null}', "{}", "application/json"],
  ["a field named __proto__", '{"__proto__":1}', '{"__proto__":2}', "application/json"],
  ["JSON that is not UTF-8", Buffer.from('"é"', "latin1"), Buffer.from('"è"', "latin1"), "application/json"],
  ["a form that is not UTF-8", "a=%E9", "a=%E8", FORM_TYPE],
  ["the order of a form's repeated field", "a=1&a=2", "a=2&a=1", FORM_TYPE],
])("bodies that differ in %s have different digests", async (_name, one, other, type) => {
  expect(await digestOf(one, type, "k")).not.toBe(await digestOf(other, type, "k"));
});
