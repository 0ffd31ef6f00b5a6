import { type Decision, decide } from "../decide/decide.js";
import { endOf, type OperationRecord, type RecordStatus, standing } from "../decide/record.js";
import { claimed, lapsed, settled } from "../decide/transitions.js";
import { OncewardError, StoreError } from "../errors.js";
import { differingFields } from "../identity/identify.js";
import type { EventOf } from "../trace/events.js";
import { Attempt } from "./attempt.js";
import { askReconcile, askStillApplies, keptResult } from "./callbacks.js";
import { archiveId, Finder, type Finding } from "./finder.js";
import { newId } from "./ids.js";
import type { Intent } from "./intent.js";
import type { Answered } from "./invocation.js";
import { alreadyDone, conflict, inProgress, outcomeUnknown } from "./messages.js";
import { encodeResult } from "./result.js";
import { recordPut, type RecordRow } from "./rows.js";
import { pause } from "./timing.js";

/** A duplicate polls for another process's outcome, ever more slowly. This process's own wakes it at once. */
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;

type Run = Extract<Decision, { action: "run" }>;
type Met = Finding & { row: RecordRow };
/** `undefined`: the record has changed, so decide again. */
type Next = Attempt | Answered | undefined;

/** One attempt's meeting with its operation's record: it ends in a run of the body, a replay or a refusal. */
export class Meeting {
  /** Set if the body is to run. */
  attempt: Attempt | undefined;
  private readonly intent: Intent;
  private readonly finder: Finder;
  private readonly id = newId();
  private readonly startedAt = Date.now();
  private row: RecordRow | undefined;
  private applies: { key: string; answer: boolean } | undefined;
  private pollMs = 0;
  private conflicting: string[] | undefined;

  constructor(intent: Intent) {
    this.intent = intent;
    this.finder = new Finder(intent);
  }

  /** The operation's status as this attempt left it or found it. */
  get status(): RecordStatus | undefined {
    if (!this.attempt) return this.row && standing(this.row, this.finder.now);
    const record = this.attempt.recorder.closedAs;
    return record ? standing({ record, updatedAt: 0 }, 0) : "running";
  }

  async hold(): Promise<Answered> {
    const { finder, intent } = this;
    const { client } = intent.call;
    let next: Next;
    try {
      if (client.down && !intent.tool.enforce) next = this.beside();
      else await client.repair(intent.slot);
      while (!next) {
        const found = finder.find();
        if (found) next = await this.act(found);
        else await finder.refresh();
      }
    } catch (error) {
      if (intent.tool.enforce) throw this.refused(error);
      next = this.beside();
    }
    if (!(next instanceof Attempt)) return next;
    this.attempt = next;
    return await next.run();
  }

  private act(found: Finding): Promise<Next> | Next {
    const { tool, argsDigest } = this.intent;
    const { row } = found;
    this.row = row;
    const call = { effects: tool.effects, argsDigest: argsDigest?.digest, applies: this.stillApplies(found) };
    const decision = decide(row, call, this.finder.now);
    const differs = row && decision.action === "conflict";
    this.conflicting = differs ? differingFields(row.record.argsDigest, argsDigest) : undefined;
    // Without a key or a journal, a repeat that would be safe is just a repeat.
    if (decision.action === "run")
      return this.claim(found, tool.enforce ? decision : { ...decision, safeRepeat: undefined });
    if (!row) return undefined;
    const met = { ...found, row };
    if (decision.action === "ask") return this.ask(row);
    const status = standing(row, this.finder.now);
    if (!tool.enforce)
      return status === "unknown" ? this.claim(found, { action: "run", generation: "same" }) : this.beside();
    if (decision.action === "wait") return this.wait(met);
    if (status === "unknown" && row.record.status === "running") return this.update(met, lapsed(row));
    if (decision.action === "reconcile") return this.reconcile(met);
    return this.answer(met, status);
  }

  private stillApplies({ row, sameCall }: Finding): boolean | "ask" {
    const { parent, tool } = this.intent;
    if (!row || sameCall) return true;
    // A parent that is wanted anew wants its steps anew.
    const made = row.record.parent;
    if (parent && made?.id === parent.recordId && made.renewals < parent.record.renewals) return false;
    if (!tool.stillApplies || row.record.lost) return true;
    return this.applies?.key === row.record.key ? this.applies.answer : "ask";
  }

