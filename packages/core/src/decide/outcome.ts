import { declaresNoEffect, isDropped } from "./error-kind.js";
import type { JournalEntry } from "../formats/record.js";
import { foldSends, type SendFacts } from "./requests.js";

export type Verdict = "success" | "failed" | "unknown";

export interface AttemptFacts {
  classified: Verdict | undefined;
  /** `"abandoned"`: the caller stopped waiting, and the body runs on. */
  ending: "returned" | "threw" | "invalid" | "abandoned";
  error?: unknown;
  /** This attempt's write requests, in order. One in flight is unknown. */
  sends: readonly SendFacts[];
  /** Some request, read or write, timed out, was aborted or lost its connection. */
  sawDrop: boolean;
}

export interface Judgement {
  status: Verdict;
  /** The tool itself vouched for the failure. */
  declared?: true;
  /** Something may have happened that no request shows. */
  unexplained?: boolean;
}

/** How an attempt ended. The first match wins. */
export function judge({ classified, ending, error, sends, sawDrop }: AttemptFacts): Judgement {
  const requests = sends.length > 0 ? foldSends([], sends) : [];
  const any = (state: JournalEntry["state"]): boolean => requests.some((entry) => entry.state === state);
  const last = requests.find((entry) => entry.id === sends.at(-1)?.id);
  const dropped = ending === "threw" && !sawDrop && isDropped(error);

  if (classified === "failed") return { status: "failed", declared: true };
  if (classified === "success") return { status: "success" };
  if (classified) return { status: "unknown", unexplained: dropped || !(any("unknown") || any("accepted")) };
  if (any("unknown") || ending === "abandoned") return { status: "unknown" };
  if (ending === "returned" && (!last || last.state === "accepted")) return { status: "success" };
  if (any("accepted")) return { status: "unknown", unexplained: dropped && !declaresNoEffect(error) };
  if (ending === "invalid" || declaresNoEffect(error)) return { status: "failed", declared: true };
  if (dropped) return { status: "unknown", unexplained: true };
  return { status: "failed" };
}
