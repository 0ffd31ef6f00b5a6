import { ConfigError, definePolicy, type Guard, type GuardedTool, matchPolicies, warnOnce } from "#core";
import { at, isPlain } from "#kit";
import type { ToolDefinition } from "./catalogue.js";

/** How the calls of one tool are treated. Only a `"write"` is ever stopped. */
export interface Treatment {
  kind: "read" | "idempotent" | "write";
  guarded: GuardedTool;
  /** As its policy states it. */
  repeats: unknown;
}

/** A write that runs again after any outcome. */
const LET_THROUGH = { effects: "idempotent", stillApplies: (): boolean => false };

/** Policies by tool name, and the tools' own hints where there is none. */
export class Policies {
  private readonly guard: Guard;
  private readonly remote: boolean;
  /** `undefined`: it is skipped. */
  private readonly stated = new Map<string, Treatment | undefined>();
  private readonly hinted = new Map<string, Treatment | undefined>();

  /** Throws `ConfigError` now for a wrong policy, though its tool is not known yet. */
  constructor(guard: Guard, policies: unknown, { remote }: { remote: boolean }) {
    this.guard = guard;
    this.remote = remote;
    // Rejects a first argument that is no guard, even where there are no policies.
    definePolicy(guard, "tool", "read");
    for (const [name, policy] of matchPolicies(Object.keys(policies ?? {}), policies)) {
      if (policy === undefined) continue;
      this.stated.set(name, this.define(name, policy === "read" ? "read" : "write", policy));
    }
  }

  /** `undefined` for a tool that is left alone. */
  of(name: string, { annotations }: ToolDefinition): Treatment | undefined {
    if (this.stated.has(name)) return this.stated.get(name);
    const hints = (hint: string): boolean => at(annotations, hint) === true;
    const kind = hints("readOnlyHint") ? "read" : hints("idempotentHint") ? "idempotent" : "write";
    const policy = { read: "read", idempotent: LET_THROUGH, write: {} }[kind];
    if (this.hinted.get(name)?.kind !== kind) this.hinted.set(name, this.define(name, kind, policy));
    return this.hinted.get(name);
  }

  /** A server may add a tool at any time, so a policy that names none is no error. */
  warnOfStrays(names: readonly string[]): void {
    try {
      matchPolicies(names, Object.fromEntries(this.stated));
    } catch (error) {
      warnOnce("ONCEWARD_CONFIG", (error as ConfigError).message);
    }
  }

  private define(name: string, kind: Treatment["kind"], policy: unknown): Treatment | undefined {
    const guarded = definePolicy(this.guard, name, this.remote ? outOfSight(name, policy) : policy);
    return guarded && { kind, guarded, repeats: at(policy, "repeats") };
  }
}

/** An `"http"` tool that was seen to send nothing is safe to run again, and a remote one is never seen. */
function outOfSight(tool: string, policy: unknown): unknown {
  if (!isPlain(policy)) return policy;
  if (policy.effects === "http" || policy.providers !== undefined) {
    throw new ConfigError(
      `${tool} runs in an MCP server, whose requests cannot be seen from here, so it takes neither effects: "http" nor providers. ` +
        'Use guardServer inside that server, or effects: "idempotent" if the tool is safe to run again.',
      { tool },
    );
  }
  return { ...policy, effects: policy.effects ?? "opaque" };
}
