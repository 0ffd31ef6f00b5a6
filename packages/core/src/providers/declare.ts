import { z } from "zod";
import { check } from "../base/check.js";
import { type BaseUrl, endpoints } from "./endpoints.js";
import { matchProvider, type Provider, PROVIDER, type Reply } from "./provider.js";

export interface ProviderOptions {
  /** A URL, matched by origin and whole path segments, or a test of the request's URL. */
  baseUrl: BaseUrl;
  /** The header that carries the key. Default: `Idempotency-Key`, unless `bodyField` is given. */
  header?: string | undefined;
  /** The top-level field of a JSON or form body that carries the key. */
  bodyField?: string | undefined;
  /** Only these paths honour keys. `*` stands for one segment, `**` for any number. Default: all. */
  paths?: readonly string[] | undefined;
  /** How long the service remembers a key. Default: one hour. */
  retentionMs?: number | undefined;
  /** A header that marks a stored answer, unless its value is `false`, `0` or `miss`. */
  replayHeader?: string | undefined;
}

export interface PresetOptions {
  /** Where the service is, if not at its public address: a proxy, or a stand-in for tests. */
  baseUrl?: BaseUrl | undefined;
}

/** What a preset knows of its service, beyond what a user can declare. */
interface Declaration extends ProviderOptions {
  postOnly?: boolean;
  throwawayKey?: RegExp;
  /** Further endpoints, which keep their keys for another length of time. */
  others?: readonly { paths: readonly string[]; retentionMs: number }[];
  /** Further answers that are about the key. */
  undecided?: (status: number, body: string) => boolean;
}

export const HOUR = 3_600_000;

const BASE_URL = 'expected an http(s) URL with no query, such as "https://api.example.com/v1", or a function';
const baseUrl = z.custom<BaseUrl>(
  (value) =>
    typeof value === "function" ||
    (typeof value === "string" && /^https?:\/\/[^*?#]+$/i.test(value) && URL.canParse(value)),
  BASE_URL,
);
const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'expected a header name, such as "Idempotency-Key"');
const path = z
  .string()
  .regex(/^(\/(\*\*?|[^*/:?#{][^*/?#]*)?)+$/, 'expected a path such as "/orders" or "/orders/*/refunds"');

const presetSchema = z.strictObject({ baseUrl: baseUrl.optional() });
const providerSchema = z.strictObject({
  baseUrl,
  header: headerName.optional(),
  bodyField: z.string().min(1).optional(),
  paths: z.array(path).min(1).optional(),
  retentionMs: z.union([z.number().positive(), z.literal(Infinity)]).optional(),
  replayHeader: headerName.optional(),
});

/** Declares endpoints that honour a key: sent the same key twice, they act once. */
export function provider(options: ProviderOptions): Provider {
  return build(check(providerSchema, options, "provider()"));
}

export function preset(name: string, options: PresetOptions | undefined, service: Declaration): Provider {
  const given = check(presetSchema, options ?? {}, `${name}()`);
  return build({ postOnly: true, ...service, baseUrl: given.baseUrl ?? service.baseUrl });
}

function build({ others = [], ...declared }: Declaration): Provider {
  const { bodyField, replayHeader, undecided } = declared;
  const matches = endpoints(declared.baseUrl, declared.paths);
  const parts = others.map((other) => build({ ...declared, ...other }));
  const built: Provider = Object.freeze({
    [PROVIDER]: true as const,
    header: declared.header ?? (bodyField === undefined ? "Idempotency-Key" : undefined),
    bodyField,
    retentionMs: Math.min(declared.retentionMs ?? HOUR, Number.MAX_SAFE_INTEGER),
    postOnly: declared.postOnly ?? false,
    throwawayKey: declared.throwawayKey,
    at: (url: URL): Provider | undefined => (matches(url) ? built : matchProvider(parts, url)),
    isReplay(reply: Reply): boolean {
      const mark = replayHeader === undefined ? undefined : reply.header(replayHeader);
      return mark !== undefined && !/^(false|0|miss|\?0)$/i.test(mark);
    },
    isUndecided: (reply: Reply, body: string): boolean =>
      undecided?.(reply.status, body) === true || speaksOfKey(reply, body),
  });
  return built;
}

const KEY =
  /idempoten|key.{0,24}(mismatch|re-?used|in.use|(was|been|already).used)|(re-?used?|same).{0,12}key/i;
const ANOTHER_PAYLOAD =
  /(payload|body|request|fingerprint).?mismatch|(different|another|mismatched).(request.)?(payload|body|param)|"mismatch"/i;
const BUSY = /in.?progress|in.?flight|outstanding|concurrent|(being|still).process/i;

// The IETF draft answers 409 for a key in use and 422 for a key with another payload, but both statuses are
// also everyday rejections. The draft has the service explain itself in the body or a Link, so we go by that.
// Doubt counts as undecided: a mistaken rejection earns a new key, and with it a duplicate.
function speaksOfKey(reply: Reply, body: string): boolean {
  if (KEY.test(body) || ANOTHER_PAYLOAD.test(body) || KEY.test(reply.header("link") ?? "")) return true;
  if (reply.status !== 409) return false;
  return body.trim() === "" || BUSY.test(body) || reply.header("retry-after") !== undefined;
}
