import type { Provider } from "../providers/provider.js";
import { setFormField, setJsonField } from "./body-field.js";
import { requestDigest, readBody, type Body, type BodyReading } from "./digest.js";
import type { Content, Target } from "./watcher.js";

/** A write request, from whichever client. */
export interface Outgoing {
  target: Target;
  provider: Provider | undefined;
  /** `name` is in lower case. */
  header(name: string): string | undefined;
}

/** What the journal is told of a request, and how to put a key in its body. */
export interface RequestContent {
  content: Content;
  bodyWith?: ((key: string) => string) | undefined;
}

const USUAL_HEADERS = ["idempotency-key", "x-idempotency-key", "paypal-request-id"];

export function describeBody(request: Outgoing, body: Body): RequestContent {
  const name = request.provider?.bodyField;
  const reading = readBody(body, name);
  const content = describeDigest(request, requestDigest(request.target, reading), reading);
  if (body.partial) content.partial = true;
  if (name === undefined || content.unkeyable) return { content };
  const set = reading.kind === "json" ? setJsonField : setFormField;
  return { content, bodyWith: (key) => set(body.data.toString(), name, key) };
}

/** A body that was not held, and that we did not see enough of. */
export function describeUnread(request: Outgoing): RequestContent {
  return describeBody(request, { data: "", type: undefined, partial: true });
}

export function describeDigest(request: Outgoing, digest: string, reading?: BodyReading): Content {
  const { provider, target } = request;
  if (!provider) return { digest, key: usualKey(request) };

  const inHeader = provider.header === undefined ? undefined : request.header(provider.header.toLowerCase());
  const key = reading?.field || inHeader || undefined;
  const inBody = provider.bodyField !== undefined;
  return {
    digest,
    key,
    replaceable: key !== undefined && (inBody || provider.throwawayKey?.test(key) === true),
    unkeyable: (inBody && !reading?.hasFields) || (provider.postOnly && target.method !== "POST"),
  };
}

function usualKey(request: Outgoing): string | undefined {
  for (const name of USUAL_HEADERS) {
    const key = request.header(name);
    if (key) return key;
  }
  return undefined;
}
