import { type Fields, isObject } from "#kit";

export const SCRATCHPAD = "__pregel_scratchpad";
export const SEND = "__pregel_send";
export const CALL = "__pregel_call";
export const RESUME = "__resume__";

/** LangGraph's notes on one task. `interrupt()` counts its calls here, and takes its answer by that position. */
export interface Scratchpad {
  interruptCounter: number;
  /** The answers so far. The list is saved with the checkpoint, and its length goes into an interrupt's id. */
  resume: unknown[];
  /** The value of `Command({ resume })`, unless it was addressed by id: then it is the last item of `resume`. */
  nullResume?: unknown;
  consumeNullResume(): unknown;
  subgraphCounter: number;
  /** Counts `task()` calls. */
  callCounter: number;
  currentTaskInput?: unknown;
}

export type Send = (writes: [channel: string, value: unknown][]) => void;

export function isScratchpad(value: unknown): value is Scratchpad & Fields {
  return (
    isObject(value) &&
    Array.isArray(value.resume) &&
    typeof value.interruptCounter === "number" &&
    typeof value.subgraphCounter === "number" &&
    typeof value.callCounter === "number" &&
    typeof value.consumeNullResume === "function"
  );
}

export function isPause(error: unknown): error is object {
  return isObject(error) && error.is_bubble_up === true;
}
