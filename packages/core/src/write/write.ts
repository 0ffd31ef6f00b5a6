import { AlreadyDoneError } from "../base/errors.js";
import { pause } from "../base/timing.js";
import type { CallResult } from "../call/invocation.js";
import { inProgress, mayHaveHappened } from "../call/messages.js";
import type { WriteCall } from "../call/write-call.js";
import type { RecordStatus } from "../formats/record.js";
import { differingPaths } from "../identity/hidden.js";
import { Lease } from "../records/lease.js";
import { type CallFacts, decide } from "../rules/decide.js";
import { endOf, lapsed, statusAt } from "../rules/record.js";
import { answer, traceRefusal } from "./answer.js";
import { Attempt } from "./attempt.js";
import { askTool, findLostWrite } from "./callbacks.js";
import { claim, withoutClaim } from "./claim.js";
import { bind, update } from "./links.js";
import { Lookup } from "./lookup.js";

/** A duplicate polls for another process's outcome, ever more slowly. This process's own wakes it at once. */
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;

/** What `write` leaves for a caller that must know more than the result. */
export interface Tried {
  /** Set if the body ran. */
  attempt?: Attempt | undefined;
  /** The operation's, as this try left it or found it; none if the operation was another call's. */
  status?: RecordStatus | undefined;
}

/** The one loop. It asks which operation is meant and whether it runs, until it has a lease or an answer. */
async function admit(lookup: Lookup): Promise<Lease | CallResult> {
  for (let outcome: Lease | CallResult | void; ;) {
    while (!lookup.find()) await lookup.fetch();
    const { meant } = lookup;
    const next = (lookup.decision = decide(meant, factsOf(lookup), lookup.now));
    // Each of these gives nothing if the rows have changed, and leaves them fresh for the next round.
    switch (next.action) {
      case "run":
        outcome = await claim(lookup, next);
        break;
      case "runBeside":
        outcome = await runBeside(lookup);
        break;
      case "replay":
      case "refuse":
        outcome = await answer(lookup, next);
        break;
      case "wait":
        outcome = await wait(lookup);
        break;
      case "noteLapse":
        outcome = await update(lookup, meant.row && lapsed(meant.row));
        break;
      case "lookUp":
        outcome = await askTool(lookup, next.by);
    }
    if (outcome) return outcome;
  }
}

/** One try of a call. It ends in a run of the body, a replay or a refusal. */
export async function write(call: WriteCall, tried: Tried = {}): Promise<CallResult> {
  const { store, tool } = call;
  const lookup = new Lookup(call);
  let admitted: Lease | CallResult;
  try {
    const isBlind = store.down && !tool.enforce;
    admitted = isBlind ? withoutClaim(lookup, true) : await admit(lookup);
  } catch (error) {
    if (tool.enforce) {
      traceRefusal(lookup, error);
      await endUnrun(lookup, tried, error instanceof AlreadyDoneError);
      throw error;
    }
    admitted = withoutClaim(lookup, !lookup.meant.row);
  }
  if (admitted instanceof Lease) return await run(lookup, admitted, tried);
  await endUnrun(lookup, tried, true);
  return admitted;
}

async function run(lookup: Lookup, lease: Lease, tried: Tried): Promise<CallResult> {
  const { call, history, self, recordId } = lookup;
  const attempt = new Attempt(call, lease, recordId);
  let found: CallResult | undefined;
  try {
    const ran = await attempt.run().then(undefined, (error: unknown) => ({ error }));
    const isLost = attempt.status === "unknown" && call.tool.enforce && !attempt.effects.isAbandoned;
    if (isLost && call.tool.reconcile) found = await findLostWrite(lookup, self.attempt);
    if (found) return found;
    if (attempt.status === "unknown" && call.tool.enforce) advise(lookup, attempt);
    if ("error" in ran) throw ran.error;
    return ran;
  } finally {
    Object.assign(
      tried,
      found ? { attempt: undefined, status: "success" } : { attempt, status: attempt.status },
    );
    if (!attempt.hasEnded) self.live.outcomeNow = () => attempt.outcome;
    if (call.mayBeCommand && attempt.onlyRead) self.kind = "command";
    history.end(self, found ? "made" : attempt.outcome);
  }
}

/** Tells a model what to do about an outcome that is unknown, unless calling again is safe. */
function advise({ call, history }: Lookup, attempt: Attempt): void {
  const { modelLooksUp, settleMs, name } = call.tool;
  if (attempt.isRepeatable()) return;
  if (modelLooksUp) history.settlesAt = Math.max(history.settlesAt, call.store.now() + settleMs);
  call.invocation.onUnknown?.(mayHaveHappened(name, modelLooksUp));
}

function endUnrun(lookup: Lookup, tried: Tried, replayed: boolean): Promise<void> | undefined {
  const { call, history, self, meant, decision } = lookup;
  Object.assign(tried, {
    attempt: undefined,
    status: meant.row && !decision?.differs ? statusAt(meant.row, lookup.now) : undefined,
  });
  history.end(self, !replayed ? "none" : meant.seen === "line" ? "lined" : (meant.seen ?? "replayed"));
  // A run that resumes from a checkpoint reads this in the trace, and no claim has stored it.
  const binds = call.repeats !== "replay" || self.asked !== undefined;
  return binds && (call.byModel || call.parent) ? call.store.flush() : undefined;
}

function factsOf({ call, meant: { row }, applies, earlier }: Lookup): CallFacts {
  const { tool, parent, sealed, hidden } = call;
  let differs: CallFacts["differs"];
  // A call without a digest has all of its arguments in its identity, so it cannot differ in them.
  const changed = sealed?.differingFrom(row?.record.argsDigest);
  if (changed) differs = { in: "arguments", fields: changed };
  const fields = row && hidden ? differingPaths(row.record.hidden, hidden.digests) : [];
  if (fields.length > 0) differs ??= { in: "hidden", fields };
  const answer = applies?.key === row?.record.key ? applies?.answer : undefined;
  const lookedUp =
    tool.modelLooksUp &&
    call.byModel &&
    row !== undefined &&
    (earlier?.readAt ?? 0) >= endOf(row) + tool.settleMs;
  return { tool, parent, inside: call.inside !== undefined, differs, applies: answer, lookedUp };
}

/** It is traced before it runs, as a claim is, so that a kill cannot hide it. */
async function runBeside(lookup: Lookup): Promise<Lease | undefined> {
  const record = lookup.meant.row?.record;
  if (!(await bind(lookup, record?.lost ? { ...record, lost: undefined } : undefined))) return undefined;
  const lease = withoutClaim(lookup, false);
  await lookup.call.store.flush();
  return lease;
}

async function wait(lookup: Lookup): Promise<void> {
  const { call, meant, recordId } = lookup;
  const { signal } = call.invocation;
  // The run is bound first, since the outcome may reach another caller before this one looks again.
  if (meant.joining) {
    meant.awaited = false;
    return update(lookup);
  }
  const left = lookup.startedAt + call.guard.waitMs - Date.now();
  if (left <= 0)
    throw inProgress({ tool: call.name, key: meant.row?.record.key ?? recordId }, call.guard.waitMs);
  lookup.pollMs = Math.min(Math.max(lookup.pollMs * 1.5, FIRST_POLL_MS), LAST_POLL_MS);
  await pause(Math.min(lookup.pollMs, left), signal, (wake) => call.store.listen(recordId, wake));
  signal?.throwIfAborted();
  await lookup.step();
}
