import { Attempt } from "../attempt/attempt.js";
import { isRefusal } from "../base/errors.js";
import { newId } from "../base/ids.js";
import { pause } from "../base/timing.js";
import { hasValues } from "../base/values.js";
import type { CallResult } from "../call/invocation.js";
import {
  alreadyDone,
  calledItself,
  conflict,
  hiddenConflict,
  inProgress,
  outcomeUnknown,
  replayNote,
  STOP_REPEATING,
} from "../call/messages.js";
import type { ToolCall } from "../call/tool-call.js";
import type { WriteTool } from "../call/tool.js";
import type { Placed, WriteCall } from "../call/write-call.js";
import { decide, type Decision } from "../decide/decide.js";
import { claimed, lapsed, settled } from "../decide/transitions.js";
import type { EventOf } from "../formats/events.js";
import { endOf, type OperationRecord, type RecordStatus, statusAt } from "../formats/record.js";
import { encodeResult } from "../formats/result.js";
import type { Standing } from "../formats/standing.js";
import { differingPaths } from "../identity/hidden.js";
import { differingFields } from "../identity/identify.js";
import { recordPut, type RecordRow, type RowRef } from "../records/rows.js";
import type { StoreSession } from "../records/session.js";
import { abridge } from "../redact/redact.js";
import { askReconcile, askStillApplies, keptResult } from "./callbacks.js";
import { archiveId, type ExistingRecord, type LookupResult, orderOf, RecordLookup } from "./record-lookup.js";
import { RepeatCheck } from "./repeat-check.js";

/** A duplicate polls for another process's outcome, ever more slowly. This process's own wakes it at once. */
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;

type RunDecision = Extract<Decision, { action: "run" }>;

/** `undefined`: the record has changed, so decide again. */
type Next = Attempt | CallResult | undefined;

/** Carries out `decide`, until one attempt ends in a run of the body, a replay or a refusal. */
export class Admission {
  /** Set if the body is to run. */
  attempt: Attempt | undefined;
  private readonly write: WriteCall;
  private readonly call: ToolCall;
  private readonly tool: WriteTool;
  private readonly store: StoreSession;
  private readonly lookup: RecordLookup;
  /** Of the attempt that this becomes. */
  private readonly id = newId();
  private readonly repeats: RepeatCheck;
  private readonly startedAt = Date.now();
  /** The record as last seen. */
  private row: RecordRow | undefined;
  /** The arguments that differ from the record's. */
  private conflict: string[] | undefined;
  /** Where the call differs from the record's in what its identity cannot show. */
  private hidden: string[] | undefined;
  private applies: { key: string; answer: boolean } | undefined;
  private pollMs = 0;

  constructor(write: WriteCall) {
    this.write = write;
    this.call = write.call;
    this.tool = write.tool;
    this.store = write.call.store;
    this.lookup = new RecordLookup(write);
    this.repeats = new RepeatCheck(write, this.lookup, this.id);
  }

  /** The operation's status as this attempt left it or found it; none if the operation was another call's. */
  get status(): RecordStatus | undefined {
    const { row, lookup, conflict, hidden } = this;
    if (!this.attempt) return row && !conflict && !hidden ? statusAt(row, lookup.now) : undefined;
    const record = this.attempt.closedAs;
    return record ? statusAt({ record, updatedAt: 0 }, 0) : "running";
  }

  async run(): Promise<CallResult> {
    const { write, store, tool, repeats } = this;
    let next: Next;
    try {
      if (store.down && !tool.enforce) next = this.runUnclaimed("blind");
      const repairing = next ? undefined : store.repair(write.firstKey);
      if (repairing) await repairing;
      if (!next && store.sawSuccess(write.firstKey)) await this.lookup.refresh();
      while (!next) {
        const found = this.lookup.find();
        next = await (found ? this.act(found) : this.lookup.refresh());
      }
    } catch (error) {
      if (tool.enforce) {
        this.refuse(error);
        await repeats.answered(error);
        throw error;
      }
      next = this.runUnclaimed(this.row ? undefined : "blind");
    }
    if (!(next instanceof Attempt)) {
      const storing = repeats.answered();
      if (storing) await storing;
      return next;
    }
    this.attempt = next;
    try {
      return await next.run();
    } finally {
      const storing = repeats.ran(next);
      if (storing) await storing;
    }
  }

