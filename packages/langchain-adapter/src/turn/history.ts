import type { BaseMessage } from "@langchain/core/messages";
import type { Fields } from "#kit";
import { isFromUser, isSummary, messagesIn } from "./conversation.js";

interface Checkpointer {
  getTuple(config: object): Promise<Saved | undefined>;
}

interface Saved {
  checkpoint: { channel_values?: unknown };
  parentConfig?: object;
}

// A summary outlasts its turn only behind a newer user message, and is then never asked about.
const found = new WeakMap<BaseMessage, string>();

/** The id of the user's message that a summary replaced, from the thread's earlier checkpoints. */
export async function turnBefore(summary: BaseMessage, configurable: Fields): Promise<string | undefined> {
  // A call under `guard.run` has no use for the turn, and must not fail for want of it.
  const turn = found.get(summary) ?? (await search(summary, configurable).catch(() => undefined));
  if (turn !== undefined) found.set(summary, turn);
  return turn;
}

async function search(summary: BaseMessage, configurable: Fields): Promise<string | undefined> {
  const checkpointer = configurable.__pregel_checkpointer as Checkpointer;
  const task = typeof configurable.checkpoint_ns === "string" ? configurable.checkpoint_ns : "";
  const graph = task.split("|").slice(0, -1).join("|");
  let saved = await checkpointer.getTuple({
    configurable: { thread_id: configurable.thread_id, checkpoint_ns: graph },
  });
  // Unless the checkpoints have caught up with the summary, their last user message may be an earlier turn's.
  if (messagesOf(saved).findLast(isSummary)?.text !== summary.text) return undefined;
  while (saved) {
    const opening = messagesOf(saved).findLast(isFromUser);
    if (opening) return opening.id;
    saved = saved.parentConfig && (await checkpointer.getTuple(saved.parentConfig));
  }
  return undefined;
}

function messagesOf(saved: Saved | undefined): BaseMessage[] {
  return messagesIn(saved?.checkpoint.channel_values) ?? [];
}
