import { decide } from "../decide/decide.js";
import { endOf, type RecordStatus, statusAt } from "../formats/record.js";
import { lapsed, settled } from "../decide/transitions.js";
import { differingFields } from "../identity/identify.js";
import { Attempt } from "../attempt/attempt.js";
import { askReconcile, askStillApplies, keptResult } from "./callbacks.js";
import type { LookupResult } from "./record-lookup.js";
import type { WriteCall } from "../call/write-call.js";
import type { CallResult } from "../call/invocation.js";
import { alreadyDone, calledItself, conflict, inProgress, outcomeUnknown } from "../call/messages.js";
import { encodeResult } from "../formats/result.js";
import { runUnclaimed, claim } from "./start.js";
import { pause } from "../base/timing.js";
import { type ExistingRecord, Visit } from "./visit.js";

/** A duplicate polls for another process's outcome, ever more slowly. This process's own wakes it at once. */
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;

/** `undefined`: the record has changed, so decide again. */
type Next = Attempt | CallResult | undefined;

/** Carries out `decide`, until one attempt ends in a run of the body, a replay or a refusal. */
export class Admission {
  /** Set if the body is to run. */
  attempt: Attempt | undefined;
  private readonly write: WriteCall;
  private readonly visit: Visit;
  private applies: { key: string; answer: boolean } | undefined;
  private pollMs = 0;

  constructor(write: WriteCall) {
    this.write = write;
    this.visit = new Visit(write);
  }

  /** The operation's status as this attempt left it or found it; none if the operation was another call's. */
  get status(): RecordStatus | undefined {
    const { row, lookup, conflict } = this.visit;
    if (!this.attempt) return row && !conflict ? statusAt(row, lookup.now) : undefined;
    const record = this.attempt.closedAs;
    return record ? statusAt({ record, updatedAt: 0 }, 0) : "running";
  }

  async run(): Promise<CallResult> {
    const { visit, write } = this;
    const { store, masker } = write.call;
    let next: Next;
    try {
      if (store.down && !write.tool.enforce) next = runUnclaimed(visit, "blind");
      const repairing = next ? undefined : store.repair(write.firstKey);
      if (repairing) await repairing;
      if (!next && store.sawSuccess(write.firstKey)) await visit.lookup.refresh();
      while (!next) {
        const found = visit.lookup.find();
        next = await (found ? this.act(found) : visit.lookup.refresh());
      }
    } catch (error) {
      if (write.tool.enforce) {
        const status = visit.row && statusAt(visit.row, visit.lookup.now);
        const record = status === "success" || status === "unknown" ? status : undefined;
        visit.finish({ status: "refused", error: masker.error(error), record });
        throw error;
      }
      next = runUnclaimed(visit, visit.row ? undefined : "blind");
    }
    if (!(next instanceof Attempt)) return next;
    this.attempt = next;
    return await next.run();
  }

  private act(found: LookupResult): Promise<Next> | Next {
    const { visit } = this;
    const { tool, argsDigest } = this.write;
    const { row } = found;
    const call = { effects: tool.effects, argsDigest: argsDigest?.digest, applies: this.stillApplies(found) };
    const decision = decide(row, call, visit.lookup.now);
    visit.row = row;
    visit.conflict =
      decision.action === "conflict" ? differingFields(row?.record.argsDigest, argsDigest) : undefined;
    if (decision.action === "run") return claim(visit, found, decision);

    // Every other decision is about a record.
    const existing = found as ExistingRecord;
    const status = statusAt(existing.row, visit.lookup.now);
    if (decision.action === "ask") return this.ask(existing);
    if (!tool.enforce)
      return status === "unknown"
        ? claim(visit, found, { action: "run", generation: "same" })
        : this.duplicate();
    if (decision.action === "wait") return this.wait(existing);
    if (status === "unknown" && existing.row.record.status === "running")
      return visit.update(existing, lapsed(existing.row));
    return decision.action === "reconcile" ? this.reconcile(existing) : this.answer(existing, status);
  }

