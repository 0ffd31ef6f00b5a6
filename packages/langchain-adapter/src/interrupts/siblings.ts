import { ConfigError } from "#core";
import { at, type Fields } from "#kit";
import { type Counters, countersFor, share, tasksCountedBy } from "./counters.js";
import { Questions } from "./questions.js";
import { isPause, isScratchpad, SCRATCHPAD, type Scratchpad, SEND, type Send } from "./scratchpad.js";

export interface Member {
  tool: string;
  /** Given only where it is the same on every resume. */
  callId: string | undefined;
  /** The model asked for nothing else in this message. */
  onlyCall: boolean;
}

/** Runs a call. Each run of its body takes fresh `configurable` entries from `isolate`. */
type Work<T> = (isolate: () => Fields) => Promise<T>;

interface Task {
  questions: Questions;
  askers: WeakMap<object, { call: string; nested: boolean }>;
  /** By call. They count on through a retry, as LangGraph's own do. */
  counters: Map<string, Counters>;
}

/** The guarded calls that one node, or one guarded call's body, makes. */
interface Group {
  task: Task;
  path: string;
  /** The task's own, where the group is inside another call. */
  send: Send | undefined;
  seen: Map<string, number>;
  /** In the order of their starts. Each resolves to its pause, if it ended in one. */
  calls: Set<Promise<object | undefined>>;
}

const groups = new WeakMap<Scratchpad, Group>();

/** Keeps a call's interrupts apart from those of the rest of its task, whether or not its body runs. */
export async function amongSiblings<T>(configurable: Fields, member: Member, work: Work<T>): Promise<T> {
  if (!configurable.__pregel_checkpointer) return work(() => ({}));
  const pad = configurable[SCRATCHPAD];
  if (!isScratchpad(pad) || typeof configurable[SEND] !== "function") return unisolated(member, work);

  const group = groups.get(pad) ?? adopt(pad);
  const { task } = group;
  const send = group.send ?? (configurable[SEND] as Send);
  const call = nameWithin(group, member);
  // `createAgent` gives each call a task of its own.
  const ownsTask =
    member.callId !== undefined && at(pad.currentTaskInput, "lg_tool_call", "id") === member.callId;
  const counters = task.counters.get(call) ?? countersFor(call);
  task.counters.set(call, counters);
  task.questions.save(send);

  let view: Scratchpad | undefined;
  const result = work(() => {
    const made = task.questions.view(call, send, group.path === "" && (ownsTask || member.onlyCall));
    view = made.pad;
    share(view, "subgraphCounter", ownsTask ? pad : counters);
    share(view, "callCounter", counters);
    groups.set(view, { task, path: `${call}/`, send, seen: new Map(), calls: new Set() });
    return { [SCRATCHPAD]: view, [SEND]: made.send, ...tasksCountedBy(view, pad, configurable) };
  });
  const ending = result.then(
    () => undefined,
    (error: unknown) => {
      if (!isPause(error)) return undefined;
      const nested = !view || view.interruptCounter < view.resume.length;
      if (!task.askers.has(error)) task.askers.set(error, { call, nested });
      return error;
    },
  );
  group.calls.add(ending);
  const own = await ending;
  if (!own) {
    group.calls.delete(ending);
    return result;
  }

  // A pause ends the task, which would cut off a sibling in the middle of its write.
  const pause = (await Promise.all(group.calls)).find(Boolean) ?? own;
  group.calls.delete(ending);
  const asker = task.askers.get(pause);
  if (group.path !== "" || !asker) throw pause;
  if (task.questions.contested) {
    throw new ConfigError(
      `${member.tool} called interrupt() while an unguarded interrupt() in the same node had no answer, so it was not asked. Pass every tool of the node through guardTools; "skip" leaves one as it is.`,
      { tool: member.tool },
    );
  }
  throw task.questions.ask(asker.call, asker.nested, pause, send);
}

function adopt(pad: Scratchpad): Group {
  const seen = new Map<string, number>();
  const questions = new Questions(pad, () => seen.clear());
  const task: Task = { questions, askers: new WeakMap(), counters: new Map() };
  const group: Group = { task, path: "", send: undefined, seen, calls: new Set() };
  groups.set(pad, group);
  return group;
}

/** A name that the call has again when the task is resumed. */
function nameWithin({ path, seen }: Group, { tool, callId }: Member): string {
  const name = `${path}${tool}:${callId ?? ""}`;
  const count = seen.get(name) ?? 0;
  seen.set(name, count + 1);
  return `${name}:${count}`;
}

/** With a LangGraph whose notes have another shape, a pause is safe only where no sibling could read its answer. */
async function unisolated<T>({ tool, onlyCall }: Member, work: Work<T>): Promise<T> {
  try {
    return await work(() => ({}));
  } catch (error) {
    if (!isPause(error) || onlyCall) throw error;
    throw new ConfigError(
      `${tool} called interrupt(), and Onceward cannot keep its answer from other calls in this version of LangGraph. Leave the tool unguarded, and call a guard.write function after its interrupt().`,
      { tool, cause: error },
    );
  }
}
