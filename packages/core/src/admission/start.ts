import type { Decision } from "../decide/decide.js";
import type { OperationRecord } from "../formats/record.js";
import { claimed, lapsed } from "../decide/transitions.js";
import type { EventOf } from "../formats/events.js";
import { abridge } from "../redact/redact.js";
import { Attempt } from "../attempt/attempt.js";
import { archiveId, type Found } from "./record-lookup.js";
import type { Intent } from "../call/write-call.js";
import { recordPut, type RowRef } from "../records/rows.js";
import type { Visit } from "./visit.js";

type Run = Extract<Decision, { action: "run" }>;

/** Claims the operation for an attempt. `undefined` if someone else came first. */
export async function claim(
  visit: Visit,
  found: Found,
  { generation, safeRepeat }: Run,
): Promise<Attempt | undefined> {
  const { finder, intent, recordId: id } = visit;
  const before = found.row?.record;
  const record = recordFor(visit, generation);
  const began = visit.began(record);
  began.executed = true;
  // Observing, there is no key and no journal, so a repeat that would have been safe is just a repeat.
  began.safeRepeat = (safeRepeat && intent.tool.enforce) || before?.status === "failed" || undefined;

  const put = recordPut(finder.ref(id), record);
  const puts = [put, ...finder.links(found, { id, renewals: record.renewals })];
  if (generation === "renewed" && before?.call !== undefined) {
    puts.push(recordPut(finder.ref(archiveId(id, before.renewals)), before));
  }
  const held = { row: { id, version: put.version, tenant: put.tenant }, at: Date.now() };
  try {
    const granted = await finder.step(puts, intent.entries(record, [began]));
    return granted ? new Attempt(intent, began, id, record, held) : undefined;
  } catch (error) {
    // The claim may have landed. Observing, the body runs under it; enforcing, it is given back.
    if (!intent.tool.enforce) {
      if (!before) noteBlindness(intent, began);
      return traced(began, new Attempt(intent, began, id, record, held));
    }
    giveBack(visit, held.row, record);
    throw error;
  }
}

/** In observe mode a duplicate runs all the same, and leaves the record to the call that owns it. */
export function beside(visit: Visit, blind?: "blind"): Attempt {
  const record = { ...recordFor(visit, "same"), requests: [] };
  const began = { ...visit.began(record), executed: true, unclaimed: true };
  if (blind) noteBlindness(visit.intent, began);
  return traced(began, new Attempt(visit.intent, began, visit.recordId, record));
}

/** A run's own trace shows its repeats. Only the record would have shown another run's. */
function noteBlindness({ tool, threadLink }: Intent, began: EventOf<"call">): void {
  if (tool.scope !== "run" || threadLink) began.lacked ??= { what: "run", detail: "store" };
}

function recordFor({ intent, id, row, finder }: Visit, generation: Run["generation"]): OperationRecord {
  const { call, tool, argsDigest, callRef, parent } = intent;
  const claimant = {
    tool: tool.name,
    home: call.place.run,
    owner: id,
    leaseMs: call.outer?.hook?.leaseMs ?? tool.runtime.leaseMs,
    retentionMs: tool.retentionMs,
    argsDigest,
    // The record is written with every request and heartbeat, and the trace has them whole.
    args: abridge(call.args),
    call: callRef,
    parent: parent && { id: parent.recordId, renewals: parent.record.renewals },
    journalled: tool.journalled,
  };
  return claimed(row, generation, claimant, (next) => intent.keyOf(next), finder.now);
}

/** The put expects the claim's own version, so it changes nothing if the claim never landed. */
function giveBack({ intent, row }: Visit, mine: RowRef, record: OperationRecord): void {
  const { client } = intent.call;
  const before = row?.record.status === "running" ? lapsed(row) : row?.record;
  const put = recordPut(mine, before ?? { ...record, status: "failed" });
  client.repairLater(mine.id, () => client.step({ puts: [put] }));
}

function traced(began: EventOf<"call">, attempt: Attempt): Attempt {
  attempt.intent.call.client.trace(attempt.intent.entries(attempt.record, [began]));
  return attempt;
}
