import { isPlainObject } from "../../base/values.js";
import type { Fields, SeenRequest } from "./seen.js";

/** Paths that only a model has: OpenAI's chat, Gemini's and Vertex's, Bedrock's, and the AI SDK's gateway. */
const MODEL_PATHS = [
  /\/chat\/completions$/,
  /:((stream)?GenerateContent|embedContent|batchEmbedContents|countTokens)$/i,
  /\/publishers\/[^/]+\/models\/[^/]+:(predict|rawPredict|streamRawPredict)$/,
  /\/model\/[^/]+\/(converse|converse-stream|invoke-with-response-stream|count-tokens)$/,
  /\/ai\/(language|embedding)-model$/,
  /\/deployments\/[^/]+\/(completions|embeddings)$/,
  /\/v1\/audio\/(transcriptions|translations)$/,
];

/** Paths that others use too: `/v1/messages` also sends an SMS, and `/embeddings` also stores a vector. */
const SHARED_PATHS =
  /\/(responses(\/(input_tokens|compact))?|messages(\/count_tokens)?|completions|embeddings|moderations|images\/generations|audio\/speech|(api|v\d)\/(chat|embed)|api\/generate|rerank|model\/[^/]+\/invoke)$/;
const MODEL_HOSTS = /^(api\.(openai|anthropic|cohere)\.com|bedrock-runtime\.[\w-]+\.amazonaws\.com)$/;
const PROMPTS = ["messages", "input", "prompt", "texts", "documents"];

/** A call under a record of the service's own adds to that record. */
const UNDER_RECORD = /\/(conversations|threads|chats|sessions|collections|indexes)\/[^/]+\//;

/** Fields by which a call joins a stored conversation, stays as a job, or reaches tools that act. */
const LASTING = /^(id|(conversation|chat|thread)(_id|Id)?|background|mcp_servers)$/;

/** A call of a model, on any host, that leaves nothing behind but its answer. */
export function isModelCall(request: SeenRequest): boolean {
  const { path } = request;
  if (!request.isPost || request.bodyToCome) return false;
  const isCall =
    MODEL_PATHS.some((known) => known.test(path)) || (SHARED_PATHS.test(path) && asksModel(request));
  return isCall && !UNDER_RECORD.test(path) && !keepsOrActs(request.fields);
}

function asksModel(request: SeenRequest): boolean {
  if (MODEL_HOSTS.test(request.host) || request.header("anthropic-version")) return true;
  if (/\/bedrock\/aws4_request/.test(request.header("authorization"))) return true;
  const { fields } = request;
  return typeof fields.model === "string" && PROMPTS.some((name) => name in fields);
}

function keepsOrActs(fields: Fields): boolean {
  const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  if (Object.entries(fields).some(([name, value]) => LASTING.test(name) && isSet(value))) return true;
  return (
    namesContainer(fields.container) || (Array.isArray(fields.tools) && fields.tools.some(isHostedActor))
  );
}

/** A tool that the provider runs, and that can change what outlives the call. */
function isHostedActor(tool: unknown): boolean {
  if (!isPlainObject(tool)) return false;
  const { type, id, mcpServers, mcp_servers, container, environment } = tool;
  const isMcp = [type, id].some((name) => typeof name === "string" && /(^|\.)mcp/.test(name));
  return (
    isMcp ||
    Boolean(mcpServers ?? mcp_servers) ||
    namesContainer(container) ||
    (type === "shell" && namesContainer(environment))
  );
}

function namesContainer(container: unknown): boolean {
  return isPlainObject(container)
    ? Boolean(container.id ?? container.container_id)
    : typeof container === "string";
}

const SEARCHES: ReadonlyMap<string, RegExp> = new Map([
  ["api.tavily.com", /^\/(search|extract)$/],
  ["api.exa.ai", /^\/(search|contents|findSimilar|answer)$/],
  ["google.serper.dev", /^\//],
]);

/** The search services that agents give their models. */
export function isWebSearch({ isPost, host, path }: SeenRequest): boolean {
  return isPost && SEARCHES.get(host)?.test(path) === true;
}
