import type { Policy } from "./core-types.js";

// oxlint-disable-next-line typescript/no-explicit-any -- as from JSON.parse, unless a schema or an annotation says more
type Json = any;

/** The part of Standard Schema that is used here. zod 3 and 4 implement it. */
export interface Schema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Validated | Promise<Validated>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Validated =
  | { readonly value: unknown; readonly issues?: undefined }
  | { readonly issues: readonly Issue[] };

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
