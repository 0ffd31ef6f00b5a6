import { hasMethod } from "../base/values.js";
import { warnOnce } from "../base/warn.js";
import type { WriteTool } from "../call/tool.js";
import type { WriteCall } from "../call/write-call.js";
import { isDropped } from "../decide/error-kind.js";
import { judge, type Verdict } from "../decide/outcome.js";
import type { Closing } from "../decide/transitions.js";
import type { EventOf } from "../formats/events.js";
import { encodeResult } from "../formats/result.js";
import type { Journal } from "./journal.js";

/** What ended an attempt, for its caller. */
export type Ending =
  | { type: "returned"; result: unknown }
  | { type: "threw" | "refused" | "abandoned"; error: unknown }
  /** The body never began. */
  | { type: "unstarted"; error: unknown };

/** An ending, read once while its values are as the body left them. */
export interface EndingFacts {
  how: "returned" | "threw" | "invalid" | "abandoned" | "paused" | "refused";
  error?: unknown;
  classified: Verdict | undefined;
  /** Encoded for a replay. */
  result?: string | undefined;
  traced: Pick<EventOf<"end">, "result" | "error">;
}

export interface Conclusion extends Closing {
  declared?: true | undefined;
}

/** A promise only if `classify` gave one. It never rejects. */
export function describeEnding(
  { call, tool }: WriteCall,
  ending: Ending,
): EndingFacts | Promise<EndingFacts> {
  const { masker, invocation } = call;
  if (ending.type === "returned") {
    const { value, extra, isError } = call.read(ending.result);
    const result = tool.storeResult
      ? encodeResult(extra === undefined ? [value] : [value, extra])
      : undefined;
    const traced = { result: tool.storeResult ? masker.value(value) : undefined };
    if (!isError)
      return classify(tool, { result: value }, { how: "returned", classified: undefined, result, traced });
    const withError = { ...traced, error: masker.error(value) };
    const facts: EndingFacts = {
      how: "threw",
      error: value,
      classified: undefined,
      result,
      traced: withError,
    };
    return classify(tool, { result: value, error: value }, facts);
  }

  const { error } = ending;
  const traced = { error: masker.error(error) };
  if (ending.type === "unstarted") return { how: "invalid", error, classified: undefined, traced };
  if (ending.type !== "threw") return { how: ending.type, error, classified: undefined, traced };
  const kind =
    invocation.reader?.error?.(error) ??
    (invocation.signal?.aborted && isDropped(error) ? "abandoned" : "threw");
  if (kind === "paused") return { how: kind, classified: undefined, traced: {} };
  const facts: EndingFacts = { how: kind, error, classified: undefined, traced };
  return kind === "threw" ? classify(tool, { error }, facts) : facts;
}

/** The tool's own outcome matters more than a fault in its classifier. */
function classify(
  tool: WriteTool,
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
    const verdict: unknown = tool.classify(given);
    return hasMethod(verdict, "then") ? Promise.resolve(verdict).then(accept, ignore) : accept(verdict);
  } catch {
    return ignore();
  }
}

/** Asked again when a request ends late. */
export function conclude(
  { how, error, classified, result }: EndingFacts,
  journal: Journal,
  journalled: boolean,
): Conclusion {
  if (how === "paused") return { status: "paused" };
  const sends = journal.own();
  if (how === "refused") {
    // The body runs on, but where every effect is a request it can do nothing more.
    const idle = journalled && sends.every((send) => send.outcome === "rejected" || send.stage === "waiting");
    return { status: idle ? "refused" : "unknown" };
  }
  const { status, declared, unexplained } = judge({
    classified,
    ending: how,
    error,
    sends,
    sawDrop: journal.signals.sawDrop,
  });
  return { status, declared, unexplained, result };
}
