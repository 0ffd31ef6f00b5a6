import type { AttemptReport, OperationStatus, RequestReport } from "../formats/report.js";
import type { Standing } from "../formats/standing.js";

/** What the findings are computed from: a report's operations, with the facts that a report leaves out. */
export interface Operation {
  tool: string;
  kind: "read" | "write";
  identity?: unknown;
  key?: string;
  status: OperationStatus;
  attempts: AttemptEvidence[];
  /**
   * Operations with one intention must have one effect between them. A key can change while the intention
   * stays, as when an unknown operation is settled as failed. Default: the operation stands alone.
   */
  intention?: string;
  /** A digest of tenant, tool and identity, and how often `stillApplies` has renewed it: the same in any run. */
  likeness?: string;
  /** The same for all occurrences of one call. */
  identityDigest?: string;
  /** Default: `"opaque"`. */
  effects?: "opaque" | "http" | "idempotent";
  /** The tool names providers. */
  providers?: boolean;
  /** The tool has these options. */
  reconcile?: boolean;
  retry?: boolean;
  /** Settled by `reconcile` or by hand. */
  settled?: { status: "success" | "failed"; by: "reconcile" | "resolve"; note?: string | undefined };
  /** Its success was undone by hand. */
  reopened?: { by: string; at: string; note?: string | undefined };
}

export interface AttemptEvidence extends AttemptReport {
  requests: Request[];
  /** The body ran. */
  executed: boolean;
  /** Positions in the trace, which order events more finely than their times do. */
  started: number;
  ended?: number;
  /** The id of the run that made it. */
  run?: string;
  delivery?: string;
  /** It ran in observe mode. */
  observed?: boolean;
  /** The record showed that earlier unknown attempts had no effect, or were safe to repeat. */
  safeRepeat?: boolean;
  /** A request that may have been this attempt's left in another async context. `lost`: it got no answer. */
  elsewhere?: { origin: string; lost?: boolean | undefined };
  /** The body returned rather than threw. */
  returned?: boolean;
  /** It failed by `NoEffectError`, `classify` or validation. */
  declared?: boolean;
  /** What it may have done out of the guard's sight: a `BlindSpot`, or one of a later release. */
  blindSpot?: string;
  /** `commitOnce` left no row for its work, so this attempt was not idempotent. */
  bypassed?: boolean;
  /** A replay that needs no second look: the same call, a lost answer, a wait, or `stillApplies` said yes. */
  vouched?: boolean;
  standing?: Standing;
  /** Its delivery ran to its end without an error. */
  delivered?: boolean;
  /** The run whose success it met through their thread had been delivered again by then, and had returned. */
  afterAnswer?: boolean;
  /** The arguments that differ from the operation's. */
  conflict?: string[];
  /** What the call lacked: a usable `identity`, arguments with a stable form, or a run. */
  lacked?: { what: "identity" | "form" | "run"; detail: string };
}

export interface Request extends RequestReport {
  /** Sends of one request share it: the digest, and a `keyFor` key if there is one. */
  id: string;
  /** It matched a declared provider. */
  matched?: boolean;
  /** That provider would recognise this send's key. */
  honoured?: boolean;
  /** The provider marked the answer as a stored one. */
  replayed?: boolean;
  /** It ended after its attempt had. */
  late?: boolean;
  /** It began after its attempt's body had ended, so it may be anyone's. */
  stray?: boolean;
  /** A PUT to a service whose PUT adds. */
  adds?: boolean;
  /** The guard gave it the key of an identical request that the same attempt had not seen fail. */
  merged?: boolean;
  /** The tool's own key may have meant something, and is not the one that the provider knows. */
  lostOwnKey?: boolean;
  /** The tool set another key than the one that was pinned. */
  triedAnotherKey?: boolean;
  /** It was refused for differing from an earlier attempt's. */
  unstable?: boolean;
  /** A nested write, which a report shows as an operation and not as a request. */
  child?: boolean;
  /** Known only under a fault check: the answer was kept from the client, and the record that it named. */
  unseen?: boolean;
  recordId?: string;
}

export interface Evidence {
  operations: Operation[];
  /** Delivery ids, in the order of their starts. */
  deliveries: string[];
  /** How many events are missing or unreadable. */
  lostEvents: number;
  /** Its store and services are a fault check's, so the advice leaves out how to clean up. */
  disposable?: boolean;
}

export function mayHaveHappened({ status, reopened }: Operation): boolean {
  return !reopened && (status === "success" || status === "unknown" || status === "running");
}
