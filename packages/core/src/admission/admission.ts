import { decide } from "../decide/decide.js";
import { endOf, type RecordStatus, standing } from "../formats/record.js";
import { lapsed, settled } from "../decide/transitions.js";
import { differingFields } from "../identity/identify.js";
import { Attempt } from "../attempt/attempt.js";
import { askReconcile, askStillApplies, keptResult } from "./callbacks.js";
import type { Found } from "./record-lookup.js";
import type { Intent } from "../call/write-call.js";
import type { Answered } from "../call/invocation.js";
import { alreadyDone, calledItself, conflict, inProgress, outcomeUnknown } from "../call/messages.js";
import { encodeResult } from "../formats/result.js";
import { beside, claim } from "./start.js";
import { pause } from "../base/timing.js";
import { type Met, Visit } from "./visit.js";

/** A duplicate polls for another process's outcome, ever more slowly. This process's own wakes it at once. */
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;

/** `undefined`: the record has changed, so decide again. */
type Next = Attempt | Answered | undefined;

/** Carries out `decide`, until one attempt ends in a run of the body, a replay or a refusal. */
export class Meeting {
  /** Set if the body is to run. */
  attempt: Attempt | undefined;
  private readonly intent: Intent;
  private readonly visit: Visit;
  private applies: { key: string; answer: boolean } | undefined;
  private pollMs = 0;

  constructor(intent: Intent) {
    this.intent = intent;
    this.visit = new Visit(intent);
  }

  /** The operation's status as this attempt left it or found it; none if the operation was another call's. */
  get status(): RecordStatus | undefined {
    const { row, finder, conflict } = this.visit;
    if (!this.attempt) return row && !conflict ? standing(row, finder.now) : undefined;
    const record = this.attempt.recorder.closedAs;
    return record ? standing({ record, updatedAt: 0 }, 0) : "running";
  }

  async hold(): Promise<Answered> {
    const { visit, intent } = this;
    const { client, masker } = intent.call;
    let next: Next;
    try {
      if (client.down && !intent.tool.enforce) next = beside(visit, "blind");
      const repairing = next ? undefined : client.repair(intent.slot);
      if (repairing) await repairing;
      if (!next && client.succeeded.has(intent.slot)) await visit.finder.refresh();
      while (!next) {
        const found = visit.finder.find();
        next = await (found ? this.act(found) : visit.finder.refresh());
      }
    } catch (error) {
      if (intent.tool.enforce) {
        const status = visit.row && standing(visit.row, visit.finder.now);
        const record = status === "success" || status === "unknown" ? status : undefined;
        visit.finish({ status: "refused", error: masker.error(error), record });
        throw error;
      }
      next = beside(visit, visit.row ? undefined : "blind");
    }
    if (!(next instanceof Attempt)) return next;
    this.attempt = next;
    return await next.run();
  }

  private act(found: Found): Promise<Next> | Next {
    const { visit } = this;
    const { tool, argsDigest } = this.intent;
    const { row } = found;
    const call = { effects: tool.effects, argsDigest: argsDigest?.digest, applies: this.stillApplies(found) };
    const decision = decide(row, call, visit.finder.now);
    visit.row = row;
    visit.conflict =
      decision.action === "conflict" ? differingFields(row?.record.argsDigest, argsDigest) : undefined;
    if (decision.action === "run") return claim(visit, found, decision);

    // Every other decision is about a record.
    const met = found as Met;
    const status = standing(met.row, visit.finder.now);
    if (decision.action === "ask") return this.ask(met);
    if (!tool.enforce)
      return status === "unknown"
        ? claim(visit, found, { action: "run", generation: "same" })
        : this.duplicate();
    if (decision.action === "wait") return this.wait(met);
    if (status === "unknown" && met.row.record.status === "running")
      return visit.update(met, lapsed(met.row));
    return decision.action === "reconcile" ? this.reconcile(met) : this.answer(met, status);
  }

