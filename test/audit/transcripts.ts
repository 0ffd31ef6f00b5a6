import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Report } from "onceward";
import { type CliOptions, runCli, tempDir } from "../support/cli.js";

export const user = (content = "Open a ticket.") => ({ role: "user", content });

export const toolCall = (args: unknown = { title: "VPN" }, id = "c", name = "create_ticket") => ({
  id,
  type: "function",
  function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
});

export const asks = (...calls: unknown[]) => ({ role: "assistant", content: null, tool_calls: calls });

export const answer = (content: unknown = "Opened.", id = "c") => ({
  role: "tool",
  tool_call_id: id,
  content,
});

/** A call and its answer. */
export const exchange = (content?: unknown, args?: unknown, name?: string) => [
  asks(toolCall(args, "c", name)),
  answer(content),
];

export const ONCE = [user(), ...exchange()];
export const TWICE = [user(), ...exchange(), ...exchange()];

export const jsonLines = (...values: unknown[]) =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** A directory that holds these files, and goes when the test ends. */
export function saved(files: Record<string, string | Uint8Array>): string {
  const directory = tempDir();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return directory;
}

export async function audit(args: string[], options: CliOptions) {
  const writes = args.includes("--writes") ? [] : ["--writes", "create_*"];
  const result = await runCli(["audit", "--json", ...writes, ...args], options);
  return { ...result, reports: (result.stdout ? result.json().reports : []) as Report[] };
}

/** Audits the conversations in one go, and gives each one's report under its name. */
export async function auditEach<Name extends string>(
  conversations: Record<Name, unknown>,
  args: string[] = [],
) {
  const input = jsonLines(...Object.entries(conversations).map(([id, messages]) => ({ id, messages })));
  const { reports } = await audit(args, { input });
  return Object.fromEntries(reports.map((report) => [report.run.id, report])) as Record<Name, Report>;
}

export function mapValues<Value, Result>(object: Record<string, Value>, change: (value: Value) => Result) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** How the attempts of each write ended, such as `["failed success", "unknown"]`. */
export function writesOf(report: Report): string[] {
  const writes = report.operations.filter(({ kind }) => kind === "write");
  return writes.map(({ attempts }) => attempts.map(({ status }) => status).join(" "));
}

export const categoriesOf = (report: Report) => report.findings.map(({ category }) => category);
