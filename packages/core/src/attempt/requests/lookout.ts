import type { WriteTool } from "../../call/tool.js";
import type { EventOf } from "../../formats/events.js";
import { isWriteRequest } from "../../http/reads/recognise.js";
import type { Target } from "../../http/watcher.js";
import { matchProvider, type Provider } from "../../providers/provider.js";
import type { WriteSend } from "./send.js";

// A queue starts a job in the async context of the job before it, and a batcher in that of its first caller.
// So an attempt with no request in its own context may have sent one in another. This file keeps the evidence.

/** A write request whose key does not tell whose it is. */
export interface Sighting {
  target: Target;
  /** Its place among the starts of all requests and attempts. */
  order: number;
  /** The key of the operation in whose context it left. */
  operation: string | undefined;
  fingerprint: string;
  /**
   * - `"none"`: no attempt was around it;
   * - `"spent"`: its attempt's body had ended;
   * - `"crowded"`: its attempt sent several to that endpoint;
   * - `"several"`: its attempt sent others too;
   * - `"sole"`: it is its attempt's only one.
   */
  context: "none" | "spent" | "crowded" | "several" | "sole";
  /** Absent as it leaves. */
  trouble?: "rejected" | "lost";
}

type Elsewhere = EventOf<"end">["elsewhere"];

/** Enough for any tool with a service of its own. One that posts to users' addresses has no end of them. */
const MAX_ORIGINS = 100;

const lookouts = new Map<WriteTool, Set<Lookout>>();
/** Where each tool has written to. For a tool without providers, this stands in for them. */
const originsOf = new WeakMap<WriteTool, Set<string>>();
let order = 0;

export function nextInOrder(): number {
  return ++order;
}

export function fingerprintOf({ digest, variant }: { digest: string; variant?: string | undefined }): string {
  return digest + (variant ?? "");
}

export function providerFor({ providers }: WriteTool, { url, method, header }: Target): Provider | undefined {
  const match = matchProvider(providers, url, method);
  // The first release's patches, which show no headers, would put these two kinds of key in the wrong place.
  return header || !(match?.queryParam ?? match?.refersToKey) ? match : undefined;
}

/** The provider that some live attempt has for the request. */
export function awaitedProvider(target: Target): Provider | undefined {
  for (const tool of lookouts.keys()) {
    const match = providerFor(tool, target);
    if (match) return match;
  }
  return undefined;
}

export function noteOrigin(tool: WriteTool, origin: string): void {
  const origins = originsOf.get(tool) ?? new Set<string>();
  if (origins.size < MAX_ORIGINS) originsOf.set(tool, origins.add(origin));
}

/** Shows a request to every live attempt. */
export function report(sighting: Sighting): void {
  const { context, trouble } = sighting;
  if (context === "sole" ? trouble !== "lost" : context === "several" && !trouble) return;
  for (const [tool, attempts] of lookouts) {
    const waiting = [...attempts].filter((lookout) => lookout.mayOwn(sighting));
    if (waiting.length === 0) continue;
    const toItsService = isToServiceOf(tool, sighting) && isWriteRequest(sighting.target, tool);
    for (const lookout of waiting) lookout.notice(sighting, toItsService);
  }
}

function isToServiceOf(tool: WriteTool, { target, trouble, context }: Sighting): boolean {
  if (tool.providers?.length) return providerFor(tool, target) !== undefined;
  const known = originsOf.get(tool)?.has(target.url.origin);
  return known ?? (tool.effects === "http" && trouble === "lost" && context !== "sole");
}

/** What one live attempt has seen of the requests in other contexts. */
export class Lookout {
  private readonly tool: WriteTool;
  private readonly operation: string;
  private readonly since = nextInOrder();
  /** Origins of its service's: of a request that may be this attempt's if it fails, and if it succeeds. */
  private behindFailure: string | undefined;
  private behindSuccess: string | undefined;
  /** Fingerprints of requests that got no answer, and their origins if nobody was waiting for them. */
  private lost: Set<string> | undefined;

  constructor(tool: WriteTool, operation: string) {
    this.tool = tool;
    this.operation = operation;
    lookouts.set(tool, (lookouts.get(tool) ?? new Set<Lookout>()).add(this));
  }

  mayOwn({ order, operation }: Sighting): boolean {
    return order > this.since && operation !== this.operation;
  }

  notice({ target, fingerprint, context, trouble }: Sighting, toItsService: boolean): void {
    const { origin } = target.url;
    if (trouble === "lost") (this.lost ??= new Set()).add(fingerprint);
    if (trouble === "lost" && context === "spent") this.lost?.add(origin);
    if (!toItsService) return;
    const keyed = Boolean(this.tool.providers?.length);
    // Tools that send a few different requests are everywhere, so those count only if they go wrong.
    const unusual = context !== "sole" && context !== "several";
    // A failure is run again, which doubles a request that may have taken effect.
    if (trouble === "lost" || (unusual && (keyed || this.tool.effects === "http")))
      this.behindFailure ??= origin;
    // Under a success, an accepted request has happened once, unless it shared a key with its like.
    if ((trouble && context !== "sole") || (unusual && keyed)) this.behindSuccess ??= origin;
  }

  /** Stops looking, and says whether a request of this attempt's may have left elsewhere. */
  close(sends: readonly WriteSend[], ending: "success" | "explained" | "unexplained"): Elsewhere {
    const { tool, lost } = this;
    const others = lookouts.get(tool);
    others?.delete(this);
    if (others?.size === 0) lookouts.delete(tool);

    const twin = lost && sends.find((send) => lost.has(fingerprintOf(send)) || lost.has(send.origin));
    if (twin) return { origin: twin.origin, lost: true };
    const wrote = sends.some(({ provider, child }) => provider || child || !tool.providers?.length);
    const origin = ending === "unexplained" ? this.behindFailure : this.behindSuccess;
    return wrote || origin === undefined ? undefined : { origin };
  }
}