  private async ask({ record }: RecordRow): Promise<undefined> {
    this.applies = { key: record.key, answer: await askStillApplies(this.intent, record) };
  }

  private claimant(found: RecordRow | undefined, generation: Run["generation"]): OperationRecord {
    const { call, tool, argsDigest, callRef, parent } = this.intent;
    const claimant = {
      tool: tool.name,
      home: call.place.run,
      owner: this.id,
      leaseMs: call.outer?.hook?.leaseMs ?? tool.runtime.leaseMs,
      retentionMs: tool.retentionMs,
      argsDigest,
      args: call.args,
      call: callRef,
      parent: parent && { id: parent.recordId, renewals: parent.record.renewals },
      journalled: tool.journalled,
    };
    return claimed(found, generation, claimant, (next) => this.intent.keyOf(next), this.finder.now);
  }

  private async claim(found: Finding, { generation, safeRepeat }: Run): Promise<Next> {
    const { finder, intent } = this;
    const before = found.row;
    const id = before?.id ?? intent.slot;
    const record = this.claimant(before, generation);
    const began = this.began(id, record);
    began.executed = true;
    began.safeRepeat = safeRepeat ?? (before?.record.status === "failed" || undefined);
    const put = recordPut(finder.ref(id), record);
    const puts = [put, ...finder.links(id, record.renewals, found, true)];
    if (before && generation === "renewed" && before.record.call !== undefined) {
      puts.push(recordPut(finder.ref(archiveId(id, before.record.renewals)), before.record));
    }

    const held = { row: { id, version: put.version, tenant: put.tenant }, at: Date.now() };
    try {
      if (!(await finder.step(puts, intent.entries(record, [began])))) return undefined;
    } catch (error) {
      // The claim may have landed. Observing, the body runs under it; enforcing, it is given back.
      if (!intent.tool.enforce) return this.traced(began, new Attempt(intent, began, id, record, held));
      if (error instanceof StoreError) this.giveBack(held.row, record, before);
      throw error;
    }
    return new Attempt(intent, began, id, record, held);
  }

  private giveBack(
    row: { id: string; version: string; tenant: string },
    record: OperationRecord,
    before?: RecordRow,
  ): void {
    const { client } = this.intent.call;
    const earlier = before && { ...before.record, ...(before.record.status === "running" && lapsed(before)) };
    const put = (): Parameters<typeof client.step>[0] => ({
      puts: [recordPut(row, earlier ?? { ...record, status: "failed" })],
    });
    client.repairLater(row.id, () => client.step(put()));
  }

  /** In observe mode a duplicate runs all the same, and leaves the record to the call that owns it. */
  private beside(): Attempt {
    const { intent, row } = this;
    const id = row?.id ?? intent.slot;
    const record = { ...this.claimant(row, "same"), requests: [] };
    const began = { ...this.began(id, record), executed: true, unclaimed: true };
    return this.traced(began, new Attempt(intent, began, id, record));
  }

  private traced(began: EventOf<"call">, attempt: Attempt): Attempt {
    this.intent.call.client.trace(this.intent.entries(attempt.record, [began]));
    return attempt;
  }

  private async wait(met: Met): Promise<undefined> {
    const { call, tool } = this.intent;
    const { row } = met;
    const { signal } = call.invocation;
    // The run is bound first, since the outcome may reach another caller before this one looks again.
    if (this.finder.links(row.id, row.record.renewals, { ...met, awaited: false }, false).length > 0) {
      return this.update({ ...met, awaited: false });
    }
    const left = this.startedAt + tool.runtime.waitMs - Date.now();
    if (left <= 0) throw inProgress(row.record, tool.runtime.waitMs);
    this.pollMs = Math.min(Math.max(this.pollMs * 1.5, FIRST_POLL_MS), LAST_POLL_MS);
    await pause(Math.min(this.pollMs, left), signal, (wake) => call.client.listen(row.id, wake));
    signal?.throwIfAborted();
    await this.finder.refresh();
  }

