import { below } from "../providers/endpoints.js";

const READ_METHODS: ReadonlySet<string> = new Set(["GET", "HEAD", "OPTIONS"]);

// On any host: a model behind an OpenAI-style gateway, and PayPal's access tokens.
const IGNORED_PATHS = /\/(chat\/completions|embeddings|v1\/oauth2\/token)$/;

// Hosts that also keep things (files, batches, datasets) are listed by path, so those stay writes.
const IGNORED_BY_HOST: ReadonlyMap<string, RegExp> = new Map([
  ["api.openai.com", /^\/v1\/(responses|completions|moderations|traces\/ingest)$/],
  ["api.anthropic.com", /^\/v1\/messages(\/count_tokens)?$/],
  [
    "generativelanguage.googleapis.com",
    /:(\w*generateContent|embedContent|batchEmbedContents|countTokens)$/i,
  ],
  ["api.cohere.com", /^\/v\d\/(chat|embed|rerank)$/],
  ["api.tavily.com", /^\/(search|extract)$/],
  ["api.exa.ai", /^\/(search|contents|findSimilar|answer)$/],
  ["google.serper.dev", /^\//],
  ["api.smith.langchain.com", /^(\/api\/v1)?\/runs(\/|$)|^\/otel\//],
  ["eu.api.smith.langchain.com", /^(\/api\/v1)?\/runs(\/|$)|^\/otel\//],
  ["cloud.langfuse.com", /^\/api\/public\/(ingestion$|otel\/)/],
  ["us.cloud.langfuse.com", /^\/api\/public\/(ingestion$|otel\/)/],
]);

/** Whether a request may change something. `method` is in capitals; `ignoreRequests` are URL prefixes. */
export function isWriteRequest(method: string, url: URL, given: unknown): boolean {
  const ignoreRequests = [given].flat().filter((entry) => typeof entry === "string");
  if (READ_METHODS.has(method)) return false;
  const path = url.pathname;
  if (IGNORED_BY_HOST.get(url.host)?.test(path)) return false;
  // Only a POST can be a query in disguise: a DELETE of `/embeddings` deletes something.
  if (method !== "POST") return true;
  return !IGNORED_PATHS.test(path) && !ignoreRequests.some((prefix) => isUnder(url, prefix));
}

// By whole segments, so that `/search` does not hide `/search-alerts`, nor one host another.
function isUnder(url: URL, prefix: string): boolean {
  if (!URL.canParse(prefix)) return false;
  const base = new URL(prefix);
  if (base.origin !== url.origin || below(url.pathname, base.pathname) === undefined) return false;
  return [...base.searchParams].every(([name, value]) => url.searchParams.get(name) === value);
}
