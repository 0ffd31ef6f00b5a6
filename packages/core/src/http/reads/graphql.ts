import { parse } from "@0no-co/graphql.web";
import { isPlainObject } from "../../base/values.js";
import type { SeenRequest } from "./seen.js";

// A body with any other field only holds a query, as one that saves a search does.
const FIELDS: ReadonlySet<string> = new Set(["query", "operationName", "variables", "extensions"]);

/** The parser takes its own types from the `graphql` package, which need not be installed. */
interface Definition {
  kind: string;
  name?: { value: string } | undefined;
  operation?: string;
}

/** A query, or a batch of nothing else. A persisted operation comes without its text, and may be a mutation. */
export function isGraphqlQuery(request: SeenRequest): boolean {
  const { body } = request;
  if (!request.isPost || !body || request.query.has("query")) return false;
  if (/^application\/graphql\s*(;|$)/i.test(request.header("content-type"))) return onlyQueries(body);
  if (!body.includes('"query"')) return false;
  const batch = [request.json].flat();
  return batch.length > 0 && batch.every(isQuery);
}

function isQuery(entry: unknown): boolean {
  if (!isPlainObject(entry) || typeof entry.query !== "string") return false;
  return (
    Object.keys(entry).every((name) => FIELDS.has(name)) && onlyQueries(entry.query, entry.operationName)
  );
}

/** Of the operations that the service may choose to run. */
function onlyQueries(document: string, chosen?: unknown): boolean {
  try {
    const definitions: readonly Definition[] = parse(document, { noLocation: true }).definitions;
    const operations = definitions
      .filter(({ kind }) => kind === "OperationDefinition")
      .filter(({ name }) => !chosen || name?.value === chosen);
    return operations.length > 0 && operations.every(({ operation }) => operation === "query");
  } catch {
    return false;
  }
}