  private async reconcile(met: Met): Promise<Next> {
    const { intent, finder } = this;
    const { row } = met;
    const { record } = row;
    const answer = await askReconcile(intent, record);
    if (answer.status === "unknown") {
      if (!(await this.put(met))) return undefined;
      throw outcomeUnknown(record, answer.cause);
    }
    // "Not there" counts only if it was asked after a late request would have arrived.
    const settlesAt = endOf(row) + intent.tool.settleMs;
    if (answer.status === "failed" && finder.now < settlesAt) {
      const { client, outer, invocation } = intent.call;
      const ms = Math.max(settlesAt - client.connection.now(), 0) + 1;
      await (outer?.hook?.settle?.(ms) ?? pause(ms, invocation.signal));
      invocation.signal?.throwIfAborted();
      return void (await finder.refresh());
    }
    const keep = answer.status === "success" && intent.tool.storeResult;
    const next = settled(record, {
      status: answer.status,
      result: keep ? encodeResult([answer.result]) : undefined,
    });
    const event: EventOf<"settle"> = {
      type: "settle",
      at: Date.now(),
      key: record.key,
      status: answer.status,
      by: "reconcile",
    };
    if (answer.status === "failed") return this.update(met, next, event);
    if (!(await this.put(met, next, event))) return undefined;
    this.row = { ...row, record: next };
    return this.replayed({ ...met, row: this.row }, [answer.result], true);
  }

  private async answer(met: Met, status: RecordStatus): Promise<Next> {
    const { record } = met.row;
    // However it is told, the caller now knows of the success.
    if (!(await this.put(met, record.lost ? { ...record, lost: undefined } : undefined))) return undefined;
    if (this.conflicting) throw conflict(record, status, this.conflicting);
    const kept = keptResult(record);
    if (!kept) throw alreadyDone(record);
    return this.replayed(met, kept, record.lost === true || this.pollMs > 0 || this.applies !== undefined);
  }

  private replayed({ row, sameCall }: Met, [value, extra]: unknown[], vouched: boolean): Answered {
    const { call, tool } = this.intent;
    // A report takes a replay's result from the attempt that made it, if one did.
    const shown = tool.storeResult && (row.record.owner === "" || call.runtime.emit !== undefined);
    this.finish(
      { status: "replayed", result: shown ? call.masker.value(value) : undefined },
      vouched || sameCall,
    );
    return { ran: false, value, extra, repeated: !sameCall };
  }

  private refused(error: unknown): unknown {
    const status = this.status;
    const known = error instanceof OncewardError && (status === "success" || status === "unknown");
    this.finish({
      status: "refused",
      error: this.intent.call.masker.error(error),
      record: known ? status : undefined,
    });
    return error;
  }

  /** Traces an attempt whose body did not run. */
  private finish(
    ending: Pick<EventOf<"end">, "status" | "result" | "error" | "record">,
    vouched = false,
  ): void {
    const { intent, row } = this;
    const record = row?.record ?? { key: intent.slot, renewals: 0, home: intent.call.place.run };
    const began = this.began(row?.id ?? intent.slot, record);
    began.vouched = vouched || undefined;
    const end: EventOf<"end"> = { type: "end", at: Date.now(), attempt: this.id, ...ending };
    intent.call.client.trace(intent.entries(record, [began, end]));
    intent.call.announce(began, end);
  }

  private began(id: string, record: Parameters<Intent["began"]>[3]): EventOf<"call"> {
    const began = this.intent.began(this.id, this.startedAt, id, record);
    began.conflict = this.conflicting;
    return began;
  }

  /** Stores the record, if given, and whatever links are missing. False if someone else came first. */
  private put(met: Met, record?: OperationRecord, event?: EventOf<"settle">): Promise<boolean> | true {
    const { row } = met;
    const puts = this.finder.links(row.id, row.record.renewals, met, false);
    if (record) puts.push(recordPut(row, record));
    return puts.length === 0 || this.finder.step(puts, event && this.intent.entries(row.record, [event]));
  }

  private async update(met: Met, record?: OperationRecord, event?: EventOf<"settle">): Promise<undefined> {
    if (await this.put(met, record, event)) await this.finder.refresh();
  }
}
