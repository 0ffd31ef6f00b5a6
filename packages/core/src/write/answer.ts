import { isRefusal } from "../base/errors.js";
import type { CallResult } from "../call/invocation.js";
import * as say from "../call/messages.js";
import { type Doubt, doubtOf } from "../formats/doubt.js";
import type { EventOf } from "../formats/events.js";
import type { RecordRow } from "../formats/record.js";
import type { CurrentCall, KnownCall } from "../history/calls.js";
import { precedes } from "../history/past.js";
import { recalledBy } from "../history/recall.js";
import { calleeDifference } from "../identity/hidden.js";
import type { Decision } from "../rules/decide.js";
import type { Question } from "../rules/meant.js";
import { endOf, orderOf, statusAt } from "../rules/record.js";
import { keptResult } from "./kept.js";
import { bind, keepQuestion } from "./links.js";
import type { Lookup } from "./lookup.js";

// What a call gets when its body does not run: a replay, or a refusal.

/** From this repeat on, a model that keeps sending one call is in a loop. */
const LOOP_FROM = 3;

type Answering = Extract<Decision, { action: "replay" | "refuse" }>;

/** Throws a refusal. `undefined` if the record has changed meanwhile. */
export async function answer(lookup: Lookup, decision: Answering): Promise<CallResult | undefined> {
  const { row, question, held } = lookup.meant;
  if (question) throw await ask(lookup, question);
  if (held)
    throw advising(lookup, [held], say.outcomeUnknown({ tool: held.record.tool, key: held.record.key }));
  if (!row) return undefined;
  const { record } = row;
  const { differs } = decision;
  const because = decision.action === "refuse" ? decision.because : undefined;
  if (because === "itself") throw say.calledItself(record);
  if (differs?.in === "hidden") throw say.hiddenConflict(record, differs.fields);
  // However it is told, the caller now knows of a success.
  if (!(await bind(lookup, record.lost ? { ...record, lost: undefined } : undefined))) return undefined;
  if (differs) throw say.conflict(record, statusAt(row, lookup.now), differs.fields);
  if (because && lookup.call.byModel && lookup.call.tool.modelLooksUp) {
    lookup.history.settlesAt = Math.max(lookup.history.settlesAt, endOf(row) + lookup.call.tool.settleMs);
    throw say.lookItUp(record);
  }
  if (because) throw say.outcomeUnknown(record);
  const kept = keptResult(record, lookup.call);
  if (!kept) throw say.alreadyDone(record, getsLine(lookup));
  return replay(lookup, row, kept, record.lost === true || lookup.pollMs > 0 || lookup.applies !== undefined);
}

/** `vouched`: it needs no second look, since its answer was lost or waited for, or the tool has said so. */
export function replay(
  lookup: Lookup,
  row: RecordRow,
  [value, extra]: unknown[],
  vouched: boolean,
): CallResult {
  const { call } = lookup;
  const { tool } = call;
  const { sameCall, seen, suspects = [] } = lookup.meant;
  const difference = differenceFromFirst(lookup);
  const looping = isInLoop(lookup);
  const doubts: Doubt[] = [...(lookup.meant.doubts ?? [])];
  // A model that gets the line knows that nothing was done, and how to have it done.
  if (tool.doubtsReplays && !getsLine(lookup)) doubts.push({ reason: "stale" });
  if (tool.doubtsReplays && doubtOf(row.record, "reread") && firstHere(lookup))
    doubts.push({ reason: "reread" });
  if (doubtOf(row.record, "uncommitted")) doubts.push({ reason: "uncommitted" });
  if (difference) doubts.push({ reason: "mayDiffer", detail: difference });
  if (looping) doubts.push({ reason: "loop" });

  // A report takes a replay's result from the attempt that made it, if one did.
  const shown = tool.storeResult && (row.record.owner === "" || call.guard.emit !== undefined);
  const ending = { status: "replayed", result: shown ? call.masker.value(value) : undefined } as const;
  trace(lookup, ending, doubts, vouched || sameCall || tool.alwaysReplays);
  if (sameCall) return { ran: false, value, extra };
  const line = getsLine(lookup);
  const note = line ? say.NOTES.line : seen || !call.byModel ? say.NOTES.replay : say.NOTES.unseen;
  const others =
    suspects.length > 0 &&
    `This call may also repeat another: ${say.listed(suspects.map((each) => earlierOf(lookup, each)))}`;
  return {
    ran: false,
    value,
    extra,
    line,
    note: [note, others, looping && say.STOP_REPEATING].filter(Boolean).join(" "),
  };
}

function getsLine({ call, meant }: Lookup): boolean {
  return call.repeats === "confirm" && meant.seen === "line";
}

export function traceRefusal(lookup: Lookup, error: unknown): void {
  const { row, held } = lookup.meant;
  const status = row && statusAt(row, lookup.now);
  const record = status === "success" || status === "unknown" ? status : undefined;
  const looping = isRefusal(error) && isInLoop(lookup);
  if (looping) error.message += ` ${say.STOP_REPEATING}`;
  const ending = { status: "refused", error: lookup.call.masker.error(error), record } as const;
  const doubts: Doubt[] = held ? [{ reason: "held", detail: held.record.key }] : [];
  trace(lookup, ending, looping ? [...doubts, { reason: "loop" }] : doubts);
}

