import { sha256 } from "../../base/hash.js";
import type { History, PastCall } from "../../decide/repeats.js";
import type { Standing } from "../../formats/standing.js";
import { calleeDifference } from "../../identity/hidden.js";
import type { WriteCall } from "../write-call.js";
import { refsOf } from "./calls.js";
import { type Conversation, conversationOf, type CurrentCall } from "./conversation.js";
import { areSiblings, historyOf } from "./history.js";

/** One attempt's place in its conversation. It must be ended. */
export class Caller {
  private readonly write: WriteCall;
  private readonly conversation: Conversation;
  private readonly call: CurrentCall;
  private readonly visible: ReadonlySet<string> | undefined;
  /** Its ref, if another process would give a retry of it the same. */
  private readonly lastingRef: string | undefined;
  private known: History | undefined;

  constructor(write: WriteCall, attempt: string) {
    const { byModel, parent } = write;
    const { callId, messageId, model, signal, callee } = write.call.invocation;
    const series = write.firstKey;
    this.write = write;
    this.conversation = conversationOf(write.call);

    const earlier = byModel && callId ? model?.earlierCalls?.() : undefined;
    if (parent) {
      this.lastingRef = write.callRef;
    } else if (earlier && callId) {
      const refs = refsOf([...earlier, callId]);
      this.lastingRef = refs.pop();
      this.visible = new Set(refs);
    } else if (callId && (messageId !== undefined || this.conversation.trusts(callId, series))) {
      this.lastingRef = callId;
    }
    this.call = {
      attempt,
      series,
      ref: this.lastingRef ?? write.id,
      messageId: messageId && sha256(messageId).slice(0, 16),
      nested: parent !== undefined,
      recordId: undefined,
      args: byModel ? write.call.args : undefined,
      occurrence: 1,
      outcome: "pending",
      order: 0,
      asked: undefined,
      live: {
        began: 0,
        ended: Infinity,
        byModel,
        message: !byModel || model?.message === null ? undefined : (model?.message ?? messageId),
        signal,
        callee,
        unreadable: write.hidden?.unreadable,
      },
    };
    this.conversation.begin(this.call, write.repeats !== "replay");
  }

  /** This process has seen another call with its identity. */
  get hasNamesakes(): boolean {
    return this.conversation.current(this.call.series).length > 1;
  }

  get wasAsked(): boolean {
    return this.call.asked !== undefined;
  }

  /** Fixed when it is first read. Other writes matter only where there is a model to tell of them. */
  get history(): History {
    const { call, conversation, visible } = this;
    return (this.known ??= historyOf(call, conversation.calls(call.live.byModel ? undefined : call.series), {
      visible,
      partial: this.write.call.invocation.model?.partial === true,
      isWholeRun: conversation.isWholeRun,
    }));
  }

  /** Reads the calls of other deliveries, if they can matter. */
  async recall(): Promise<void> {
    const { write, conversation, visible } = this;
    if (write.repeats !== "replay" || conversation.isWholeRun || visible?.size) await conversation.recall();
  }

  /** Whether another call of its message is about this record. */
  hasSiblingAt(recordId: string): boolean {
    const { call } = this;
    return this.conversation.calls().some((other) => other.recordId === recordId && areSiblings(call, other));
  }

  argsAt(recordId: string): unknown {
    return this.conversation.calls().find((other) => other.recordId === recordId)?.args;
  }

  /** Why the first call to have met an occurrence here may have been another, though it has this one's identity. */
  mayDiffer(occurrence: number): Standing["mayDiffer"] {
    const { call, write } = this;
    const { callee, unreadable = [] } = call.live;
    const first = this.conversation
      .current(call.series)
      .find((other) => other !== call && other.occurrence === occurrence && other.outcome !== "none");
    const difference = callee && first?.live.callee && calleeDifference(first.live.callee, callee);
    if (difference === "function") return difference;
    if (write.repeats === "new" && this.history.twin) return "overlap";
    if (write.tool.identity) return undefined;
    const isStranger = (instance: object): boolean => !first?.live.unreadable?.includes(instance);
    return difference ?? (unreadable.some(isStranger) ? "private" : undefined);
  }

  asked(occurrence: number): void {
    this.call.asked = occurrence;
  }

  /** Notes the record that it is about, and gives what a later delivery needs to know of it. */
  meet(recordId: string, occurrence: number, order: number): Standing {
    const { call, write, lastingRef } = this;
    call.recordId = recordId;
    call.occurrence = occurrence;
    call.order = order;
    const counts = write.repeats !== "replay";
    const isNamed = lastingRef !== write.call.invocation.callId && (write.byModel || counts);
    return {
      occurrence: occurrence > 1 ? occurrence : undefined,
      series: recordId === call.series ? undefined : call.series,
      order: write.byModel ? order : undefined,
      call: isNamed ? call.ref : undefined,
      message: counts ? call.messageId : undefined,
      within: write.parent?.recordId,
      asked: call.asked,
      gist: write.gist,
    };
  }

  end(outcome: PastCall["outcome"], outcomeNow?: () => PastCall["outcome"]): void {
    const { call } = this;
    call.outcome = outcome;
    if (outcomeNow) call.live.outcomeNow = outcomeNow;
    this.conversation.end(call);
  }
}
