import type { Provider } from "../../providers/provider.js";
import { isWriteRequest as isWrite } from "../ignored.js";
import type { Target } from "../watcher.js";

/** A request, as a function in `ignoreRequests` gets it. `body` is its text, if that is short and at hand. */
export type RequestTest = (request: {
  method: string;
  url: URL;
  headers: Headers;
  body: string | undefined;
}) => boolean;

export interface RequestPolicy {
  ignoreRequests?: RequestTest | readonly (string | RequestTest)[] | undefined;
  providers?: readonly Provider[] | undefined;
}

/** Whether a request may change something. */
export function isWriteRequest({ method, url }: Target, { ignoreRequests = [] }: RequestPolicy): boolean {
  const prefixes = [ignoreRequests].flat().filter((entry) => typeof entry === "string");
  return isWrite(method, url, prefixes);
}
