import type { Decision } from "../decide/decide.js";
import type { OperationRecord } from "../formats/record.js";
import { claimed, lapsed } from "../decide/transitions.js";
import type { EventOf } from "../formats/events.js";
import { abridge } from "../redact/redact.js";
import { Attempt } from "../attempt/attempt.js";
import { archiveId, type LookupResult } from "./record-lookup.js";
import type { WriteCall } from "../call/write-call.js";
import { recordPut, type RowRef } from "../records/rows.js";
import type { Visit } from "./visit.js";

type Run = Extract<Decision, { action: "run" }>;

/** Claims the operation for an attempt. `undefined` if someone else came first. */
export async function claim(
  visit: Visit,
  found: LookupResult,
  { generation, safeRepeat }: Run,
): Promise<Attempt | undefined> {
  const { lookup, write, recordId: id } = visit;
  const before = found.row?.record;
  const record = recordFor(visit, generation);
  const began = visit.began(record);
  began.executed = true;
  // Observing, there is no key and no journal, so a repeat that would have been safe is just a repeat.
  began.safeRepeat = (safeRepeat && write.tool.enforce) || before?.status === "failed" || undefined;

  const put = recordPut(lookup.ref(id), record);
  const puts = [put, ...lookup.links(found, { id, renewals: record.renewals })];
  if (generation === "renewed" && before?.call !== undefined) {
    puts.push(recordPut(lookup.ref(archiveId(id, before.renewals)), before));
  }
  const held = { row: { id, version: put.version, tenant: put.tenant }, at: Date.now() };
  try {
    const granted = await lookup.step(puts, write.entries(record, [began]));
    return granted ? new Attempt(write, began, id, record, held) : undefined;
  } catch (error) {
    // The claim may have landed. Observing, the body runs under it; enforcing, it is given back.
    if (!write.tool.enforce) {
      if (!before) noteBlindness(write, began);
      return traced(visit.write, began, new Attempt(write, began, id, record, held));
    }
    giveBack(visit, held.row, record);
    throw error;
  }
}

/** In observe mode a duplicate runs all the same, and leaves the record to the call that owns it. */
export function runUnclaimed(visit: Visit, blind?: "blind"): Attempt {
  const record = { ...recordFor(visit, "same"), requests: [] };
  const began = { ...visit.began(record), executed: true, unclaimed: true };
  if (blind) noteBlindness(visit.write, began);
  return traced(visit.write, began, new Attempt(visit.write, began, visit.recordId, record));
}

/** A run's own trace shows its repeats. Only the record would have shown another run's. */
function noteBlindness({ tool, threadLink }: WriteCall, began: EventOf<"call">): void {
  if (tool.scope !== "run" || threadLink) began.lacked ??= { what: "run", detail: "store" };
}

function recordFor({ write, id, row, lookup }: Visit, generation: Run["generation"]): OperationRecord {
  const { call, tool, argsDigest, callRef, parent } = write;
  const claimant = {
    tool: tool.name,
    home: call.place.run,
    owner: id,
    leaseMs: call.outer?.hook?.leaseMs ?? tool.guard.leaseMs,
    retentionMs: tool.retentionMs,
    argsDigest,
    // The record is written with every request and heartbeat, and the trace has them whole.
    args: abridge(call.args),
    call: callRef,
    parent: parent && { id: parent.recordId, renewals: parent.renewals },
    journalled: tool.journalled,
  };
  return claimed(row, generation, claimant, (next) => write.keyOf(next), lookup.now);
}

/** The put expects the claim's own version, so it changes nothing if the claim never landed. */
function giveBack({ write, row }: Visit, mine: RowRef, record: OperationRecord): void {
  const { store } = write.call;
  const before = row?.record.status === "running" ? lapsed(row) : row?.record;
  const put = recordPut(mine, before ?? { ...record, status: "failed" });
  store.repairLater(mine.id, () => store.step({ puts: [put] }));
}

function traced(write: WriteCall, began: EventOf<"call">, attempt: Attempt): Attempt {
  write.trace(attempt.record, [began]);
  return attempt;
}
