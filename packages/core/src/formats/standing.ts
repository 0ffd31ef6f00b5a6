import { z } from "zod";
import { once } from "../base/once.js";
import { count, flag, text } from "./fields.js";

// A stored format: fields may be added, and none may change its meaning.

/** How a call to a write stands to the other calls of its run. */
export const standing = once(() =>
  z.object({
    /** From the second on. */
    occurrence: count(),
    /** The first key of its first occurrence in this run, if that is not its record's id. */
    series: text(),
    /** Its operation's `order`. */
    order: count(),
    /** Names the call, where `callId` does not: an id that the model used before, or a place in a parent. */
    call: text(),
    /** A digest of the id of the model's message. */
    message: text(),
    /** The record of the write around it. */
    within: text(),
    /** The model was asked about this occurrence; about a look-alike, if 0. */
    asked: count(),
    /** Its `identityDigest` with trivial differences taken out, if it has any. */
    gist: text(),
    /** It was replayed, and no option says that a repeat always means the same. */
    doubted: flag(),
    /** It got what an earlier call of its conversation got, which only read. */
    reread: flag(),
    /** It got the result of a call that may have been another: "function", "receiver", "private" or "overlap". */
    mayDiffer: text(),
    /** Where it is known to differ from its operation, out of the identity's sight. */
    hidden: z.array(z.string()).optional(),
    /** The same call failed in an earlier run of its thread, with this `BlindSpot`. */
    rerun: text(),
    /** The model keeps sending it, though it is not run again. */
    looping: flag(),
  }),
);

export type Standing = z.infer<ReturnType<typeof standing>>;

/** What a record holds for telling a retry from a new intention. */
export const recordStanding = once(() => ({
  /** From the second on. */
  occurrence: count(),
  /** When it was last claimed, on the store's clock, with a fraction that orders the claims of one millisecond. */
  order: count(),
  /** Its success made requests, all of them reads, and no other traffic. */
  onlyRead: flag(),
  /** Short digests, by path, of what tells calls apart and is no part of their identity. */
  hidden: z.record(z.string(), z.string()).optional(),
}));

export const linkStanding = once(() => ({
  /** Of the success that it leads to. */
  order: count(),
  /** The latest operations that differ only in their texts, each with hints of its words. */
  alike: z.array(z.object({ id: z.string(), stems: z.string() })).optional(),
}));
