import { type Script, textOf, toolResults } from "../../model/server.js";
import { orderIn } from "./books.js";

const TRIES = 3;
let drafts = 0;

/** Calls each tool in turn, and tries one again after anything but success. It never drafts one text twice. */
export const helpdeskScript: Script = (request) => {
  if (!request.tools) return `We are sorry about your order. (Draft ${++drafts})`;
  const order = orderIn(request.messages.map(textOf).join());
  const results = toolResults(request);
  const unconfirmed: string[] = [];
  for (const { name } of request.tools.map((tool) => tool.function)) {
    for (let tries = 1; ; tries++) {
      const result = results.shift();
      if (result === undefined) return { name, args: { order } };
      if (result.startsWith("Done")) break;
      if (tries < TRIES) continue;
      unconfirmed.push(name);
      break;
    }
  }
  return unconfirmed.length > 0 ? `I could not confirm: ${unconfirmed.join(", ")}.` : "It is all done.";
};