  private refuse(error: unknown): void {
    const status = this.row && statusAt(this.row, this.lookup.now);
    const record = status === "success" || status === "unknown" ? status : undefined;
    const looping = isRefusal(error) && this.repeats.isLooping;
    if (looping) error.message += ` ${STOP_REPEATING}`;
    this.finish(
      { status: "refused", error: this.call.masker.error(error), record },
      { looping: looping || undefined },
    );
  }

  private act(found: LookupResult): Promise<Next> | Next {
    const { tool, args, hidden } = this.write;
    const { row } = found;
    this.row = row;
    const considering = this.repeats.consider(found);
    if (considering) return considering;
    const argsDigest = args?.like(row?.record.argsDigest);
    const call = { effects: tool.effects, argsDigest: argsDigest?.digest, applies: this.stillApplies(found) };
    const decision = decide(row, call, this.lookup.now);
    this.conflict =
      decision.action === "conflict" ? differingFields(row?.record.argsDigest, argsDigest) : undefined;
    // These take the call for the record's, and it is not if they differ out of the identity's sight.
    const merges = ["replay", "wait", "reconcile"].includes(decision.action) || "safeRepeat" in decision;
    const paths = merges && hidden ? differingPaths(row?.record.hidden, hidden.digests) : [];
    this.hidden = paths.length > 0 ? paths : undefined;
    if (row && this.hidden && tool.enforce) throw hiddenConflict(row.record, this.hidden);
    if (decision.action === "run") return this.claim(found, decision);

    // Every other decision is about a record.
    const existing = found as ExistingRecord;
    const status = statusAt(existing.row, this.lookup.now);
    if (decision.action === "ask") return this.ask(existing);
    if (!tool.enforce)
      return status === "unknown"
        ? this.claim(found, { action: "run", generation: "same" })
        : this.duplicate(existing);
    if (decision.action === "wait") return this.wait(existing);
    if (status === "unknown" && existing.row.record.status === "running")
      return this.update(existing, lapsed(existing.row));
    return decision.action === "reconcile" ? this.reconcile(existing) : this.answer(existing, status);
  }

  /** It is traced before it runs, as a claim is, so that a kill cannot hide it. */
  private async duplicate(existing: ExistingRecord): Promise<Attempt | undefined> {
    if (!(await this.noteMeeting(existing))) return undefined;
    const attempt = this.runUnclaimed();
    await this.store.flush();
    return attempt;
  }

  private stillApplies({ row, sameCall }: LookupResult): boolean | "ask" {
    const { parent, tool } = this.write;
    if (!row || sameCall) return true;
    // A parent that is wanted anew wants its steps anew.
    const made = row.record.parent;
    if (parent && made?.id === parent.recordId && made.renewals < parent.renewals) return false;
    const isAnew = parent !== undefined && (parent.renewals > 0 || parent.record?.occurrence !== undefined);
    if (isAnew && tool.scope === "run" && made?.id !== parent.recordId) return false;
    if (!tool.stillApplies || row.record.lost) return true;
    return this.applies?.key === row.record.key ? this.applies.answer : "ask";
  }

  private async ask({ row: { record } }: ExistingRecord): Promise<undefined> {
    this.applies = { key: record.key, answer: await askStillApplies(this.write, record) };
  }

  private async wait(existing: ExistingRecord): Promise<undefined> {
    const { call } = this;
    const { signal } = call.invocation;
    if (this.write.inside) throw calledItself(existing.row.record);
    // The run is bound first, since the outcome may reach another caller before this one looks again.
    if (existing.joining) return this.update({ ...existing, awaited: false });
    const left = this.startedAt + call.guard.waitMs - Date.now();
    if (left <= 0) throw inProgress(existing.row.record, call.guard.waitMs);
    this.pollMs = Math.min(Math.max(this.pollMs * 1.5, FIRST_POLL_MS), LAST_POLL_MS);
    await pause(Math.min(this.pollMs, left), signal, (wake) => this.store.listen(existing.row.id, wake));
    signal?.throwIfAborted();
    return this.lookup.refresh();
  }