  /** It is traced before it runs, as a claim is, so that a kill cannot hide it. */
  private async duplicate(): Promise<Attempt> {
    const attempt = beside(this.visit);
    await this.intent.call.client.flush();
    return attempt;
  }

  private stillApplies({ row, sameCall }: Found): boolean | "ask" {
    const { parent, tool } = this.intent;
    if (!row || sameCall) return true;
    // A parent that is wanted anew wants its steps anew.
    const made = row.record.parent;
    if (parent && made?.id === parent.recordId && made.renewals < parent.record.renewals) return false;
    if (!tool.stillApplies || row.record.lost) return true;
    return this.applies?.key === row.record.key ? this.applies.answer : "ask";
  }

  private async ask({ row: { record } }: Met): Promise<undefined> {
    this.applies = { key: record.key, answer: await askStillApplies(this.intent, record) };
  }

  private async wait(met: Met): Promise<undefined> {
    const { visit } = this;
    const { call, tool } = this.intent;
    const { signal } = call.invocation;
    if (this.intent.inside) throw calledItself(met.row.record);
    // The run is bound first, since the outcome may reach another caller before this one looks again.
    if (met.joining) return visit.update({ ...met, awaited: false });
    const left = visit.startedAt + tool.runtime.waitMs - Date.now();
    if (left <= 0) throw inProgress(met.row.record, tool.runtime.waitMs);
    this.pollMs = Math.min(Math.max(this.pollMs * 1.5, FIRST_POLL_MS), LAST_POLL_MS);
    await pause(Math.min(this.pollMs, left), signal, (wake) => call.client.listen(met.row.id, wake));
    signal?.throwIfAborted();
    return visit.finder.refresh();
  }

  private async reconcile(met: Met): Promise<Next> {
    const { intent, visit } = this;
    const { record } = met.row;
    const { status, result, cause } = await askReconcile(intent, record);
    if (status === "unknown") {
      if (await visit.put(met)) throw outcomeUnknown(record, cause);
      return undefined;
    }
    // "Not there" counts only if it was asked after a late request would have arrived.
    const settlesAt = endOf(met.row) + intent.tool.settleMs;
    if (status === "failed" && visit.finder.now < settlesAt) {
      const { client, outer, invocation } = intent.call;
      const ms = Math.max(settlesAt - client.connection.now(), 0) + 1;
      await (outer?.hook?.settle?.(ms) ?? pause(ms, invocation.signal));
      invocation.signal?.throwIfAborted();
      return visit.finder.refresh();
    }
    const next = settled(record, {
      status,
      result: intent.tool.storeResult ? encodeResult([result]) : undefined,
    });
    const event = { type: "settle", at: Date.now(), key: record.key, status, by: "reconcile" } as const;
    if (status === "failed") return visit.update(met, next, event);
    if (!(await visit.put(met, next, event))) return undefined;
    visit.row = { ...met.row, record: next };
    return this.replay({ ...met, row: visit.row }, [result], true);
  }

  private async answer(met: Met, status: RecordStatus): Promise<Next> {
    const { visit } = this;
    const { record } = met.row;
    // However it is told, the caller now knows of the success.
    if (!(await visit.put(met, record.lost ? { ...record, lost: undefined } : undefined))) return undefined;
    if (visit.conflict) throw conflict(record, status, visit.conflict);
    const kept = keptResult(record);
    if (!kept) throw alreadyDone(record);
    return this.replay(met, kept, record.lost === true || this.pollMs > 0 || this.applies !== undefined);
  }

  private replay({ row, sameCall }: Met, [value, extra]: unknown[], vouched: boolean): Answered {
    const { call, tool } = this.intent;
    // A report takes a replay's result from the attempt that made it, if one did.
    const shown = tool.storeResult && (row.record.owner === "" || call.runtime.emit !== undefined);
    this.visit.finish(
      { status: "replayed", result: shown ? call.masker.value(value) : undefined },
      vouched || sameCall,
    );
    return { ran: false, value, extra, repeated: !sameCall };
  }
}
