import type { Attempt } from "../attempt/attempt.js";
import { AlreadyDoneError, type PossibleRepeatError } from "../base/errors.js";
import { Caller } from "../call/conversation/caller.js";
import { nextOrder } from "../call/conversation/conversation.js";
import { doneBefore, mayBeDone, twinCall } from "../call/messages.js";
import type { WriteCall } from "../call/write-call.js";
import {
  holds,
  isLooping,
  isOvertaken,
  isWorthAsking,
  occurrenceFor,
  type PastCall,
  type Success,
  wasAskedAboutLookAlike,
} from "../decide/repeats.js";
import type { OperationRecord } from "../formats/record.js";
import type { Standing } from "../formats/standing.js";
import type { RecordRow } from "../records/rows.js";
import type { Put } from "../stores/driver.js";
import { keptResult } from "./callbacks.js";
import { LastingThread } from "./lasting-thread.js";
import { LookAlikes } from "./look-alikes.js";
import { type LookupResult, orderOf, type RecordLookup } from "./record-lookup.js";

/** Carries out `decide/repeats.ts` for one attempt: it turns the lookup to the right occurrence, or asks the model. */
export class RepeatCheck {
  private readonly write: WriteCall;
  private readonly lookup: RecordLookup;
  private readonly caller: Caller;
  private readonly lookAlikes: LookAlikes | undefined;
  private readonly thread: LastingThread | undefined;
  /** The call's place among the others has been decided. */
  private placed = false;

  constructor(write: WriteCall, lookup: RecordLookup, attempt: string) {
    const { tool, call, run, lacked } = write;
    const { replayUnseenMs } = call.invocation;
    this.write = write;
    this.lookup = lookup;
    this.caller = new Caller(write, attempt);
    // An identity function has said which differences matter.
    if (this.canAsk && !tool.identity && !lacked) this.lookAlikes = new LookAlikes(write, lookup);
    if (replayUnseenMs !== undefined && run.thread !== undefined)
      this.thread = new LastingThread(write, lookup, replayUnseenMs);
  }

  /**
   * `undefined` if `decide` may go ahead. Otherwise the lookup has changed once the promise resolves, or it rejects
   * with a question.
   */
  consider(found: LookupResult): Promise<undefined> | undefined {
    const { write, lookup, caller } = this;
    const { row, sameCall } = found;
    const counts = write.repeats !== "replay";
    if (!this.placed && (counts ? row || caller.hasNamesakes : row && write.byModel && !sameCall))
      return this.place();
    // The same call, from another run of the thread, stays the occurrence that it was.
    const bound = sameCall && row ? (row.record.occurrence ?? 1) : lookup.occurrence;
    if (bound !== lookup.occurrence) return this.turnTo(bound);
    if (row?.record.status === "success") return sameCall ? undefined : this.considerSuccess(found, row);
    return this.considerLookAlikes(row);
  }

  /** Gives a record that is about to be claimed its place. */
  stamp(record: OperationRecord): OperationRecord {
    const { lookup, write } = this;
    record.occurrence = lookup.occurrence > 1 ? lookup.occurrence : undefined;
    record.order = nextOrder(write.call.store);
    record.hidden = write.hidden?.digests;
    return record;
  }

  /** What is put together with a claim. */
  puts(recordId: string): Put[] {
    return this.lookAlikes?.puts(recordId) ?? [];
  }

  /** Notes the record that the call has met, and gives what the trace says of the call. */
  meet(recordId: string, order: number): Standing {
    return this.caller.meet(recordId, this.lookup.occurrence, order);
  }

  /** What there is to say against replaying a success to this call. */
  doubts(row: RecordRow): { remarks: Standing; old: boolean } {
    const { caller, write } = this;
    const success = this.successOf(row);
    const doubted = write.tool.doubtsReplays;
    const reread = doubted && row.record.onlyRead && !caller.history.own && holds(caller.history, success);
    return {
      remarks: {
        doubted: doubted || undefined,
        reread: reread || undefined,
        mayDiffer: caller.mayDiffer(success.occurrence),
        looping: this.isLooping || undefined,
      },
      old: doubted && write.byModel && (reread || isOvertaken(success, caller.history)),
    };
  }

  get isLooping(): boolean {
    const { caller, write, lookup } = this;
    return write.byModel && this.placed && !caller.wasAsked && isLooping(lookup.occurrence, caller.history);
  }