  private async reconcile(existing: ExistingRecord): Promise<Next> {
    const { write, tool } = this;
    const { record } = existing.row;
    const { status, result, cause } = await askReconcile(write, record);
    if (status === "unknown") {
      if (await this.put(existing)) throw outcomeUnknown(record, cause);
      return undefined;
    }
    // "Not there" counts only if it was asked after a late request would have arrived.
    const settlesAt = endOf(existing.row) + tool.settleMs;
    if (status === "failed" && this.lookup.now < settlesAt) {
      const { store, hook, invocation } = this.call;
      const ms = Math.max(settlesAt - store.now(), 0) + 1;
      await (hook?.settle?.(ms) ?? pause(ms, invocation.signal));
      invocation.signal?.throwIfAborted();
      return this.lookup.refresh();
    }
    const next = settled(record, {
      status,
      result: tool.storeResult ? encodeResult([result]) : undefined,
    });
    const event = { type: "settle", at: Date.now(), key: record.key, status, by: "reconcile" } as const;
    if (status === "failed") return this.update(existing, next, event);
    if (!(await this.put(existing, next, event))) return undefined;
    this.row = { ...existing.row, record: next };
    return this.replay({ ...existing, row: this.row }, [result], true);
  }

  private async answer(existing: ExistingRecord, status: RecordStatus): Promise<Next> {
    const { record } = existing.row;
    if (!(await this.noteMeeting(existing))) return undefined;
    if (this.conflict) throw conflict(record, status, this.conflict);
    const kept = keptResult(record);
    if (!kept) throw alreadyDone(record);
    return this.replay(existing, kept, record.lost === true || this.pollMs > 0 || this.applies !== undefined);
  }

  private replay({ row, sameCall }: ExistingRecord, [value, extra]: unknown[], vouched: boolean): CallResult {
    const { call, tool } = this;
    // A report takes a replay's result from the attempt that made it, if one did.
    const shown = tool.storeResult && (row.record.owner === "" || call.guard.emit !== undefined);
    const { remarks, old } = this.repeats.doubts(row);
    this.finish(
      { status: "replayed", result: shown ? call.masker.value(value) : undefined },
      remarks,
      vouched || sameCall || tool.alwaysReplays,
    );
    return {
      ran: false,
      value,
      extra,
      repeated: !sameCall,
      note: replayNote({ old: old && !vouched, looping: remarks.looping === true }),
    };
  }

  /** Claims the operation for an attempt. `undefined` if someone else came first. */
  private async claim(
    found: LookupResult,
    { generation, safeRepeat }: RunDecision,
  ): Promise<Attempt | undefined> {
    const { lookup, write, recordId: id } = this;
    const before = found.row?.record;
    const record = this.recordFor(generation);
    const began = this.began(record, record.order, found.blindSpot ? { rerun: found.blindSpot } : undefined);
    began.executed = true;
    // Observing, there is no key and no journal, so a repeat that would have been safe is just a repeat.
    began.safeRepeat = (safeRepeat && this.tool.enforce) || before?.status === "failed" || undefined;

    const put = recordPut(lookup.ref(id), record);
    const puts = [put, ...lookup.links(found, { id, renewals: record.renewals }), ...this.repeats.puts(id)];
    if (generation === "renewed" && before?.status === "success" && before.call !== undefined) {
      puts.push(recordPut(lookup.ref(archiveId(id, before.renewals)), before));
    }
    const held = { row: { id, version: put.version, tenant: put.tenant }, at: Date.now() };
    try {
      const granted = await lookup.step(puts, write.entries(record, [began]));
      return granted ? new Attempt(write, began, id, record, held) : undefined;
    } catch (error) {
      // The claim may have landed. Observing, the body runs under it; enforcing, it is given back.
      if (!this.tool.enforce) {
        if (!before) this.noteBlindness(began);
        this.write.trace(record, [began]);
        return new Attempt(write, began, id, record, held);
      }
      this.giveBack(held.row, record);
      throw error;
    }
  }

  /** In observe mode a duplicate runs all the same, and leaves the record to the call that owns it. */
  private runUnclaimed(blind?: "blind"): Attempt {
    const record = { ...this.recordFor("same"), requests: [] };
    const began = {
      ...this.began(record, this.row ? orderOf(this.row) : record.order),
      executed: true,
      unclaimed: true,
    };
    if (blind) this.noteBlindness(began);
    this.write.trace(record, [began]);
    return new Attempt(this.write, began, this.recordId, record);
  }

