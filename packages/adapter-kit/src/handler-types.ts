import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Policy } from "./core-types.js";

// oxlint-disable-next-line typescript/no-explicit-any -- as from JSON.parse, unless a schema or an annotation says more
type Json = any;

/** The part of Standard Schema that is used here. zod 3 and 4 implement it. */
export interface Schema<Output = unknown> {
  readonly "~standard": Pick<StandardSchemaV1.Props, "validate"> & {
    readonly types?: { readonly output: Output } | undefined;
  };
}

export type Issue = StandardSchemaV1.Issue;

type Known<Args> = unknown extends Args ? Json : Args;

type Handler<Args> = (args: Known<Args>, context: Json) => unknown;

type ResultOf<Fn> = Fn extends (...args: never[]) => infer Result ? Awaited<Result> : Json;

/** The compiler infers one type per key from a mapped type: the arguments from the first, the handler from the second. */
export type Handlers<Args, Functions> = {
  [Name in keyof Args]:
    | Handler<Args[Name]>
    | {
        handler: Handler<Args[Name]>;
        /** Checks and converts the arguments before anything runs. */
        schema?: Schema<Args[Name]> | undefined;
        policy?:
          | NoInfer<Policy<[args: Known<Args[Name]>], ResultOf<Functions[Name & keyof Functions]>>>
          | undefined;
      };
} & { [Name in keyof Functions]: Functions[Name] | { handler: Functions[Name] } };

/** The context that satisfies every handler. */
export type ContextOf<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (args: never, context: infer Context) => unknown
    ? (context: unknown extends Context ? unknown : Context) => void
    : never;
}[keyof Functions] extends (context: infer Shared) => void
  ? Shared
  : unknown;

export type ContextArgument<Context> = undefined extends Context ? [context?: Context] : [context: Context];

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type FieldOf<Union, Key> = Union extends unknown ? (Key extends keyof Union ? Union[Key] : never) : never;

/** One object with the fields of every member of a union. */
export type Merged<Union> = { [Key in KeysOf<Union>]: FieldOf<Union, Key> };
