import type { RequestFault } from "#core";
import { fakeFetch } from "./fetch.js";
import { fakeNode } from "./node.js";
import type { Mishap } from "./mishap.js";

/** The mishap's own fields stay, since the patches of the first release carry out its first three types by them. */
export function faultOf(mishap: Mishap): RequestFault {
  return {
    ...mishap,
    fetch: (handover) => fakeFetch(mishap, handover),
    node: (handover) => fakeNode(mishap, handover),
  };
}
