import type { JournalEntry } from "../formats/record.js";
import { declaresNoEffect, isDefinite, isDropped, isLostRemotely } from "./error-kind.js";
import { foldSends, type SendFacts } from "./requests.js";

export type Verdict = "success" | "failed" | "unknown";

/** Why an attempt may have done more than the guard saw. Traces hold these words. */
export type BlindSpot = "cut" | "stream" | "traffic" | "remote" | "result";

/** `late`: it ended after the attempt had. */
type Sent = SendFacts & { late?: boolean | undefined };

export interface AttemptFacts {
  effects: "opaque" | "http" | "idempotent";
  /** The body only relays the call to another process. */
  remote: boolean;
  classified: Verdict | undefined;
  /** An error result counts as `"threw"`. `"abandoned"`: the caller stopped waiting, and the body runs on. */
  ending: "returned" | "threw" | "invalid" | "abandoned";
  error?: unknown;
  /** Only the default test says that the result is an error. */
  guessed?: boolean | undefined;
  /** This attempt's write requests, in order. One in flight is unknown. */
  sends: readonly Sent[];
  /** Some request, read or write, timed out, was aborted or lost its connection. */
  sawDrop: boolean;
  /** The work of a `commitOnce` is done. Only the tool knows whether its transaction was rolled back afterwards. */
  committed: boolean;
  /** What was seen meanwhile of other protocols. */
  traffic: { any: boolean; cut: "own" | "other" | undefined; streamed: boolean };
}

export interface Judgement {
  status: Verdict;
  /** The tool itself vouched for the failure. */
  declared?: true;
  /** Its requests did nothing, whatever their answers say. */
  voided?: boolean;
  /** Something may have happened that no request shows. */
  unexplained?: boolean;
  blindSpot?: BlindSpot | undefined;
}

/** How an attempt ended. The first match wins, as in the table of docs/reference/decisions.md. */
export function judge(facts: AttemptFacts): Judgement {
  const { effects, remote, classified, ending, error, sends, sawDrop, traffic } = facts;
  const requests = sends.length > 0 ? foldSends([], sends) : [];
  const any = (state: JournalEntry["state"]): boolean => requests.some((entry) => entry.state === state);
  const last = requests.find((entry) => entry.id === sends.at(-1)?.id)?.state;

  const threw = ending === "threw";
  const declared = ending === "invalid" || (threw && declaresNoEffect(error));
  const explained = declared || last === "rejected" || (threw && isDefinite(error));
  const dropped = threw && (remote ? isLostRemotely(error) : !sawDrop && isDropped(error));
  // A pool writes in other contexts, so a cut is also its own if its error tells of a dropped connection.
  const wasCut = traffic.cut === "own" || (traffic.cut !== undefined && dropped && !remote);
  // An "http" tool says that its sockets only read. An HTTP/2 stream is a request all the same.
  const ownCut = wasCut && (effects !== "http" || traffic.streamed || classified === "failed");
  const anyCut = ownCut || (traffic.cut !== undefined && effects !== "http" && threw && !explained);
  // A remote tool's request only carried the call, and its acceptance says nothing of the outcome.
  const accepted = any("accepted") && !(remote && threw);
  // An opaque tool's rerun is doubted as it is, and its row stops the repeat that "unknown" would forbid.
  const halfDone = accepted || (facts.committed && !declared && effects !== "opaque");

  const stream = effects === "http" && traffic.streamed ? "stream" : undefined;
  const unknown = (unexplained: boolean): Judgement => ({
    status: "unknown",
    unexplained: unexplained || anyCut,
    blindSpot: stream ?? (anyCut ? "cut" : undefined),
  });
  const success: Judgement = { status: "success", blindSpot: stream ?? (ownCut ? "cut" : undefined) };
  const vouched: Judgement = { status: "failed", declared: true, blindSpot: stream };

  if (classified === "success") return success;
  if (classified === "failed")
    return ownCut || hasSilence(sends) ? unknown(false) : { ...vouched, voided: true };
  if (classified) return unknown(dropped || !(any("unknown") || any("accepted")));
  if (any("unknown") || ending === "abandoned") return unknown(false);
  if (ending === "returned" && last !== "rejected") return success;
  if (halfDone) return unknown(dropped && !declared);
  if (anyCut) return unknown(true);
  if (declared) return { ...vouched, voided: remote };
  if (dropped) return unknown(true);
  return { status: "failed", voided: remote, blindSpot: stream ?? doubtOfFailure(facts, explained) };
}

/** Why a failure that nobody declared may have come after an effect. */
function doubtOfFailure(
  { remote, traffic, guessed }: AttemptFacts,
  explained: boolean,
): BlindSpot | undefined {
  if (remote) return "remote";
  if (traffic.any) return "traffic";
  return guessed && !explained ? "result" : undefined;
}

/** Whether some send had no whole answer by the attempt's end, and no later one under its key has told of it. */
function hasSilence(sends: readonly Sent[]): boolean {
  const silent = new Set<string>();
  for (const { id, outcome, status, late, replayed, honouredUntil } of sends) {
    // An unknown outcome beside a 2xx is an answer that broke off.
    if (outcome === "unknown" ? (status ?? 0) < 400 || late : outcome === "accepted" && late) silent.add(id);
    else if (replayed || (outcome === "accepted" && honouredUntil !== undefined)) silent.delete(id);
  }
  return silent.size > 0;
}
