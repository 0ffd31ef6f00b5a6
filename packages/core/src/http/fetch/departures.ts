import { subscribe } from "node:diagnostics_channel";

// One fetch can be several requests: it follows redirects, and a dispatcher may retry. So a refused
// connection proves that nothing was sent only if no request to that URL left in the meantime. This goes
// by URL alone, because the channel reports in whatever async context the socket has.

interface Tally {
  watchers: number;
  departures: number;
}

const tallies = new Map<string, Tally>();
let subscribed = false;

interface UndiciRequest {
  origin: unknown;
  path: string;
}

/** A request to a forward proxy has the whole URL for its path. */
export function addressOf({ origin, path }: UndiciRequest): string {
  return path.startsWith("/") ? String(origin).replace(/\/$/, "") + path : path;
}

function count(message: unknown): void {
  if (tallies.size === 0) return;
  const tally = tallies.get(addressOf((message as { request: UndiciRequest }).request));
  if (tally) tally.departures++;
}

/** Starts counting. The returned function, to be called once, tells whether a request to `url` has left since. */
export function watchDepartures(url: URL): () => boolean {
  if (!subscribed) subscribe("undici:client:sendHeaders", count);
  subscribed = true;

  const address = url.origin + url.pathname + url.search;
  const tally = tallies.get(address) ?? { watchers: 0, departures: 0 };
  if (tally.watchers++ === 0) tallies.set(address, tally);
  const before = tally.departures;
  return () => {
    if (--tally.watchers === 0) tallies.delete(address);
    return tally.departures > before;
  };
}
