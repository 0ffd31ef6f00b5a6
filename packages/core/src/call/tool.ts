import { check } from "../base/check.js";
import { ConfigError } from "../base/errors.js";
import type { EventOf } from "../formats/events.js";
import type { Repeats } from "../rules/repeats.js";
import type { GuardState } from "./guard-state.js";
import type { Invocation } from "./invocation.js";
import { CENTURY_MS, toolName, writeOptions } from "./options.js";
import type { Effects, Scope, WriteOptions } from "./types.js";

const DEFAULT_SETTLE_MS = 5000;

/** A write's options, checked and with every default filled in. */
export interface WriteTool extends WriteOptions {
  reconcile: Exclude<WriteOptions["reconcile"], "model">;
  /** `reconcile: "model"`. */
  modelLooksUp: boolean;
  /** Why it is taken for a write, if no policy says so. */
  kindBy: EventOf<"call">["kindBy"];
  guard: GuardState;
  name: string;
  scope: Scope;
  effects: Effects;
  settleMs: number;
  retentionMs: number;
  /** For how long one of its providers keeps a key, where that is longer than its own retention. */
  keyKeptMs: number | undefined;
  storeResult: boolean;
  repeats: Repeats;
  /** No option says that a repeat means the same, whatever has happened since. */
  doubtsReplays: boolean;
  /** `repeats: "replay"` was stated, so no replay is stale. */
  alwaysReplays: boolean;
  /** Its identity is its caller's own key. */
  isKeyed?: boolean;
  enforce: boolean;
  /** Every effect is a request or a nested write, and each is journalled before it leaves. */
  journalled: boolean;
}

export function writeTool(
  guard: GuardState,
  name: unknown,
  given?: unknown,
  kindBy?: WriteTool["kindBy"],
): WriteTool {
  const tool = check(toolName, name, "tool name");
  const own = given === undefined ? [] : Object.entries(check(writeOptions(), given, `options for ${tool}`));
  const options: WriteOptions = {
    ...guard.defaults,
    ...Object.fromEntries(own.filter(([, value]) => value !== undefined)),
  };
  const scope = options.scope ?? "run";
  const repeats = repeatsOf(tool, options, Object.fromEntries(own));
  const effects = options.effects ?? "opaque";
  const enforce = (options.mode ?? guard.mode) === "enforce";
  const retentionMs = Math.ceil(options.retentionMs ?? guard.retentionMs);
  const keyKeptMs = Math.max(0, ...(options.providers ?? []).map((provider) => provider.longestRetentionMs));
  guard.sweeper.expect(retentionMs);
  return {
    ...options,
    guard,
    name: tool,
    kindBy,
    reconcile: options.reconcile === "model" ? undefined : options.reconcile,
    modelLooksUp: options.reconcile === "model",
    scope,
    repeats,
    doubtsReplays:
      options.repeats !== "replay" && !options.identity && !options.stillApplies && scope === "run",
    alwaysReplays: options.repeats === "replay",
    effects,
    settleMs: options.settleMs ?? DEFAULT_SETTLE_MS,
    retentionMs,
    keyKeptMs: keyKeptMs > retentionMs ? Math.min(Math.ceil(keyKeptMs), CENTURY_MS) : undefined,
    storeResult: options.storeResult ?? true,
    enforce,
    journalled: enforce && effects === "http",
  };
}

/** The tool, as one call meets it. */
export function asCalled(tool: WriteTool, { key, remote }: Invocation): WriteTool {
  // The guard's `defaults` speak of requests that it can see.
  if (remote && tool.kindBy && tool.effects !== "opaque")
    tool = { ...tool, effects: "opaque", journalled: false };
  // A caller's key names the operation, unless the tool says itself what a repeat is.
  if (!key || tool.identity || tool.stillApplies || tool.scope !== "run") return tool;
  const replaying = { repeats: "replay", doubtsReplays: false, alwaysReplays: true } as const;
  return { ...tool, ...replaying, identity: () => ({ key: key.name }), scope: "global", isKeyed: true };
}

/** Occurrences are counted within a run, and `stillApplies` has its own way to tell when one is wanted. */
function repeatsOf(tool: string, options: WriteOptions, own: { repeats?: unknown }): Repeats {
  const { repeats = options.identity ? "replay" : "confirm", scope = "run", stillApplies } = options;
  const rival = stillApplies ? "stillApplies" : scope !== "run" && `scope "${scope}"`;
  if (repeats === "replay" || !rival) return repeats;
  if (own.repeats === undefined) return "replay";
  throw new ConfigError(
    `${tool} has repeats "${repeats}" and ${rival}, which both say when a repeat is a new write. Keep one of them.`,
    { tool },
  );
}
