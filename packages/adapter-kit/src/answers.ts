import { type CallResult, isRefusal, OncewardError, REPLAY_NOTE } from "#core";

// What a model reads of a call, in every framework.

const FATAL: ReadonlySet<OncewardError["code"]> = new Set(["CONFIG", "IN_PROGRESS", "NO_RUN", "STORE"]);

/** A model can do nothing about these, so they go to the application. */
export function isFatal(error: unknown): boolean {
  return error instanceof OncewardError && FATAL.has(error.code);
}

export function valueOf(answered: CallResult): unknown {
  return answered.ran ? answered.result : answered.value;
}

/** What the model gets: the result, a replay passed through `note`, or a refusal's message. */
export async function forModel(
  call: Promise<CallResult>,
  note: (value: unknown, text?: string) => unknown,
): Promise<unknown> {
  try {
    const answered = await call;
    return !answered.ran && answered.repeated ? note(answered.value, answered.note) : valueOf(answered);
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** Never throws: by now the effect has happened, and the model has to hear so. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  try {
    return (
      JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? `${item}` : item)) ?? "Done."
    );
  } catch {
    return "Done. The result cannot be shown as text.";
  }
}

export function notedText(value: unknown, note = REPLAY_NOTE): string {
  const text = toText(value);
  return text === "" ? note : `${text}\n${note}`;
}

/** Content parts get the note as one more, of the type that their API gives to text. */
export function notedParts<Part, const Type extends string>(
  parts: readonly Part[],
  type: Type,
  note = REPLAY_NOTE,
): (Part | { type: Type; text: string })[] {
  return [...parts, { type, text: note }];
}

/** Follows a tool's own error where calling again would be refused. */
export function mayHaveHappened(tool: string): string {
  return `${tool} may have gone through all the same. Do not call it again. Check whether it did, or tell the user.`;
}
