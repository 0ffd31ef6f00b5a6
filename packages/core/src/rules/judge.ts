import type { Doubt, Reason } from "../formats/doubt.js";
import type { JournalEntry } from "../formats/record.js";
import { declaresNoEffect, isDefinite, isDropped, isLostRemotely } from "./error-kind.js";
import { foldSends, type SendFacts } from "./requests.js";

export type Verdict = "success" | "failed" | "unknown";

/** Something that an attempt did, or may have done. */
export type Effect = Sent | Noticed;

/** One send of a write request, or one call of a nested write. One in flight is unknown. */
export interface Sent extends SendFacts {
  via: "http" | "write";
  owner: "own";
  /** It has yet to leave. */
  waiting?: boolean | undefined;
  /** It ended after the attempt had. */
  late?: boolean | undefined;
}

/**
 * - `"lookup"`: a request that only read; it is unknown if any request timed out, was aborted or lost its connection;
 * - `"commit"`: the work of a `commitOnce`; it is unknown if it left no row;
 * - `"socket"`: another protocol, or a child process; it is unknown if a connection was cut;
 * - `"child"`: a child process that was killed;
 * - `"stream"`: a request over HTTP/2, which the guard cannot read.
 */
export interface Noticed {
  via: "lookup" | "commit" | "socket" | "child" | "stream";
  /** `"maybe"`: it was seen in another async context, where a pool may have sent it; of a commit, its caller ends the transaction. */
  owner: "own" | "maybe";
  outcome: "accepted" | "unknown";
}

export interface Ending {
  /**
   * An error result counts as `"threw"`. `"abandoned"`: the caller stopped waiting, and the body runs on.
   * `"refused"`: so it does after the guard has refused one of its requests.
   */
  how: "returned" | "threw" | "invalid" | "abandoned" | "paused" | "refused";
  error?: unknown;
  /** Only the default test says that the result is an error. */
  guessed?: boolean | undefined;
  /** Its result is an error that leaves the outcome open, such as a 503. */
  open?: boolean | undefined;
  /** What the tool's `classify` said. */
  classified?: Verdict | undefined;
}

export interface JudgedTool {
  effects: "opaque" | "http" | "idempotent";
  /** Every effect is a request or a nested write, and each is stored before it leaves. */
  journalled: boolean;
  /** The body only relays the call to another process. */
  remote: boolean;
  /** It is a server's tool, whose error may be all that tells of its requests. */
  served?: boolean;
}

export interface Judgement {
  status: Verdict | "paused" | "refused";
  /** The tool itself vouched for the failure. */
  declared?: true;
  /** Its requests did nothing, whatever their answers say. */
  voided?: boolean;
  doubts?: Doubt[] | undefined;
}

/** What happened? The first match wins, as in the table of docs/reference/decisions.md. */
export function judge(ending: Ending, effects: readonly Effect[], tool: JudgedTool): Judgement {
  const { how, classified } = ending;
  const seen = weigh(ending, effects, tool);
  const { sends, any, last, declared, dropped, ownCut, anyCut } = seen;
  const as = (judgement: Judgement, blindSpot?: Reason | false, unseen = false): Judgement => {
    const reasons = [
      seen.stream ? "stream" : blindSpot,
      unseen && "unseen",
      seen.bypassed && "bypassed",
      seen.uncommitted && judgement.status === "success" && "uncommitted",
    ] as const;
    if (reasons.some(Boolean)) judgement.doubts = reasons.flatMap((reason) => (reason ? { reason } : []));
    return judgement;
  };
  const success = (): Judgement => as({ status: "success" }, ownCut ? "cut" : seen.onlyRead && "reread");
  const unknown = (unseen: boolean): Judgement =>
    as({ status: "unknown" }, anyCut && "cut", unseen || anyCut);
  const vouched = (voided: boolean): Judgement => as({ status: "failed", declared: true, voided });

  if (how === "paused") return { status: "paused" };
  // The body runs on, but where every effect is a request it can do nothing more.
  if (how === "refused") {
    const idle = tool.journalled && sends.every((send) => send.outcome === "rejected" || send.waiting);
    return { status: idle ? "refused" : "unknown" };
  }
  if (classified === "success") return success();
  if (classified === "failed") return ownCut || hasSilence(sends) ? unknown(false) : vouched(true);
  if (classified) return unknown(dropped || !(any("unknown") || any("accepted")));
  if (any("unknown") || how === "abandoned") return unknown(false);
  if (how === "returned" && last !== "rejected") return success();
  if (seen.halfDone) return unknown(dropped && !declared);
  if (anyCut) return unknown(true);
  if (declared) return vouched(tool.remote);
  if (dropped || seen.brokeOff) return unknown(true);
  return as({ status: "failed", voided: tool.remote }, seen.doubtOfFailure);
}

