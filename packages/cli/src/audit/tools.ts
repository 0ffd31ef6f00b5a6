// Which tools are writes: the user's globs, and a suggestion for them.
import wildcardMatch from "wildcard-match";
import { clip, paint, plural, printable, shellQuote, table } from "../output.js";
import type { Call } from "./calls.js";

/** Names come from models, which can invent a new one for every call. */
const MAX_TOOLS = 2000;
const TOOLS_SHOWN = 60;

const READ_VERBS = wordSet(
  "get list search find read fetch query lookup look retrieve view show describe check count calculate " +
    "compute think browse inspect preview validate verify estimate summarize summarise grep ls",
);
const WRITE_VERBS = wordSet(
  "add append apply approve archive assign book buy cancel charge close commit create delete deploy edit " +
    "exchange execute forward insert invite issue mark merge modify move notify open patch pay place post " +
    "publish push put refund remove rename reply reserve reset return run save schedule send set submit " +
    "transfer update upload upsert write",
);

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

/** `*` is any text and `?` any one character; the rest stands for itself. */
export function matcherOf(glob: string): (tool: string) => boolean {
  return wildcardMatch(glob, { separator: false, flags: "s" });
}

/** The first verb in the name decides: `get_refund` reads, and `create_search` writes. */
function guess(tool: string): "read" | "write" | "unclear" {
  const words = tool
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
  const verb = words.find((word) => READ_VERBS.has(word) || WRITE_VERBS.has(word));
  return verb === undefined ? "unclear" : READ_VERBS.has(verb) ? "read" : "write";
}

/** Counts the calls of each tool. */
export class ToolCounts {
  readonly #calls = new Map<string, number>();

  add({ tool, inherited }: Call): void {
    if (inherited) return;
    const calls = this.#calls.get(tool) ?? 0;
    if (calls > 0 || this.#calls.size < MAX_TOOLS) this.#calls.set(tool, calls + 1);
  }

  /** Most called first. */
  list(): { name: string; calls: number; guess: ReturnType<typeof guess> }[] {
    const tools = [...this.#calls].map(([name, calls]) => ({ name, calls, guess: guess(name) }));
    return tools.sort((a, b) => b.calls - a.calls || (a.name < b.name ? -1 : 1));
  }

  /** As in a guard, a tool is a write unless something says that it only reads. */
  suggestion(): string {
    const tools = this.list();
    const reads = tools.filter((tool) => tool.guess === "read").map(({ name }) => name);
    const writes = tools.filter((tool) => tool.guess !== "read").map(({ name }) => name);
    const globs = writes.map((name) => {
      const glob = widen(name);
      const matches = matcherOf(glob);
      const shortens = writes.some((other) => other !== name && matches(other));
      return shortens && !reads.some((read) => matches(read)) ? glob : name.replace(/[,\s]/g, "?");
    });
    return [...new Set(globs)].sort().join(",");
  }

  format(): string {
    const tools = this.list();
    if (tools.length === 0) return "The conversations hold no tool calls.";
    const rows = tools
      .slice(0, TOOLS_SHOWN)
      .map((tool) => [clip(printable(tool.name), 60), tool.calls.toLocaleString("en-US"), tool.guess]);
    const more =
      tools.length > TOOLS_SHOWN ? `\n… and ${plural(tools.length - TOOLS_SHOWN, "more tool")}` : "";
    const writes = this.suggestion();
    const advice = writes
      ? `Going by the names, add this. Take out any tool that changes nothing:\n  ${paint.cyan(`--writes ${shellQuote(writes)}`)}`
      : "Going by the names, every tool only reads. Name those that change something with --writes.";
    return `${table(["Tool", "Calls", "Looks like"], rows)}${more}\n\n${advice}`;
  }
}

/** `update_flights` becomes `update_*`. */
function widen(name: string): string {
  const verb = [...name.matchAll(/[A-Z]?[a-z]+[_.-]?/g)].find(([word]) =>
    WRITE_VERBS.has(word.replace(/[_.-]$/, "").toLowerCase()),
  );
  return verb && !/[,\s]/.test(name) ? `${name.slice(0, verb.index + verb[0].length)}*` : name;
}
