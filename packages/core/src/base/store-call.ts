import { ambient } from "./ambient.js";

/** Marks the context of a store's call to its server. Installed copies share it, so it only grows. */
export interface StoreCall {
  /** A socket keeps the context that it was opened in, and may serve a tool once the call is over. */
  live: boolean;
  /** The user's commands may leave in one batch with the store's, so a cut may have hit them too. */
  readonly mixed: boolean;
}

/** Runs a store's call to its server, so that what it writes to a socket is not taken for a tool's. */
export async function asStoreCall<T>(work: () => Promise<T>, { mixed = false } = {}): Promise<T> {
  const storeCall: StoreCall = { live: true, mixed };
  const marked = { watcher: undefined, storeCall };
  try {
    return await ambient.run(marked, work);
  } finally {
    storeCall.live = false;
  }
}

/** For handing a connection back: its pool at once sends the next caller's query, which may be a tool's. */
export function outsideStoreCall(fn: () => void): void {
  ambient.run({}, fn);
}
