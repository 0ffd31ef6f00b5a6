// Pairs each tool call of a conversation with its answer.
import type { Answer, CallStep, Step } from "./messages.js";

export interface Call extends Omit<CallStep, "type"> {
  /** How many user messages came before it. */
  turn: number;
  /** Positions in the conversation, of its message and of its two steps. */
  message: number;
  started: number;
  ended?: number;
  answer?: Answer;
}

export interface Paired {
  calls: Call[];
  /** Answers whose call is not in the conversation. */
  orphans: Answer[];
}

export function pairCalls(messages: readonly Step[][]): Paired {
  const paired: Paired = { calls: [], orphans: [] };
  // Unanswered calls, by id. Models reuse ids, and the older function calls have none.
  const waiting = new Map<string | undefined, Call[]>();
  let turn = 0;
  let position = 0;
  for (const [message, steps] of messages.entries()) {
    for (const step of steps) {
      position += 1;
      if (step.type === "turn") {
        turn += 1;
      } else if (step.type === "call") {
        const { id, tool, args, origin, invalid } = step;
        const call: Call = { id, tool, args, origin, invalid, turn, message, started: position };
        paired.calls.push(call);
        if (!waiting.get(id)?.push(call)) waiting.set(id, [call]);
      } else {
        const call = take(waiting, step);
        if (call) [call.answer, call.ended] = [step, position];
        else paired.orphans.push(step);
      }
    }
  }
  return paired;
}

function take(waiting: Map<string | undefined, Call[]>, answer: Answer): Call | undefined {
  // Where only one side of a pair has an id, the tool's name and the order still tell.
  const calls =
    answer.id === undefined
      ? [...waiting.values()].flat()
      : (waiting.get(answer.id) ?? waiting.get(undefined));
  const call = nearest(calls ?? [], answer);
  if (!call) return undefined;
  const rest = waiting.get(call.id)?.filter((other) => other !== call) ?? [];
  if (rest.length > 0) waiting.set(call.id, rest);
  else waiting.delete(call.id);
  return call;
}

/** The latest message's calls come first, and within one message they are answered in order. */
function nearest(calls: Call[], answer: Answer): Call | undefined {
  const named = calls.filter((call) => call.tool === answer.tool);
  // An id outweighs a name, which a framework may have rewritten.
  const candidates =
    named.length > 0 || (answer.id === undefined && answer.tool !== undefined) ? named : calls;
  return candidates.sort((a, b) => b.message - a.message || a.started - b.started)[0];
}
