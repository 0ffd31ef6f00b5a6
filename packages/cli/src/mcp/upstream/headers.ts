import { ConfigError } from "#core";
import { at, isObject } from "#kit";
import { type Message, versionOf } from "../wire/message.js";

/** Shorter values, such as a version, would match text that is no secret. */
const SECRET_LENGTH = 8;

/** No error repeats any of the text, which is likely to hold a token. */
export function parseHeaders(given: string[]): Headers {
  const headers = new Headers();
  for (const [index, header] of given.entries()) {
    const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(header) ?? [];
    const filled = value.replace(/\$\{(\w+)\}/g, (_, variable: string) => {
      const found = process.env[variable];
      if (found) return found;
      throw new ConfigError(
        `A --header needs the variable ${variable}, which is not set. Put it in the host's "env".`,
      );
    });
    try {
      headers.append(name.trim(), filled);
    } catch {
      throw new ConfigError(
        `--header number ${index + 1} is not of the form 'Name: value', in ASCII on one line.`,
      );
    }
  }
  return headers;
}

/** For a server's complaint, which may quote the credentials that it rejects. */
export function withoutValues(text: string, headers: Headers): string {
  const words = [...headers.values()].flatMap((value) => value.split(/[\s;,]+/));
  return words
    .filter((word) => word.length >= SECRET_LENGTH)
    .reduce((masked, word) => masked.replaceAll(word, "[redacted]"), text);
}

/** Since protocol 2026-07-28, a request repeats parts of its body in headers, and a server checks that they agree. */
export function mirroredHeaders(
  message: Message,
  inputSchemaOf: (tool: string) => unknown,
): [string, string][] {
  const version = versionOf(message);
  if (version === undefined) return [];
  const { method, params } = message;
  const name = at(params, "name") ?? at(params, "uri") ?? at(params, "taskId");
  const marked =
    method === "tools/call" ? markedArguments(inputSchemaOf(String(name)), at(params, "arguments")) : [];
  const all = [
    ["mcp-protocol-version", version],
    ["mcp-method", method],
    ["mcp-name", name],
    ...marked,
  ] as const;
  return all.flatMap(([header, value]) =>
    typeof value === "string" || typeof value === "number" || typeof value === "boolean"
      ? [[header, encoded(`${value}`)]]
      : [],
  );
}

function markedArguments(schema: unknown, value: unknown): (readonly [string, unknown])[] {
  const [header, properties] = [at(schema, "x-mcp-header"), at(schema, "properties")];
  if (typeof header === "string") return [[`mcp-param-${header}`, value]];
  if (!isObject(properties)) return [];
  return Object.entries(properties).flatMap(([name, inner]) => markedArguments(inner, at(value, name)));
}

function encoded(value: string): string {
  const isPlain = /^[\t -~]+$/.test(value) && value === value.trim() && !/^=\?base64\?.*\?=$/.test(value);
  return isPlain ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}
