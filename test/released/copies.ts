import { createRequire } from "node:module";
import { join } from "node:path";
import * as current from "onceward";
import * as currentProviders from "onceward/providers";
import { onTestFinished } from "vitest";

/** A project in which .ci/released has installed the released package. */
export const RELEASED_APP = String(process.env["ONCEWARD_RELEASED"]);

const require = createRequire(join(RELEASED_APP, "package.json"));

function copyOf(name, core, providers) {
  function guard(options = {}) {
    const made = core.createGuard({ store: "memory:", ...options });
    onTestFinished(() => made.close());
    return made;
  }
  const keyed = (url) => ({ effects: "http", providers: [providers.provider({ baseUrl: url })] });
  return { name, ...core, guard, keyed };
}

export const released = copyOf("released", require("onceward"), require("onceward/providers"));
export const ours = copyOf("ours", current, currentProviders);
export const BOTH_WAYS = [
  { first: released, second: ours },
  { first: ours, second: released },
];

export const creating = (service) => async (ticket) => {
  const response = await fetch(`${service.url}/tickets`, { method: "POST", body: JSON.stringify(ticket) });
  return response.json();
};
