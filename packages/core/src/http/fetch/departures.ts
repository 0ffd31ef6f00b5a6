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

function count(message: unknown): void {
  if (tallies.size === 0) return;
  const { origin, path } = (message as { request: { origin: unknown; path: string } }).request;
  const tally = tallies.get(String(origin).replace(/\/$/, "") + path);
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
