import { randomUUID } from "node:crypto";
import type { Guard, RunRef } from "#core";
import { idOf, isObject } from "#kit";

/** For how long a success that its caller never saw is what an identical call means. */
export const REPLAY_UNSEEN_MS = 10 * 60_000;

export type Run = Exclude<RunRef, string>;

/**
 * The run that was named, else one for this call alone. Only the id is the name's to give, so that no caller can
 * reach another's thread. An id of the wrong kind is left for `guard.run` to reject.
 */
export function runOf(named: unknown, place: Omit<Run, "id">): Run {
  const id = isObject(named) ? (named.id ?? named) : (named ?? randomUUID());
  return { id: idOf(id) ?? (id as string), ...place };
}

const UNSEEN = new Error("The caller did not get the answer.");

/** `guard.run`, except that an outcome which does not reach the caller fails the delivery, so that a retry meets it. */
export async function deliver<Result>(
  guard: Guard,
  run: Run,
  work: () => Promise<Result>,
  arrives: (result: Result) => boolean | Promise<boolean>,
): Promise<Result> {
  let result!: Result;
  try {
    await guard.run(run, async () => {
      result = await work();
      if (!(await arrives(result))) throw UNSEEN;
    });
  } catch (error) {
    if (error !== UNSEEN) throw error;
  }
  return result;
}
