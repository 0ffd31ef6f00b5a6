import { intercept as interceptHttp } from "../http/install.js";
import { watchSockets } from "../sockets/install.js";

/** Patches HTTP, and notices other traffic, until every caller has called the function that it got back. */
export function intercept(): () => void {
  const releases = [interceptHttp(), watchSockets()];
  return () => releases.forEach((release) => release());
}
