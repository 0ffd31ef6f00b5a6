import { withSpilled } from "../effects/spill.js";
import type { EventOf } from "../formats/events.js";
import type { OperationRecord } from "../formats/record.js";
import { Lease } from "../records/lease.js";
import { recordPut, type RowRef } from "../records/rows.js";
import { abridge } from "../redact/redact.js";
import type { Decision } from "../rules/decide.js";
import { archiveId } from "../rules/known.js";
import { claimed, type Generation, lapsed, orderOf, withoutSpilled } from "../rules/record.js";
import { missingLinks, update } from "./links.js";
import type { Lookup } from "./lookup.js";

/** Claims the operation for an attempt, and traces that in the same step. `undefined` if someone else came first. */
export async function claim(
  lookup: Lookup,
  { generation, safeRepeat }: Extract<Decision, { action: "run" }>,
): Promise<Lease | undefined> {
  const { call, meant, recordId: id } = lookup;
  const before = meant.row?.record;
  const record = recordFor(lookup, generation);
  if (meant.row && record.requests.some(({ packed }) => packed?.more)) {
    const requests = await withSpilled(call.store, record.requests);
    if (!requests) return update(lookup, withoutSpilled(meant.row));
    record.requests = requests;
  }
  const began = lookup.began(
    record,
    record.order ?? 0,
    lookup.lookedUp ? [{ reason: "lookedUp" }] : meant.doubts,
  );
  began.executed = true;
  began.safeRepeat = safeRepeat || before?.status === "failed" || undefined;

  const put = recordPut(lookup.ref(id), record);
  const puts = call.links ? [put, ...missingLinks(lookup, record)] : [put];
  if (generation === "renewed" && before?.status === "success" && before.call !== undefined) {
    puts.push(recordPut(lookup.ref(archiveId(id, before.renewals)), before));
  }
  const grant = { row: { id, version: put.version, tenant: put.tenant }, at: Date.now() };
  lookup.claims++;
  try {
    if (!(await lookup.step(puts, call.entries(record, [began])))) return undefined;
  } catch (error) {
    // The claim may have landed. Enforcing, it is given back; observing, the body runs under it.
    if (call.tool.enforce) {
      giveBack(lookup, grant.row, record);
      throw error;
    }
    if (!before) noteBlindness(lookup, began);
    call.trace(record, [began]);
  }
  return new Lease(call.store, record, began, grant);
}

/** For observe mode: a lease that holds nothing. `blind`: the record could not be read. */
export function withoutClaim(lookup: Lookup, blind: boolean): Lease {
  const { call, meant } = lookup;
  const record = { ...recordFor(lookup, "same"), requests: [] };
  const began = lookup.began(record, meant.row ? orderOf(meant.row) : (record.order ?? 0));
  began.executed = began.unclaimed = true;
  if (blind) noteBlindness(lookup, began);
  call.trace(record, [began]);
  return new Lease(call.store, record, began);
}

function recordFor(lookup: Lookup, generation: Generation): OperationRecord {
  const { call, now, recordId } = lookup;
  const { tool, parent } = call;
  const { row, occurrence } = lookup.meant;
  const claimant = {
    tool: tool.name,
    home: call.run,
    owner: lookup.self.attempt,
    leaseMs: call.hook?.leaseMs ?? call.guard.leaseMs,
    retentionMs: tool.retentionMs,
    argsDigest: call.sealed?.stored,
    proof: call.variant === undefined ? undefined : call.proof,
    // The record is written with every request and heartbeat, and the trace has them whole.
    args: abridge(call.args),
    call: call.links?.ref,
    parent: parent && { id: parent.recordId, renewals: parent.record.renewals },
    journalled: tool.journalled,
    keyKeptMs: tool.keyKeptMs,
    occurrence: occurrence > 1 ? occurrence : undefined,
    order: call.store.nextOrder(),
    hidden: call.hidden?.digests,
  };
  const keyOf = (next: number): string => call.keyOf(next, occurrence);
  const record = claimed(row, generation, claimant, keyOf, now, lookup.stored(recordId));
  // Observing, a call with other arguments runs, and must not send what was worked out for the first.
  if (lookup.decision?.differs) record.memos = undefined;
  return record;
}

/** A run's own trace shows its repeats. Only the record would have shown another run's. */
function noteBlindness({ call }: Lookup, began: EventOf<"call">): void {
  if (call.tool.scope !== "run" || call.run.thread !== undefined)
    began.lacked ??= { what: "run", detail: "store" };
}

/** The put expects the claim's own version, so it changes nothing if the claim never landed. */
function giveBack({ call: { store }, meant: { row } }: Lookup, mine: RowRef, record: OperationRecord): void {
  const before = row?.record.status === "running" ? lapsed(row) : row?.record;
  const put = recordPut(mine, before ?? { ...record, status: "failed" });
  store.repairLater(mine.id, () => store.step({ puts: [put] }));
}
