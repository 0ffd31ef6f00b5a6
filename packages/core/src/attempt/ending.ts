import { hasMethod } from "../base/values.js";
import { warnOnce } from "../base/warn.js";
import type { Commits } from "../call/commit-terms.js";
import type { WriteTool } from "../call/tool.js";
import type { WriteCall } from "../call/write-call.js";
import { isDropped, wordsOf } from "../decide/error-kind.js";
import { type AttemptFacts, judge, type Judgement, type Verdict } from "../decide/outcome.js";
import type { Closing } from "../decide/transitions.js";
import type { EventOf } from "../formats/events.js";
import { encodeResult } from "../formats/result.js";
import type { RequestReport } from "../formats/report.js";
import { publicRequest } from "../report/request.js";
import type { Journal } from "./journal.js";

/** What ended an attempt, for its caller. */
export type Ending =
  /** `last`: a generator's last value. */
  | { type: "returned"; result: unknown; last?: unknown }
  | { type: "threw" | "refused" | "abandoned"; error: unknown }
  /** The body never began. */
  | { type: "unstarted"; error: unknown };

/** An ending, read once while its values are as the body left them. */
export interface EndingFacts extends Pick<AttemptFacts, "error" | "guessed" | "traffic"> {
  how: AttemptFacts["ending"] | "paused" | "refused";
  classified?: Verdict;
  /** Encoded for a replay. */
  result?: string | undefined;
  traced: Pick<EventOf<"end">, "result" | "error">;
}

export type Conclusion = Omit<Closing, "blindSpot"> &
  Omit<Judgement, "status" | "unexplained"> & { bypassed?: true | undefined };

/** A promise only if `classify` gave one. It never rejects. */
export function describeEnding(
  { call, tool }: WriteCall,
  ending: Ending,
  journal: Journal,
  traffic: AttemptFacts["traffic"],
): EndingFacts | Promise<EndingFacts> {
  const { masker, invocation } = call;
  if (ending.type === "returned") {
    const isGenerator = "last" in ending;
    const { value, extra, isError, error, guessed } = call.read(isGenerator ? ending.last : ending.result);
    // A generator's last value cannot stand in for its steps.
    const result =
      tool.storeResult && !isGenerator
        ? encodeResult(extra === undefined ? [value] : [value, extra])
        : undefined;
    const traced = { result: tool.storeResult ? masker.value(value) : undefined };
    if (!isError)
      return classify(tool, journal, { result: value }, { how: "returned", result, traced, traffic });
    const withError = { ...traced, error: masker.error(wordsOf(error)) };
    const facts: EndingFacts = { how: "threw", error, guessed, result, traced: withError, traffic };
    return classify(tool, journal, { result: value, error: value }, facts);
  }

  const { error } = ending;
  const traced = { error: masker.error(error) };
  if (ending.type === "unstarted") return { how: "invalid", error, traced, traffic };
  if (ending.type !== "threw") return { how: ending.type, error, traced, traffic };
  const kind =
    invocation.reader?.error?.(error) ??
    (invocation.signal?.aborted && isDropped(error) ? "abandoned" : "threw");
  if (kind === "paused") return { how: kind, traced: {}, traffic };
  const facts: EndingFacts = { how: kind, error, traced, traffic };
  return kind === "threw" ? classify(tool, journal, { error }, facts) : facts;
}

/** The tool's own outcome matters more than a fault in its classifier. */
function classify(
  tool: WriteTool,
  journal: Journal,
  given: { result?: unknown; error?: unknown },
  facts: EndingFacts,
): EndingFacts | Promise<EndingFacts> {
  if (!tool.classify) return facts;
  const ignore = (): EndingFacts => {
    warnOnce(
      "ONCEWARD_CLASSIFY",
      `The classify of ${tool.name} threw or returned no status, and was ignored.`,
    );
    return facts;
  };
  const accept = (verdict: unknown): EndingFacts => {
    if (verdict === "success" || verdict === "failed" || verdict === "unknown")
      return { ...facts, classified: verdict };
    return verdict === undefined ? facts : ignore();
  };
  try {
    const verdict: unknown = tool.classify({ ...given, requests: reportsOf(journal) });
    return hasMethod(verdict, "then") ? Promise.resolve(verdict).then(accept, ignore) : accept(verdict);
  } catch {
    return ignore();
  }
}

/** An attempt's write requests, as a report shows them. */
export function reportsOf({ sends }: Journal): RequestReport[] {
  return sends.filter((send) => !send.child && !send.withdrawn).map((send) => publicRequest(send.toTrace()));
}

/** All that the attempt was seen to do was to read, so a replay of its result may be out of date. */
export function onlyRead(
  { call }: WriteCall,
  { traffic }: EndingFacts,
  { sends, signals }: Journal,
): boolean {
  return signals.sawAnswer && sends.length === 0 && !traffic.any && !call.invocation.remote;
}

/** Asked again when a request ends late. */
export function conclude(
  { call, tool }: WriteCall,
  { how, error, guessed, classified, result, traffic }: EndingFacts,
  journal: Journal,
  commits: Commits,
): Conclusion {
  if (how === "paused") return { status: "paused" };
  const sends = journal.own();
  if (how === "refused") {
    // The body runs on, but where every effect is a request it can do nothing more.
    const idle =
      tool.journalled && sends.every((send) => send.outcome === "rejected" || send.stage === "waiting");
    return { status: idle ? "refused" : "unknown" };
  }
  const judgement = judge({
    effects: tool.effects,
    remote: call.invocation.remote === true,
    classified,
    ending: how,
    error,
    guessed,
    sends,
    traffic,
    committed: commits.done,
    sawDrop: journal.signals.sawDrop,
  });
  return Object.assign(judgement, { result, bypassed: commits.bypassed || undefined });
}
