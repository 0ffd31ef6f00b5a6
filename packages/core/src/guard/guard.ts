import { check, checkFunction } from "../base/check.js";
import { ConfigError } from "../base/errors.js";
import { SHARED } from "../base/shared.js";
import { context } from "../call/context.js";
import { checkRun, type Visit } from "../call/delivery.js";
import { GuardState } from "../call/guard-state.js";
import { type GuardedTool, type Invocation, unguarded } from "../call/invocation.js";
import { guardOptions, purgeTarget } from "../call/options.js";
import { writeTool } from "../call/tool.js";
import type { GuardOptions } from "../call/types.js";
import { callBare, callForModel } from "../frameworks/bare.js";
import { watchedFetch } from "../http/install.js";
import { handleOf } from "../identity/key.js";
import { toolFor } from "../tools/tool.js";
import type { StoreSession } from "../records/session.js";
import type { Hints } from "../rules/kinds/kind.js";
import type { Purpose } from "../stores/store.js";
import { callWrite } from "../write/perform.js";
import { deliver } from "./run.js";
import { Streams } from "./stream/stream.js";
import type { Guard } from "./types.js";

/** How an adapter reaches the engine, even an adapter from another installed copy. */
const TOOLS = Symbol.for(`${SHARED}.tools`);
const VISIT = Symbol.for(`${SHARED}.visit`);

type ToolFactory = (name: string, policy: unknown, hints?: Hints) => GuardedTool;

type Visiting = <Result>(ref: unknown, visit: Visit, fn: () => Promise<Result>) => Promise<Result>;

const review = (): Promise<typeof import("../review/index.js")> => import("../review/index.js");

/** Makes a guard. It is synchronous: the store opens on first use. */
export function createGuard(options?: GuardOptions): Guard {
  return openGuard(options, "use");
}

export function openGuard(options: GuardOptions | undefined, purpose: Purpose): Guard {
  const checked = options === undefined ? {} : check(guardOptions(), options, "options for createGuard");
  const state = new GuardState(checked as GuardOptions, purpose);
  const tools: ToolFactory = (name, policy, hints) => toolFor(state, name, policy, hints);
  const plainWrite = (name: string, given: unknown): GuardedTool => {
    const tool = writeTool(state, name, given);
    return ((invocation) => callWrite(tool, invocation)) as GuardedTool;
  };
  /** The store, with all that this process has yet to tell it. */
  const current = async (): Promise<StoreSession> => {
    const store = state.store(context.getStore()?.hook);
    await streams.undecided;
    await store.flush();
    return store;
  };

  const streams = new Streams(state);
  const guard: Guard = {
    write: (name, fn, given) => wrap(name, fn, plainWrite(name, given)),
    read: (name, fn) => wrap(name, fn, tools(name, "read")),
    tool: (name, fn, policy) =>
      wrap(name, fn, policy === "skip" ? unguarded : tools(name, policy), callForModel) as never,
    run: (ref, fn) => deliver(state, ref, fn, streams),
    stream: (ref, fn) => streams.deliver(ref, fn) as never,
    async report(ref, given) {
      const run = checkRun(withoutSummary(ref));
      return (await review()).report(await current(), run, given);
    },
    runs: async (query) => (await review()).listRuns(await current(), query),
    unresolved: async () => (await review()).listUnresolved(await current()),
    resolve: async (key, resolution) => (await review()).resolve(await current(), key, resolution),
    reopen: async (key, given) => (await review()).reopen(await current(), key, given),
    async purge(target) {
      const { tenant } = check(purgeTarget(), target, "options for purge");
      const { connection } = await current();
      await (await connection.open()).purge(connection.namespace, handleOf(tenant));
    },
    async ready() {
      const { connection } = state.store(context.getStore()?.hook);
      await connection.open();
      await connection.sealing;
    },
    close: () => state.close(streams.close()),
    fetch: watchedFetch,
  };
  const visiting: Visiting = (ref, visit, fn) => deliver(state, ref, fn, streams, visit);
  return Object.assign(guard, { [TOOLS]: tools, [VISIT]: visiting });
}

/** A listed run can be handed straight back to `report`. */
function withoutSummary(ref: unknown): unknown {
  if (typeof ref !== "object" || ref === null) return ref;
  const { deliveries: _count, startedAt: _start, endedAt: _end, ...run } = ref as Record<string, unknown>;
  return run;
}

function wrap<This, Args extends unknown[], Result>(
  name: string,
  fn: (this: This, ...args: Args) => Result,
  tool: GuardedTool,
  call: (tool: GuardedTool, name: string, plain: Invocation) => Promise<unknown> = callBare,
): (this: This, ...args: Args) => Promise<Awaited<Result>> {
  checkFunction(fn, `function for ${name}`);
  async function guarded(this: This, ...args: Args): Promise<Awaited<Result>> {
    const callee = { code: fn, receiver: this };
    return (await call(tool, name, { args, callee, body: () => fn.apply(this, args) })) as Awaited<Result>;
  }
  // Some tool runners take a tool's name from its function.
  return Object.defineProperties(guarded, { name: { value: fn.name || name }, length: { value: fn.length } });
}

/** `guard.run`, for one call that a server answers. */
export function visitingOf(guard: Guard): Visiting {
  return Reflect.get(guard, VISIT) as Visiting;
}

export function toolsOf(guard: Guard): ToolFactory {
  const tools: unknown = Reflect.get(Object(guard) as object, TOOLS);
  if (!tools) throw new ConfigError("The first argument must be a guard, from createGuard().");
  return tools as ToolFactory;
}
