import { IdentityResolutionError } from "../base/errors.js";
import { digestOf, sha256 } from "../base/hash.js";
import { newId } from "../base/ids.js";
import { isPlainObject } from "../base/values.js";
import type { Repeats } from "../decide/repeats.js";
import type { EventOf } from "../formats/events.js";
import type { OperationRecord } from "../formats/record.js";
import type { RunInfo } from "../formats/report.js";
import { type Entry, runHandle } from "../formats/run-handle.js";
import { type Hidden, hiddenIn } from "../identity/hidden.js";
import { identify, type Identity } from "../identity/identify.js";
import { deriveKey, type KeyParts, occurrenceKey } from "../identity/key.js";
import type { ParentWrite } from "./context.js";
import { noThread } from "./messages.js";
import { SealedArgs } from "./sealed-args.js";
import type { ToolCall } from "./tool-call.js";
import type { WriteTool } from "./tool.js";

const DIGEST_LENGTH = 24;

type Lack = EventOf<"call">["lacked"];

/** What a call to a write means. It is fixed once, before anything runs, and holds for every retry. */
export class WriteCall {
  readonly id = newId();
  readonly call: ToolCall;
  readonly tool: WriteTool;
  readonly run: RunInfo;
  /** The write that this one is inside of. */
  readonly parent: ParentWrite | undefined;
  /** A model made it, rather than code or another write. */
  readonly byModel: boolean;
  readonly repeats: Repeats;
  /** The id of its first occurrence's record, which is also its first key. */
  readonly firstKey: string;
  /** The same in any run. */
  readonly identityDigest: string;
  /** `identityDigest` without trivial differences, if that is another. */
  readonly gist: string | undefined;
  readonly hidden: Hidden | undefined;
  /** Only with an identity function. */
  readonly args: SealedArgs | undefined;
  /** Recognises the same call: the model's message and call id, or the place in a parent. */
  readonly callRef: string | undefined;
  readonly callLink: string | undefined;
  /** Its thread may join it to an earlier run's operation. */
  readonly joinsThread: boolean;
  readonly lacked: Lack;
  private readonly parts: KeyParts;
  private readonly shown: unknown;

  /** Throws `IdentityResolutionError`, or `ConfigError` for a missing thread; never in observe mode. */
  constructor(call: ToolCall, tool: WriteTool, lacked: Lack) {
    const { invocation, outer, place, delivery, guard } = call;
    const { run } = place;
    this.call = call;
    this.tool = tool;
    this.run = run;
    this.parent = outer?.parent?.hasSucceeded || outer?.parent?.isForgotten ? undefined : outer?.parent;

    let identity: Identity = { canonical: undefined };
    try {
      identity = identify(tool.name, invocation.exactArgs ?? invocation.args, tool, invocation.identityArgs);
      if (identity.formless) lacked = { what: "form", detail: identity.formless };
    } catch (error) {
      if (tool.enforce || !(error instanceof IdentityResolutionError)) throw error;
      lacked = { what: "identity", detail: error.path };
    }

    this.byModel = invocation.model !== undefined && !this.parent;
    this.repeats = tool.repeats === "confirm" && !this.byModel ? "replay" : tool.repeats;
    this.gist = identity.gist && sha256(identity.gist).slice(0, DIGEST_LENGTH);
    this.hidden = hiddenIn(identity.instances ?? [], invocation.callee);
    this.shown = call.masker.value(identity.value);

    const threadless = tool.scope === "thread" && run.thread === undefined;
    if (threadless && tool.enforce) throw noThread(tool.name);
    this.lacked = threadless ? (lacked ?? { what: "run", detail: "thread" }) : lacked;
    const scope = threadless ? "run" : tool.scope;
    // A lasting thread's caller names its own runs, and another caller may use the same names.
    const withinThread = delivery.found.withinThread || invocation.replayUnseenMs !== undefined;
    const turn = withinThread && run.thread !== undefined ? ([run.thread, run.id] as const) : run.id;
    const parts: KeyParts = {
      namespace: outer?.hook ? `${guard.namespace}\n${outer.hook.salt}` : guard.namespace,
      tenant: run.tenant,
      scope,
      reach: scope === "run" ? turn : scope === "thread" ? run.thread : undefined,
      tool: tool.name,
      // A call without an identity is an operation of its own.
      identity: sha256(identity.canonical ?? `Unique(${newId()})`),
      generation: 0,
    };
    this.parts = parts;
    this.firstKey = deriveKey(parts);
    this.identityDigest = parts.identity.slice(0, DIGEST_LENGTH);
    this.args = identity.args && new SealedArgs(identity.args, parts.identity, call, tool.ignoreArgs);

    const { messageId, callId } = invocation;
    if (this.parent) {
      this.callRef = this.callLink = this.linkId(
        "child",
        this.parent.placeOfChild(`${tool.name}\n${this.identityDigest}`, this.repeats === "new"),
      );
    } else if (messageId !== undefined && callId !== undefined) {
      this.callRef = this.linkId("call", run.thread ?? run.id, messageId, callId);
      // Within one run and one generation, the record alone recognises the call.
      if (run.thread !== undefined || tool.stillApplies) this.callLink = this.callRef;
    }
    this.joinsThread = scope === "run" && run.thread !== undefined;
  }

