import { isPlainObject } from "../base/values.js";
import type { WriteCall } from "../call/write-call.js";
import { withoutIgnored } from "../identity/identify.js";
import { looksAlike } from "../identity/likeness.js";
import { mayBeSame, overlap, type Wording, wordingOf } from "../identity/names.js";
import { MASK } from "../redact/redact.js";
import type { CurrentCall, KnownCall } from "./calls.js";
import { type History, succeeded } from "./history.js";
import { isSeenBy, precedes } from "./past.js";
import { recalledBy } from "./recall.js";
import { keysOf, Unseen } from "./unseen.js";

/** A call is compared with this many seen successes that share its ids and numbers, so the work is linear. */
const NEIGHBOURS = 16;
/** The most calls that one question lists. */
const MOST = 5;

/** One tool's writes in one history, sorted by what a later call has to be compared with. */
interface Index {
  /** By attempt: those that are running or unknown. */
  open: Map<string, KnownCall>;
  unseen: Unseen;
  /** Seen successes, by what their look-alikes share. */
  seen: Map<string, KnownCall[]>;
  /** The last call of the log that it has taken in, and how many of the trace's, which may be put before that one. */
  last: KnownCall | undefined;
  traced: number;
}

const indexes = new WeakMap<History, Map<string, Index>>();

/** The writes with another identity that this call may be, or that look like it. The latest come last. */
export function resembling(
  history: History,
  self: CurrentCall,
  call: WriteCall,
): { id: string; seen: boolean }[] {
  const wording = (other: KnownCall): Wording | undefined => (other.wording ??= wordingFor(other.args, call));
  const own = (self.wording ??= wordingFor((call.invocation.exactArgs ?? call.invocation.args)[0], call));
  if (!own) return [];
  const { open, unseen, seen } = indexOf(history, self, wording);
  const isAlike = (other: Wording): boolean =>
    overlap(own, other) ||
    (own.outline.skeleton === other.outline.skeleton && looksAlike(own.outline, other.outline.stems));
  const found = new Map<string, boolean>();
  for (const other of keysOf(own).flatMap((key) => seen.get(key) ?? [])) {
    const isOther = other.series !== self.series && precedes(history, self, other);
    if (isOther && other.wording && other.recordId && isAlike(other.wording)) found.set(other.recordId, true);
  }
  // A trace holds arguments as their schema parsed them, and masked, so its calls are also compared with that form.
  const { calls, leftOpen } = recalledBy(history) ?? {};
  const traced = calls?.length || leftOpen?.length ? wordingFor(self.args, call) : undefined;
  for (const other of [...unseen.near(own), ...(traced ? unseen.near(traced) : []), ...open.values()]) {
    if (other.series === self.series || !other.recordId || (other.live && !precedes(history, self, other)))
      continue;
    // Arguments that were masked whole may be anything.
    const theirs = wording(other);
    if (
      !theirs ||
      mayBeSame(own, theirs) ||
      isAlike(theirs) ||
      (traced && !other.live && mayBeSame(traced, theirs))
    )
      found.set(other.recordId, false);
  }
  return Array.from(found, ([id, isSeen]) => ({ id, seen: isSeen })).slice(-MOST);
}

function indexOf(
  history: History,
  self: CurrentCall,
  wording: (other: KnownCall) => Wording | undefined,
): Index {
  const byTool = indexes.get(history) ?? new Map<string, Index>();
  const known = byTool.get(self.tool);
  const index = known ?? {
    open: new Map(),
    unseen: new Unseen(),
    seen: new Map(),
    last: undefined,
    traced: 0,
  };
  indexes.set(history, byTool.set(self.tool, index));
  const added = history.log.slice(Math.max((index.last?.at ?? -1) + 1, 0));
  index.last = added.at(-1) ?? index.last;
  const { calls = [], leftOpen = [] } = recalledBy(history) ?? {};
  const earlier = known ? calls.slice(index.traced).filter(({ nested }) => !nested) : leftOpen;
  index.traced = calls.length;
  for (const other of [...earlier, ...added]) {
    if (other.tool === self.tool && other.kind === "write") index.open.set(other.attempt, other);
  }
  const made = new Set<string | undefined>();
  const isLeftOpen = (other: KnownCall): boolean => history.log[other.at] !== other;
  for (const [attempt, other] of index.open) {
    if (other.outcome === "pending" || other.outcome === "unknown") continue;
    index.open.delete(attempt);
    if (!succeeded(other)) continue;
    const theirs = wording(other);
    if (isLeftOpen(other) || !isSeenBy(history, self, other)) {
      index.unseen.add(other);
      continue;
    }
    made.add(other.recordId);
    index.unseen.remove(other.recordId);
    for (const key of theirs ? keysOf(theirs) : [])
      index.seen.set(key, [...(index.seen.get(key) ?? []).slice(1 - NEIGHBOURS), other]);
  }
  // What the conversation has now seen succeed is no longer open, whichever attempt left it so.
  if (made.size > 0)
    for (const [attempt, other] of index.open)
      if (made.has(other.recordId) && other.outcome !== "pending") index.open.delete(attempt);
  return index;
}

function wordingFor(args: unknown, { tool }: WriteCall): Wording | undefined {
  try {
    return args === MASK || args === undefined ? undefined : wordingOf(withoutIgnored(args, tool.ignoreArgs));
  } catch {
    // Arguments with no form cannot be compared.
    return undefined;
  }
}

/** The plain data in a framework's context, by path. */
export function plainData(
  context: unknown,
  path = "",
  data = new Map<string, string>(),
): Map<string, string> {
  if (["string", "number", "boolean", "bigint"].includes(typeof context))
    data.set(path || "context", String(context));
  else if ((isPlainObject(context) || Array.isArray(context)) && path.split(".").length <= 3) {
    for (const [name, value] of Object.entries(context).slice(0, 50))
      plainData(value, path ? `${path}.${name}` : name, data);
  }
  return data;
}

/** The fields in which the call's context differs from that of another agent invocation, which met this occurrence. */
export function otherContext(
  history: History,
  self: CurrentCall,
  occurrence: number,
  partial: boolean,
): string[] {
  const { context, visible } = self.live;
  if (!context) return [];
  const first = history
    .series(self.series)
    .current.find(
      (other) =>
        other !== self &&
        other.occurrence === occurrence &&
        other.asked === undefined &&
        other.outcome !== "none",
    );
  const theirs = first?.live.context;
  if (!theirs || (visible && !partial ? visible.has(first.ref ?? "") : theirs.given === context.given))
    return [];
  const paths = new Set([...context.data.keys(), ...theirs.data.keys()]);
  return [...paths].filter((path) => context.data.get(path) !== theirs.data.get(path));
}
