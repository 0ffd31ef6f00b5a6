import { looksAlike, type Outline, outlineOf } from "../identity/likeness.js";
import { CUT, MASK } from "../redact/redact.js";
import { mayHaveHappened, type Operation } from "./model.js";
import type { Notes, Wording } from "./notes.js";

/** Each call is compared with this many before it that share its ids and numbers, so the work is linear. */
const NEIGHBOURS = 8;

const ADVICE =
  "If they mean the same, give the tool an `identity` made of the arguments that matter, and `ignoreArgs` for the rest.";

/** Flags calls of one tool that may be one write in two forms, where both may have taken effect. */
export function findSimilar(byTool: readonly Operation[], notes: Notes): void {
  if (byTool.length < 2) return;
  const happened = byTool.filter(mayHaveHappened);
  findTrivialDifferences(happened, notes);
  findRewordings(happened, notes);
}

/** By digests, which the guard made before anything was masked or cut. */
function findTrivialDifferences(operations: readonly Operation[], notes: Notes): void {
  const byGist = new Map<string, Operation>();
  for (const operation of operations) {
    const gist = operation.attempts[0]?.standing?.gist ?? operation.identityDigest;
    if (gist === undefined || operation.status !== "success") continue;
    const twin = byGist.get(gist) ?? operation;
    byGist.set(gist, twin);
    if (twin.identityDigest === operation.identityDigest) continue;
    note(notes, twin, operation, {
      message: `Two calls of ${operation.tool} succeeded, and differ only in a null field, in Unicode form, or in a key or nonce`,
      advice: `${ADVICE} If they are two writes, an \`identity\` that tells them apart ends the doubt.`,
      uncertain: true,
    });
  }
}

function findRewordings(operations: readonly Operation[], notes: Notes): void {
  const bySkeleton = new Map<string, { operation: Operation; traced: string; outline: Outline }[]>();
  for (const operation of operations) {
    const args = operation.attempts[0]?.args ?? null;
    const traced = JSON.stringify(args);
    if (traced.includes(CUT) || args === MASK) continue;
    const outline = outlineOf(args);
    const near = bySkeleton.get(outline.skeleton) ?? [];
    // Equal as traced: they differ in something masked, or the effect was wanted again.
    const isRepeat = near.some((other) => other.traced === traced);
    if (isRepeat) continue;
    const twin = near.findLast(
      (other) => looksAlike(outline, other.outline.stems) || folded(other.traced) === folded(traced),
    )?.operation;
    bySkeleton.set(outline.skeleton, [...near.slice(1 - NEIGHBOURS), { operation, traced, outline }]);
    if (!twin) continue;
    note(notes, twin, operation, {
      message: `Two calls of ${operation.tool} differ only in form or wording, and both may have taken effect`,
      advice: ADVICE,
    });
  }
}

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ");
}

function note(notes: Notes, first: Operation, second: Operation, wording: Wording): void {
  const attempts = [first, second].flatMap(
    ({ attempts }) => attempts.find(({ executed }) => executed) ?? attempts.slice(0, 1),
  );
  notes.add("similar_write", second, attempts, wording);
}
