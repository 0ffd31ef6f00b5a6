import { InvalidArgumentError } from "commander";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AGE_PART = /(\d+(?:\.\d+)?)([smhdw])/g;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d:?\d\d))?)?$/;

/** An age such as `12h` or `1h30m`, or an ISO time. Without an offset it is UTC, like every time that is printed. */
export function parseTime(text: string): string {
  const time = new Date(
    text !== "" && text.replace(AGE_PART, "") === "" ? Date.now() - ageMs(text) : isoMs(text),
  );
  if (Number.isNaN(time.getTime())) {
    throw new InvalidArgumentError(
      "Give an age (30m, 12h, 7d) or a time (2026-03-01, 2026-03-01T22:00+01:00).",
    );
  }
  return time.toISOString();
}

function ageMs(text: string): number {
  return [...text.matchAll(AGE_PART)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0),
    0,
  );
}

function isoMs(text: string): number {
  const [, day = "", time = "00:00", offset = "Z"] = ISO_TIME.exec(text) ?? [];
  // `Date` would roll 30 February over into March.
  const exists = new Date(day).toJSON()?.startsWith(day);
  return exists ? Date.parse(`${day}T${time}${offset}`) : NaN;
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

/** Boxed, because commander takes a parsed `null` for no value. */
export function parseResult(text: string): { value: unknown } {
  let value: unknown;
  let rounded = false;
  try {
    value = JSON.parse(text, (_, item: unknown) => {
      rounded ||= typeof item === "number" && Math.abs(item) > Number.MAX_SAFE_INTEGER;
      return item;
    });
  } catch {
    throw new InvalidArgumentError(`Give JSON, such as '{"id":"re_123"}' or, for text, '"Refunded"'.`);
  }
  if (rounded)
    throw new InvalidArgumentError("A number this large would lose digits. Put it in double quotes.");
  return { value };
}
