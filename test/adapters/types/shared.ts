import type { Guard } from "onceward";
import type OpenAI from "openai";
import { z } from "zod";

export declare const guard: Guard;
export declare const client: OpenAI;

export const order = z.object({ orderId: z.string(), lines: z.array(z.object({ note: z.string() })) });
export type Order = z.infer<typeof order>;
export declare function refund(args: Order): Promise<{ refundId: string }>;

/** Compiles only if the value's type is exactly `Expected`, so `any` does not pass. */
export declare function exactly<Expected>(): <Actual>(
  value: Actual,
  ...same: (<T>() => T extends Actual ? 1 : 2) extends <T>() => T extends Expected ? 1 : 2 ? [] : [never]
) => string;
