import { types } from "node:util";
import { type Context, context } from "./context.js";
import type { Ending } from "./ending.js";

type Step = IteratorResult<unknown>;

/**
 * Has a generator run each of its steps in `inner`, and report its end. The object stays the same one.
 * Returns false if `result` is no generator.
 */
export function followGenerator(
  result: unknown,
  inner: Context,
  ended: (ending: Ending) => Promise<void>,
): boolean {
  if (!types.isGeneratorObject(result)) return false;
  let started = false;
  let over = false;
  const end = (ending: Ending): Promise<void> | undefined => {
    if (over) return undefined;
    over = true;
    return ended(
      started ? ending : { type: "unstarted", error: new Error("The generator was closed unstarted.") },
    );
  };

  for (const name of ["next", "return", "throw"] as const) {
    const method = (result[name] as (value?: unknown) => Step | Promise<Step>).bind(result);
    const step = (value: unknown): Step | Promise<Step> => {
      started ||= name === "next";
      return context.run(inner, method, value);
    };
    const asynchronous = async (value: unknown): Promise<Step> => {
      try {
        const next = await step(value);
        if (next.done) await end({ type: "returned", result });
        return next;
      } catch (error) {
        await end({ type: "threw", error });
        throw error;
      }
    };
    const synchronous = (value: unknown): Step => {
      try {
        const next = step(value) as Step;
        if (next.done) void end({ type: "returned", result });
        return next;
      } catch (error) {
        void end({ type: "threw", error });
        throw error;
      }
    };
    const value = Symbol.asyncIterator in result ? asynchronous : synchronous;
    Object.defineProperty(result, name, { value, configurable: true, writable: true });
  }
  return true;
}