async function ask(lookup: Lookup, { about, occurrence, fields }: Question): Promise<Error> {
  const { call, self, meant } = lookup;
  const own = about === "again" && meant.row ? [{ row: meant.row, seen: !meant.joining }] : [];
  const rows = [...(meant.suspects ?? []), ...own];
  const row = rows.at(-1)?.row;
  const shown = rows.map((each) => each.row);
  if (row && occurrence === 0) await keepQuestion(lookup, shown);
  self.asked = occurrence;
  self.about = shown.map(({ id }) => id);
  const subject = { tool: call.name, key: row?.record.key ?? meant.id };
  if (about === "twin") return say.twinCall(subject);
  const earlier = rows.map((each) => earlierOf(lookup, each, each === own[0]));
  const same = about === "again" ? earlier.pop() : undefined;
  return same
    ? say.doneBefore(subject, [{ ...same, args: call.args }, ...earlier], fields)
    : advising(lookup, shown, say.mayBeDone(subject, earlier));
}

function advising({ call }: Lookup, rows: RecordRow[], refusal: Error): Error {
  const { advice } = call.links?.visit?.caller ?? {};
  if (advice && rows.some(({ record }) => record.home.tenant !== call.run.tenant)) refusal.message += advice;
  return refusal;
}

/** `isSame`: it is this very call, so the run need not be searched for its arguments. */
function earlierOf(
  { call, history }: Lookup,
  { row: { id, record }, seen }: { row: RecordRow; seen: boolean },
  isSame = false,
): say.Earlier {
  // What another caller sent and got is not this one's to read.
  if (record.home.tenant !== call.run.tenant)
    return { args: undefined, state: record.status === "success" ? "elsewhere" : "open" };
  const isIt = ({ recordId, args }: KnownCall): boolean => recordId === id && args !== undefined;
  const args = isSame
    ? call.args
    : (record.args ?? (history.log.findLast(isIt) ?? recalledBy(history)?.leftOpen.findLast(isIt))?.args);
  if (record.status !== "success") return { args, state: "open" };
  return { args, state: seen ? "seen" : "unseen", result: call.masker.value(keptResult(record, call)?.[0]) };
}

/** Whether a model has sent the call too often since it last ran, and got the same answer each time. */
function isInLoop({ call, self, history, earlier }: Lookup): boolean {
  if (!call.byModel || !earlier || earlier.own || self.asked !== undefined) return false;
  const before = history.series(self.series).current.slice(-LOOP_FROM - 1, -1);
  const isUnrun = ({ outcome, asked }: KnownCall): boolean =>
    outcome !== "made" && outcome !== "unknown" && asked === undefined;
  const isEarlier = (other: KnownCall): boolean =>
    precedes(history, self, other) && other.occurrence === self.occurrence;
  return before.length === LOOP_FROM && before.every(isEarlier) && before.slice(1).every(isUnrun);
}

/** The first call to have met this occurrence in this process. */
function firstHere({ self, meant, history }: Lookup): CurrentCall | undefined {
  const isFirst = (other: CurrentCall): boolean =>
    other !== self && other.occurrence === meant.occurrence && other.outcome !== "none";
  const { current } = history.series(self.series);
  return meant.occurrence === 1 ? current.find(isFirst) : current.slice(-LOOP_FROM).find(isFirst);
}

/** Why the first call to have met this occurrence here may have been another, though it has this one's identity. */
function differenceFromFirst(lookup: Lookup): string | undefined {
  const { call, self } = lookup;
  const { callee, unreadable = [] } = self.live;
  const first = firstHere(lookup)?.live;
  const difference = callee && first?.callee && calleeDifference(first.callee, callee);
  if (difference === "function") return difference;
  if (call.repeats === "new" && lookup.earlier?.twin) return "overlap";
  if (call.tool.identity) return undefined;
  const isStranger = (instance: object): boolean => !first?.unreadable?.includes(instance);
  return difference ?? (unreadable.some(isStranger) ? "private" : undefined);
}

function trace(
  lookup: Lookup,
  ending: Pick<EventOf<"end">, "status" | "result" | "error" | "record">,
  doubts: Doubt[],
  vouched = false,
): void {
  const { call } = lookup;
  const { row, id } = lookup.meant;
  const { status, result, error } = ending;
  const record = row?.record ?? { key: id, renewals: 0, home: call.run };
  const began = lookup.began(record, row ? orderOf(row) : 0, doubts);
  began.vouched = vouched || undefined;
  const end: EventOf<"end"> = {
    type: "end",
    at: Date.now(),
    attempt: began.attempt,
    status,
    result,
    error,
    record: ending.record,
  };
  const familiar = status === "replayed" && began.run === undefined;
  // Where all arguments are the identity, a replay's are those of the attempt that it replays.
  if (familiar && !call.sealed && !call.tool.ignoreArgs && !call.invocation.exactArgs) {
    began.args = undefined;
    began.alike = true;
  }
  call.trace(record, [began, end], !familiar);
  call.announce(began, end);
}
