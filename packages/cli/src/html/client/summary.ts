import type { Tally, Tone } from "../model.js";
import { counted, digits, h, heading, type Child } from "./dom.js";

export function masthead(title: string, ...rest: Child[]): HTMLElement {
  return h("header", "", h("p", "brand", "Onceward report"), heading("h1", title), ...rest);
}

export function card(className: string, name: string, value: string, detail: string): HTMLElement {
  return h("div", `card ${className}`, h("dt", "", name), h("dd", "value", value), h("dd", "detail", detail));
}

export function verdict(tone: Tone, name: string, value: string, detail: string): HTMLElement {
  return card(`verdict ${tone}`, name, value, detail);
}

export function tallyCards(tally: Tally): HTMLElement {
  const { operations, attempts, refused, effects, duplicates, possible, replayed, resent } = tally;
  const joined = (otherwise: string, ...parts: (string | false)[]): string =>
    parts.filter(Boolean).join(", ") || otherwise;
  return h(
    "dl",
    "cards tally",
    card(
      "",
      "Attempts",
      digits(attempts),
      joined("", `for ${counted(operations, "write")}`, refused > 0 && `${digits(refused)} refused`),
    ),
    card(
      duplicates > 0 ? "bad" : possible > 0 ? "warn" : "",
      "Effects",
      digits(effects),
      joined(
        "known to have happened",
        duplicates > 0 && `${counted(duplicates, "duplicate")} among them`,
        possible > 0 && `perhaps ${digits(possible)} more`,
      ),
    ),
    card(
      replayed + resent > 0 ? "info" : "",
      "Duplicates prevented",
      digits(replayed + resent),
      joined(
        "no replay or keyed resend",
        replayed > 0 && `${digits(replayed)} replayed`,
        resent > 0 && `${digits(resent)} resent with the same key`,
      ),
    ),
  );
}