  /** It is traced before it runs, as a claim is, so that a kill cannot hide it. */
  private async duplicate(): Promise<Attempt> {
    const attempt = runUnclaimed(this.visit);
    await this.write.call.store.flush();
    return attempt;
  }

  private stillApplies({ row, sameCall }: LookupResult): boolean | "ask" {
    const { parent, tool } = this.write;
    if (!row || sameCall) return true;
    // A parent that is wanted anew wants its steps anew.
    const made = row.record.parent;
    if (parent && made?.id === parent.recordId && made.renewals < parent.renewals) return false;
    if (!tool.stillApplies || row.record.lost) return true;
    return this.applies?.key === row.record.key ? this.applies.answer : "ask";
  }

  private async ask({ row: { record } }: ExistingRecord): Promise<undefined> {
    this.applies = { key: record.key, answer: await askStillApplies(this.write, record) };
  }

  private async wait(existing: ExistingRecord): Promise<undefined> {
    const { visit } = this;
    const { call, tool } = this.write;
    const { signal } = call.invocation;
    if (this.write.inside) throw calledItself(existing.row.record);
    // The run is bound first, since the outcome may reach another caller before this one looks again.
    if (existing.joining) return visit.update({ ...existing, awaited: false });
    const left = visit.startedAt + tool.guard.waitMs - Date.now();
    if (left <= 0) throw inProgress(existing.row.record, tool.guard.waitMs);
    this.pollMs = Math.min(Math.max(this.pollMs * 1.5, FIRST_POLL_MS), LAST_POLL_MS);
    await pause(Math.min(this.pollMs, left), signal, (wake) => call.store.listen(existing.row.id, wake));
    signal?.throwIfAborted();
    return visit.lookup.refresh();
  }

  private async reconcile(existing: ExistingRecord): Promise<Next> {
    const { write, visit } = this;
    const { record } = existing.row;
    const { status, result, cause } = await askReconcile(write, record);
    if (status === "unknown") {
      if (await visit.put(existing)) throw outcomeUnknown(record, cause);
      return undefined;
    }
    // "Not there" counts only if it was asked after a late request would have arrived.
    const settlesAt = endOf(existing.row) + write.tool.settleMs;
    if (status === "failed" && visit.lookup.now < settlesAt) {
      const { store, outer, invocation } = write.call;
      const ms = Math.max(settlesAt - store.now(), 0) + 1;
      await (outer?.hook?.settle?.(ms) ?? pause(ms, invocation.signal));
      invocation.signal?.throwIfAborted();
      return visit.lookup.refresh();
    }
    const next = settled(record, {
      status,
      result: write.tool.storeResult ? encodeResult([result]) : undefined,
    });
    const event = { type: "settle", at: Date.now(), key: record.key, status, by: "reconcile" } as const;
    if (status === "failed") return visit.update(existing, next, event);
    if (!(await visit.put(existing, next, event))) return undefined;
    visit.row = { ...existing.row, record: next };
    return this.replay({ ...existing, row: visit.row }, [result], true);
  }

  private async answer(existing: ExistingRecord, status: RecordStatus): Promise<Next> {
    const { visit } = this;
    const { record } = existing.row;
    // However it is told, the caller now knows of the success.
    if (!(await visit.put(existing, record.lost ? { ...record, lost: undefined } : undefined)))
      return undefined;
    if (visit.conflict) throw conflict(record, status, visit.conflict);
    const kept = keptResult(record);
    if (!kept) throw alreadyDone(record);
    return this.replay(existing, kept, record.lost === true || this.pollMs > 0 || this.applies !== undefined);
  }

  private replay({ row, sameCall }: ExistingRecord, [value, extra]: unknown[], vouched: boolean): CallResult {
    const { call, tool } = this.write;
    // A report takes a replay's result from the attempt that made it, if one did.
    const shown = tool.storeResult && (row.record.owner === "" || call.guard.emit !== undefined);
    this.visit.finish(
      { status: "replayed", result: shown ? call.masker.value(value) : undefined },
      vouched || sameCall,
    );
    return { ran: false, value, extra, repeated: !sameCall };
  }
}