  /** A strict schema sends `null` for each argument that the model leaves out. */
  get hasArguments(): boolean {
    const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== "";
    return this.call.invocation.args.some((arg) =>
      (isPlainObject(arg) ? Object.values(arg) : [arg]).some(isGiven),
    );
  }

  /** Set if this very operation is under way around the call: in another wrapper, or in the tool itself. */
  get inside(): "wrapper" | "itself" | undefined {
    let inside: "wrapper" | undefined;
    for (let outer = this.parent; outer; outer = outer.parent) {
      if (outer.firstKey !== this.firstKey || outer.hasEnded) continue;
      if (outer.tool === this.tool) return "itself";
      inside = "wrapper";
    }
    return inside;
  }

  keyOf(generation: number, occurrence: number): string {
    if (occurrence > 1) return occurrenceKey(this.firstKey, occurrence, generation);
    return generation === 0 ? this.firstKey : deriveKey({ ...this.parts, generation });
  }

  /** A thread joins each occurrence to the same one of an earlier run. */
  threadLink(occurrence: number): string | undefined {
    if (!this.joinsThread) return undefined;
    return this.linkId("thread", this.run.thread, ...(occurrence > 1 ? [occurrence] : []));
  }

  /** Leads the thread to the latest occurrence that was not its run's first. */
  get laterLink(): string | undefined {
    return this.joinsThread && this.repeats !== "replay" ? this.linkId("later", this.run.thread) : undefined;
  }

  /** The id of a row of this call's namespace and tenant. */
  rowId(...by: unknown[]): string {
    return digestOf(this.parts.namespace, this.run.tenant, ...by);
  }

  /** The event that opens an attempt at an operation. */
  began(attempt: string, at: number, id: string, record: Placed): EventOf<"call"> {
    const { call, tool } = this;
    const event = call.began(attempt, at);
    const home = this.foreignHome(record);
    event.operation = {
      key: record.key,
      record: id === record.key ? undefined : id,
      renewals: record.renewals || undefined,
      home: home?.run,
    };
    event.run = home && this.run.id;
    event.identity = this.shown;
    event.identityDigest = this.identityDigest;
    event.effects = tool.effects;
    event.providers = tool.providers?.length ? true : undefined;
    event.observed = tool.enforce ? undefined : true;
    event.lacked = this.lacked;
    return event;
  }

  /** An operation's events go to the calling run's trace, and to its home's. */
  entries(record: Placed, events: Entry["event"][]): Entry[] {
    const keepMs = this.tool.retentionMs;
    const own = this.call.place.target;
    const entries = events.map((event) => ({ target: own, event, keepMs }));
    const home = this.foreignHome(record);
    return home ? entries.concat(events.map((event) => ({ target: home, event, keepMs }))) : entries;
  }

  /** Traces events that need no step of their own. */
  trace(record: Placed, events: Entry["event"][], ordered?: boolean): void {
    this.call.store.trace(this.entries(record, events), ordered);
  }

  private linkId(...by: unknown[]): string {
    return this.rowId(this.tool.name, this.parts.identity, ...by);
  }

  private foreignHome({ home }: Placed): Entry["target"] | undefined {
    return home.id === this.run.id ? undefined : runHandle(home);
  }
}

/** Where an operation's events belong. */
export type Placed = Pick<OperationRecord, "key" | "renewals" | "home">;