  /** A run's own trace shows its repeats. Only the record would have shown another run's. */
  private noteBlindness(began: EventOf<"call">): void {
    const { tool, joinsThread } = this.write;
    if (tool.scope !== "run" || joinsThread) began.lacked ??= { what: "run", detail: "store" };
  }

  private recordFor(generation: RunDecision["generation"]): OperationRecord {
    const { write, id, row, lookup } = this;
    const { call, tool, args, callRef, parent } = write;
    const claimant = {
      tool: tool.name,
      home: write.run,
      owner: id,
      leaseMs: call.hook?.leaseMs ?? call.guard.leaseMs,
      retentionMs: tool.retentionMs,
      argsDigest: args?.stored,
      // The record is written with every request and heartbeat, and the trace has them whole.
      args: abridge(call.args),
      call: callRef,
      parent: parent && { id: parent.recordId, renewals: parent.renewals },
      journalled: tool.journalled,
      keyKeptMs: tool.keyKeptMs,
    };
    const keyOf = (next: number): string => write.keyOf(next, lookup.occurrence);
    const record = claimed(row, generation, claimant, keyOf, lookup.now, lookup.stored(this.recordId));
    // Observing, a call with other arguments runs, and must not send what was worked out for the first.
    if (this.conflict ?? this.hidden) record.memos = undefined;
    return this.repeats.stamp(record);
  }

  /** The put expects the claim's own version, so it changes nothing if the claim never landed. */
  private giveBack(mine: RowRef, record: OperationRecord): void {
    const { store, row } = this;
    const before = row?.record.status === "running" ? lapsed(row) : row?.record;
    const put = recordPut(mine, before ?? { ...record, status: "failed" });
    store.repairLater(mine.id, () => store.step({ puts: [put] }));
  }

  private get recordId(): string {
    return this.row?.id ?? this.lookup.id;
  }

  private began(record: Placed, order = 0, remarks?: Standing): EventOf<"call"> {
    const began = this.write.began(this.id, this.startedAt, this.recordId, record);
    const standing = Object.assign(this.repeats.meet(this.recordId, order), remarks);
    standing.hidden = this.hidden;
    began.conflict = this.conflict;
    began.standing = hasValues(standing) ? standing : undefined;
    return began;
  }

  /** Traces an attempt whose body did not run. */
  private finish(
    ending: Pick<EventOf<"end">, "status" | "result" | "error" | "record">,
    remarks: Standing,
    vouched = false,
  ): void {
    const { write, call } = this;
    const record = this.row?.record ?? { key: this.lookup.id, renewals: 0, home: write.run };
    const began = this.began(record, this.row && orderOf(this.row), remarks);
    began.vouched = vouched || undefined;
    const { status, result, error } = ending;
    const end: EventOf<"end"> = {
      type: "end",
      at: Date.now(),
      attempt: this.id,
      status,
      record: ending.record,
      result,
      error,
    };
    const familiar = ending.status === "replayed" && began.run === undefined;
    // Where all arguments are the identity, a replay's are those of the attempt that it replays.
    if (familiar && !write.args && !this.tool.ignoreArgs && !call.invocation.exactArgs) {
      began.args = undefined;
      began.alike = true;
    }
    write.trace(record, [began, end], !familiar);
    call.announce(began, end);
  }

  /** However it is told, the caller now knows of a success. */
  private noteMeeting(existing: ExistingRecord): Promise<boolean> | true {
    const { record } = existing.row;
    return this.put(existing, record.lost ? { ...record, lost: undefined } : undefined);
  }

  /** Stores the record, if given, and whatever links are missing. False if someone else came first. */
  private put(
    existing: ExistingRecord,
    record?: OperationRecord,
    event?: EventOf<"settle">,
  ): Promise<boolean> | true {
    const puts = this.lookup.links(existing);
    if (record) puts.push(recordPut(existing.row, record));
    return (
      puts.length === 0 || this.lookup.step(puts, event && this.write.entries(existing.row.record, [event]))
    );
  }

  /** Puts, and leaves the rows fresh for the next decision. */
  private async update(
    existing: ExistingRecord,
    record?: OperationRecord,
    event?: EventOf<"settle">,
  ): Promise<undefined> {
    if (await this.put(existing, record, event)) await this.lookup.refresh();
  }
}
