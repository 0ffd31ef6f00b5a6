import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../shared.js";

const POLL_MS = 2000;
/** After a slow answer the wait is this many times as long as it took, up to a limit, so that the server has time to read. */
const [BACKOFF, LONGEST_MS] = [4, 10_000];
const GONE: Problem = {
  cause: "request",
  message:
    "The console does not answer. Start `onceward console` again, and open the address that it prints.",
};

export interface Loaded<Value> {
  value?: Value | undefined;
  problem?: Problem | undefined;
}

/** A `GET`, or with a body a `POST`. It never rejects. */
export async function ask<Value>(path: string, body?: object): Promise<Loaded<Value>> {
  const headers = { authorization: `Bearer ${new URLSearchParams(location.search).get("token")}` };
  try {
    const response = await fetch(path, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const answer: unknown = await response.json();
    return response.ok ? { value: answer as Value } : { problem: answer as Problem };
  } catch {
    return { problem: GONE };
  }
}

/** `changes` counts what has been settled or reopened from this tab. Each makes the screen ask again at once. */
export const Updates = createContext({ paused: false, changes: 0 });

/** The latest answer of each endpoint, so that the way back to a list finds it in place. */
const latest = new Map<string, { query: string; value: unknown }>();

/** An endpoint's answer, kept up to date while the tab is in view. The last value stays while the next is awaited. */
export function useLive<Value>(endpoint: string, query = ""): Loaded<Value> {
  const { paused, changes } = useContext(Updates);
  const known = latest.get(endpoint);
  const [loaded, setLoaded] = useState<Loaded<Value>>({
    value: known?.query === query ? (known.value as Value) : undefined,
  });
  const resting = useRef(paused);
  resting.current = paused;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const load = async (): Promise<void> => {
      const start = Date.now();
      const { value, problem } = await ask<Value>(`${endpoint}?${query}`);
      if (!wanted) return;
      if (!problem) latest.set(endpoint, { query, value });
      // What was read for other filters must not pass for the answer to these.
      const kept = latest.get(endpoint);
      setLoaded({ value: kept?.query === query ? (kept.value as Value) : undefined, problem });
      wait(Math.min(Math.max(POLL_MS, BACKOFF * (Date.now() - start)), LONGEST_MS));
    };
    const wait = (ms: number): void => {
      timer = setTimeout(() => (resting.current || document.hidden ? wait(POLL_MS) : void load()), ms);
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [endpoint, query, changes]);
  return loaded;
}
