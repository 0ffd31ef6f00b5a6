import type { FindingView, OperationView, ReportView } from "../shared.js";

/** Made at the first search, and once. */
const texts = new WeakMap<object, string>();

/** The items that hold every word of the query. */
export function search<Item extends object>(
  items: readonly Item[],
  query: string | undefined,
  partsOf: (item: Item) => (string | undefined)[],
): readonly Item[] {
  const words = folded(query ?? "")
    .split(/\s+/)
    .filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = texts.get(item) ?? spellings(folded(partsOf(item).join("\n")));
    texts.set(item, text);
    return words.every((word) => text.includes(word));
  });
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}

/** Values are shown as JSON. People look for that, for the text without JSON's escapes, and for JSON as it is logged. */
function spellings(text: string): string {
  const unescaped = text.replace(/\\(["\\])/g, "$1");
  const compact = text.replaceAll('": ', '":').replace(/\n +|\n(?=[\]}])/g, "");
  return [...new Set([text, unescaped, compact])].join("\n");
}

export function operationParts(operation: OperationView, findings: FindingView[]): (string | undefined)[] {
  const { tool, status, key, identity, settled, attempts } = operation;
  const details = attempts.flatMap(({ status, args, values, requests }) => [
    status,
    args,
    ...values.map(([, text]) => text),
    ...requests.flatMap(({ method, url, answer, key, requestId }) => [method, url, answer, key, requestId]),
  ]);
  return [tool, status, key, identity, settled, ...details, ...findings.flatMap(findingParts)];
}

export function reportParts({ label, facts, findings, operations }: ReportView): (string | undefined)[] {
  return [
    label,
    ...facts.map(([, value]) => value),
    ...findings.flatMap(findingParts),
    ...operations.flatMap((operation) => operationParts(operation, [])),
  ];
}

function findingParts({ category, message }: FindingView): string[] {
  return [category, message];
}
