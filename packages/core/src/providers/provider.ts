export const PROVIDER: unique symbol = Symbol.for("onceward.provider");

/** Endpoints that honour a key. Made by `provider()` or a preset. */
export interface Provider {
  readonly [PROVIDER]: true;
  /** @internal The header that carries the key, if one does. */
  readonly header: string | undefined;
  /** @internal The top-level field of a JSON or form body that carries the key, if one does. */
  readonly bodyField: string | undefined;
  /** @internal How long the service remembers a key, counted from the first send. */
  readonly retentionMs: number;
  /** @internal The service ignores a key on any other method. */
  readonly postOnly: boolean;
  /** @internal Keys that the service's own SDK makes up anew for each call. */
  readonly throwawayKey: RegExp | undefined;
  /** @internal The provider as it applies to this URL, if it declares it. */
  at(url: URL): Provider | undefined;
  /** @internal The answer is a stored one. */
  isReplay(reply: Reply): boolean;
  /** @internal This 400, 409 or 422 is about the key, and so says nothing of the write. */
  isUndecided(reply: Reply, body: string): boolean;
}

/** The head of an answer, from whichever client. */
export interface Reply {
  status: number;
  header(name: string): string | undefined;
}

export function isProvider(value: unknown): value is Provider {
  return typeof value === "object" && value !== null && PROVIDER in value;
}

/** The first provider that declares the URL. */
export function matchProvider(providers: readonly Provider[] | undefined, url: URL): Provider | undefined {
  for (const provider of providers ?? []) {
    const match = provider.at(url);
    if (match) return match;
  }
  return undefined;
}