interface Weighed extends Record<"declared" | "dropped" | "ownCut" | "anyCut" | "halfDone", boolean> {
  sends: Sent[];
  any: (state: JournalEntry["state"]) => boolean;
  last: JournalEntry["state"] | undefined;
  /** It ended in an error that no request of its explains, after which its work may be done. */
  brokeOff: boolean;
  stream: boolean;
  bypassed: boolean;
  uncommitted: boolean;
  onlyRead: boolean;
  /** Why a failure that nobody declared may have come after an effect. */
  doubtOfFailure: Reason | false;
}

/** The terms of the table above. */
function weigh(ending: Ending, all: readonly Effect[], { effects, remote, served }: JudgedTool): Weighed {
  const { how, error, classified, guessed } = ending;
  const sends = all.filter((effect) => effect.via === "http" || effect.via === "write") as Sent[];
  const saw = (via: Noticed["via"], outcome?: Noticed["outcome"], owner?: Noticed["owner"]): boolean => {
    for (const effect of all) {
      const isSuch =
        (outcome ?? effect.outcome) === effect.outcome && (owner ?? effect.owner) === effect.owner;
      if (effect.via === via && isSuch) return true;
    }
    return false;
  };
  const requests = sends.length > 0 ? foldSends([], sends) : [];
  const any = (state: JournalEntry["state"]): boolean => requests.some((entry) => entry.state === state);
  const last = requests.find((entry) => entry.id === sends.at(-1)?.id)?.state;

  const threw = how === "threw";
  const declared = how === "invalid" || (threw && declaresNoEffect(error));
  const explained = declared || last === "rejected" || (threw && isDefinite(error));
  const isOutOfSight = remote || (served && sends.length === 0 && !saw("lookup"));
  const dropped =
    threw && (isOutOfSight ? isLostRemotely(error) : !saw("lookup", "unknown") && isDropped(error));
  const cut = saw("socket", "unknown");
  // A pool writes in other contexts, so a cut is also its own if its error tells of a dropped connection.
  const wasCut = saw("socket", "unknown", "own") || (cut && dropped && !remote);
  // An "http" tool says that its sockets only read. An HTTP/2 stream is a request all the same.
  const ownCut = wasCut && (effects !== "http" || saw("stream") || classified === "failed");
  // A remote tool's request only carried the call, and its acceptance says nothing of the outcome.
  const accepted = any("accepted") && !(remote && threw);
  const traffic = saw("socket", "accepted");
  return {
    sends,
    any,
    last,
    declared,
    dropped,
    ownCut,
    anyCut: ownCut || (cut && effects !== "http" && threw && !explained),
    // An opaque tool's rerun is doubted as it is, and its row stops the repeat that "unknown" would forbid.
    halfDone: accepted || (saw("commit", "accepted") && !declared && effects !== "opaque"),
    brokeOff:
      effects !== "http" &&
      !explained &&
      (saw("child") || (ending.open === true && !saw("lookup", "unknown"))),
    stream: effects === "http" && saw("stream"),
    bypassed: saw("commit", "unknown"),
    uncommitted: saw("commit", "accepted", "maybe"),
    onlyRead: saw("lookup", "accepted") && sends.length === 0 && !traffic && !remote,
    doubtOfFailure: remote ? "remote" : traffic ? "traffic" : guessed === true && !explained && "result",
  };
}

/** Whether some send had no whole answer by the attempt's end, and no later one under its key has told of it. */
function hasSilence(sends: readonly Sent[]): boolean {
  const silent = new Set<string>();
  for (const { id, outcome, status, late, replayed, erred, honouredUntil } of sends) {
    // An unknown outcome beside a 2xx is an answer that broke off.
    if (outcome === "unknown" ? ((status ?? 0) < 400 && !erred) || late : outcome === "accepted" && late)
      silent.add(id);
    else if (replayed || (outcome === "accepted" && honouredUntil !== undefined)) silent.delete(id);
  }
  return silent.size > 0;
}