  /** For a call whose body did not run. `error` is what it got, if not a replay. */
  answered(error?: unknown): Promise<void> | undefined {
    const { caller, write } = this;
    caller.end(error === undefined || error instanceof AlreadyDoneError ? "replayed" : "none");
    // A run that resumes from a checkpoint reads this in the trace, and no claim has stored it.
    const binds = write.repeats !== "replay" || caller.wasAsked;
    return binds && (write.byModel || write.parent) ? write.call.store.flush() : undefined;
  }

  ran(attempt: Attempt): Promise<void> | undefined {
    const outcome = outcomeOf(attempt);
    this.caller.end(outcome, outcome === "pending" ? () => outcomeOf(attempt) : undefined);
    return attempt.hasSucceeded ? this.thread?.noteSuccess(attempt.recordId) : undefined;
  }

  private get canAsk(): boolean {
    return this.write.byModel && this.write.tool.enforce;
  }

  private async place(): Promise<undefined> {
    const { write, caller } = this;
    await caller.recall();
    this.placed = true;
    await this.turnTo(occurrenceFor(write.repeats, caller.history));
    if (write.repeats === "new" && this.canAsk && caller.history.twin) {
      throw this.ask(this.lookup.occurrence, twinCall({ tool: write.tool.name, key: this.lookup.id }));
    }
  }

  private async turnTo(occurrence: number): Promise<undefined> {
    if (occurrence === this.lookup.occurrence) return;
    this.placed = true;
    this.lookup.turnTo(occurrence);
    await this.write.call.store.repair(this.lookup.id);
  }

  private considerSuccess(found: LookupResult, row: RecordRow): Promise<undefined> | undefined {
    const { write, lookup, caller, thread } = this;
    if (thread && found.joining && this.canAsk) {
      const [awaited, asked] = [thread.stillAwaits(row), thread.hasAskedAbout(row)];
      if (lookup.isIncomplete) return lookup.refresh();
      if (!awaited) return asked ? Promise.resolve(lookup.leaveThread()) : this.askAbout(row, 0, true);
    }
    if (write.repeats !== "confirm" || row.record.lost) return undefined;
    if (!isWorthAsking(this.successOf(row), caller.history, write.hasArguments)) return undefined;
    // Observing, the call runs whatever the answer would have been.
    return this.canAsk ? this.askAbout(row, lookup.occurrence, true) : this.turnTo(lookup.occurrence + 1);
  }

  private considerLookAlikes(own: RecordRow | undefined): Promise<undefined> | undefined {
    const { lookAlikes, lookup, caller, thread } = this;
    if (!lookAlikes) return undefined;
    lookAlikes.read();
    // A call that is already an operation of its own, or repeats one exactly, is no look-alike of another.
    const isNew = (!own || own.record.status === "failed") && lookup.occurrence === 1;
    const suspect = isNew ? lookAlikes.suspects.findLast(({ id }) => !caller.hasSiblingAt(id)) : undefined;
    const asked = suspect && thread?.hasAskedAbout(suspect);
    if (lookup.isIncomplete) return lookup.refresh();
    if (!suspect || asked) return undefined;
    if (!this.placed) return this.place();
    return wasAskedAboutLookAlike(caller.history) ? undefined : this.askAbout(suspect, 0, false);
  }

  private async askAbout(row: RecordRow, occurrence: number, exact: boolean): Promise<never> {
    const { write, caller } = this;
    const { record } = row;
    await this.thread?.noteQuestion(row);
    const earlier = {
      ...record,
      exact,
      args: exact ? write.call.args : (record.args ?? caller.argsAt(row.id)),
    };
    if (record.status !== "success") throw this.ask(occurrence, mayBeDone(earlier));
    throw this.ask(occurrence, doneBefore(earlier, write.call.masker.value(keptResult(record)?.[0])));
  }

  private ask(occurrence: number, question: PossibleRepeatError): PossibleRepeatError {
    this.caller.asked(occurrence);
    return question;
  }

  private successOf(row: RecordRow): Success {
    return { occurrence: this.lookup.occurrence, order: orderOf(row) };
  }
}

function outcomeOf({ closedAs, hasEnded }: Attempt): PastCall["outcome"] {
  if (!hasEnded) return "pending";
  if (!closedAs || closedAs.lost || closedAs.status === "unknown") return "unknown";
  return closedAs.status === "success" ? "made" : "none";
}
