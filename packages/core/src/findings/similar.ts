import { CUT, MASK } from "../redact/redact.js";
import { mayHaveHappened, type Operation } from "./model.js";
import type { Notes } from "./notes.js";

/** Text of this many words is prose, which a model rewords. Shorter text is a name or an id. */
const PROSE_WORDS = 3;
/** Each call is compared with this many before it that share its ids and numbers, so the work is linear. */
const NEIGHBOURS = 8;
/** Words are compared by their starts, so that "refund" meets "refunded". */
const STEM = 5;
const FILLER = new Set(
  "a an and are as at be been by for from has have i in is it its of on or our please s that the their this to was were will with you your".split(
    " ",
  ),
);

interface Outline {
  operation: Operation;
  /** The arguments as traced. */
  exact: string;
  /** The stems of each piece of prose. */
  prose: Set<string>[];
}

/** Flags calls of one tool that differ only in null against absent, case, spacing or wording. */
export function findSimilar(byTool: readonly Operation[], notes: Notes): void {
  if (byTool.length < 2) return;
  const bySkeleton = new Map<string, Outline[]>();
  for (const operation of byTool) {
    const [first] = operation.attempts;
    if (!first || !mayHaveHappened(operation)) continue;
    const outline: Outline = { operation, exact: JSON.stringify(first.args), prose: [] };
    if (outline.exact.includes(CUT)) continue;
    const skeleton = skeletonOf(first.args, outline.prose);
    const near = bySkeleton.get(skeleton) ?? [];
    const twin = near.findLast((other) => areAlike(other, outline))?.operation;
    bySkeleton.set(skeleton, [...near.slice(1 - NEIGHBOURS), outline]);
    if (!twin) continue;
    notes.add("similar_write", operation, [...twin.attempts.slice(0, 1), first], {
      message: `Two calls of ${operation.tool} differ only in form or wording, and both may have taken effect`,
      advice:
        "If they mean the same, give the tool an `identity` made of the arguments that matter, and `ignoreArgs` for the rest.",
    });
  }
}

/** What must be equal: the structure, short text in any case or spacing, and every number, also inside prose. */
function skeletonOf(value: unknown, prose: Set<string>[]): string {
  if (typeof value === "string") {
    const words = value.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length < PROSE_WORDS || value === MASK) return JSON.stringify(words.join(""));
    const terms = words.map((word) => word.replace(/^[^\p{L}\p{N}]+|(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/gu, ""));
    const isFact = (term: string): boolean => /[\p{N}@/]/u.test(term);
    prose.push(
      new Set(
        terms.filter((term) => term && !isFact(term) && !FILLER.has(term)).map((term) => term.slice(0, STEM)),
      ),
    );
    return `<${[...new Set(terms.filter(isFact))].sort().join(" ")}>`;
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => skeletonOf(item, prose)).join()}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, field]) => `${name}:${skeletonOf(field, prose)}`).join()}}`;
}

function areAlike(a: Outline, b: Outline): boolean {
  // Equal as traced: they differ in something masked, or the effect was wanted again.
  if (a.exact === b.exact) return false;
  return a.prose.every((stems, index) => {
    const others = b.prose[index] ?? new Set();
    const shared = [...stems].filter((stem) => others.has(stem)).length;
    return shared * 2 >= Math.min(stems.size, others.size) && shared * 4 >= Math.max(stems.size, others.size);
  });
}
