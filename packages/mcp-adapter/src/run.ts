import { randomUUID } from "node:crypto";
import type { Guard, RunRef } from "#core";
import { at, idOf } from "#kit";
import type { Treatment } from "./policies.js";

/** For how long a success that its caller never saw is what an identical call means. */
export const REPLAY_UNSEEN_MS = 10 * 60_000;

export type Place = Omit<Exclude<RunRef, string>, "id">;

export interface Run {
  ref: Exclude<RunRef, string>;
  /** All of its calls are one delivery, which is how a question about a repeat outlasts the call that raised it. */
  isOneDelivery: boolean;
}

/**
 * The run that was named, else one for this call alone. Only the id is the name's to give, so that no caller can
 * reach another's thread. An id of the wrong kind is left for `guard.run` to reject.
 */
export function runOf(named: unknown, place: Place, { repeats }: Treatment): Run {
  // Only a run of its own can tell the next occurrence from the retry of a call that was given up.
  if (named == null || repeats === "new")
    return { ref: { id: randomUUID(), ...place }, isOneDelivery: false };
  const id = at(named, "id") ?? named;
  return { ref: { id: idOf(id) ?? (id as string), ...place }, isOneDelivery: repeats === "confirm" };
}

const UNSEEN = new Error("The caller did not get the answer.");

/** `guard.run`, except that an outcome which does not reach the caller fails the delivery, so that a retry meets it. */
export async function deliver<Result>(
  guard: Guard,
  run: Run,
  work: () => Promise<Result>,
  arrives: (result: Result) => boolean | Promise<boolean>,
): Promise<Result> {
  if (run.isOneDelivery) return work();
  let result!: Result;
  try {
    await guard.run(run.ref, async () => {
      result = await work();
      if (!(await arrives(result))) throw UNSEEN;
    });
  } catch (error) {
    if (error !== UNSEEN) throw error;
  }
  return result;
}
