import { CUT, MASK, type HookedCall } from "#core";
import { seal, type Trace, type TracedCall } from "./format.js";
import { holds } from "./values.js";

export interface FieldChange {
  /** Dotted; empty for the arguments as a whole. */
  path: string;
  recorded?: unknown;
  actual?: unknown;
}

/** An ISO time, or a run of the characters that ids are made of. */
const TOKEN = /(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)|[\w-]+)/;
const ID_FIELD = /(?:(?:^|[._-])(?:id|ID)|[a-z]I[dD])s?(?:\.\d+)?$/;
/** Covers a time that was rounded down to the second. */
const CLOCK_SLACK_MS = 1000;

/** Decides whether a call is a recorded one, allowing for what cannot be the same twice. */
export class Comparer {
  readonly #trace: Trace;
  readonly #startedAt = Date.now();
  /** A recorded id beside the one that the live service gave in its place. */
  readonly #renamed = new Set<string>();

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  matches(recorded: TracedCall, call: HookedCall): boolean {
    if (recorded.tool !== call.tool) return false;
    if (seal(call.argsDigest, recorded.args) === recorded.seal) return true;
    if (this.changes(recorded, call).length > 0) return false;
    if (argumentChanges(recorded, call).length > 0) return true;
    // They look the same, and the seal says otherwise. Either the file was edited, or they differ out of sight,
    // which is to be expected only where the agent passes on a secret that the trace gave it masked.
    return !holds(call.args, CUT) && (this.#trace.masked || !holds(call.args, MASK));
  }

  changes(recorded: TracedCall, call: HookedCall): FieldChange[] {
    return argumentChanges(recorded, call).filter((change) => {
      const pairs = changedTokens(change);
      return !pairs?.every((pair) => this.#renamed.has(JSON.stringify(pair)) || this.#bothNow(...pair));
    });
  }

  /** Takes note of the ids in which a live result differs from the recorded one. */
  learnIds(recorded: unknown, actual: unknown): void {
    for (const change of differences(recorded, actual)) {
      const named = ID_FIELD.test(change.path);
      if (!named && typeof change.actual !== "string") continue;
      for (const pair of changedTokens(change) ?? []) {
        if (named || pair.every((token) => /\d/.test(token))) this.#renamed.add(JSON.stringify(pair));
      }
    }
  }

  /** Each is a reading of the clock during its own run. Any other time, such as a meeting's, is a real argument. */
  #bothNow(recorded: string, actual: string): boolean {
    const { startedAt, endedAt } = this.#trace;
    return (
      isBetween(recorded, Date.parse(startedAt), Date.parse(endedAt)) &&
      isBetween(actual, this.#startedAt, Date.now())
    );
  }
}

function isBetween(token: string, from: number, to: number): boolean {
  const times = /^\d+$/.test(token) ? [Number(token), Number(token) * 1000] : [Date.parse(token)];
  return times.some((time) => time >= from - CLOCK_SLACK_MS && time <= to);
}

function argumentChanges(recorded: TracedCall, { args, ignoreArgs = [] }: HookedCall): FieldChange[] {
  return differences(recorded.args, args).filter(({ path }) => {
    // `ignoreArgs` speaks of the first argument, and its paths go through an array to each item.
    const inFirst = `${Array.isArray(args) ? path.replace(/^0\./, "") : path}.`;
    const forms = [inFirst, inFirst.replace(/\.\d+(?=\.)/g, "")];
    return !ignoreArgs.some((ignored) => forms.some((form) => form.startsWith(`${ignored}.`)));
  });
}

function differences(recorded: unknown, actual: unknown, path = ""): FieldChange[] {
  if (!isContainer(recorded) || !isContainer(actual) || Array.isArray(recorded) !== Array.isArray(actual)) {
    return recorded === actual ? [] : [{ path, recorded, actual }];
  }
  const [before, after] = [new Map(Object.entries(recorded)), new Map(Object.entries(actual))];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    differences(before.get(key), after.get(key), path ? `${path}.${key}` : key),
  );
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** The tokens in which two numbers or two texts differ; `undefined` if they differ in more than tokens. */
function changedTokens({ recorded, actual }: FieldChange): [string, string][] | undefined {
  if (typeof recorded === "number" && typeof actual === "number") return [[String(recorded), String(actual)]];
  if (typeof recorded !== "string" || typeof actual !== "string") return undefined;
  const [before, after] = [recorded.split(TOKEN), actual.split(TOKEN)];
  if (before.length !== after.length) return undefined;
  return before.flatMap((token, index): [string, string][] =>
    token === after[index] ? [] : [[token, after[index] ?? ""]],
  );
}
