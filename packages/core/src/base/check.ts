import { z } from "zod";
import { ConfigError } from "./errors.js";
import { LIMITS } from "./limits.js";

export const callback = z.custom((value) => typeof value === "function", "expected a function");

export function checkFunction(value: unknown, what: string): void {
  check(callback, value, what);
}

/** Parses a user's options. The error names each wrong one. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  what: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    if (issue.code !== "unrecognized_keys") {
      const reason = issue.message.replace(/^Invalid (?:input|option): /, "");
      return issue.path.length > 0 ? `${issue.path.join(".")}: ${reason}` : reason;
    }
    const names = issue.keys.map((name) => `"${[...issue.path, name].join(".")}"`).join(", ");
    return `unknown option ${names}${knownNames(schema, issue.path)}`;
  });
  throw new ConfigError(`Invalid ${what}: ${faults.join("; ")}.`);
}

function knownNames(root: z.ZodType, path: PropertyKey[]): string {
  let schema: unknown = root;
  for (const step of path) {
    schema = schema instanceof z.ZodObject ? Reflect.get(schema.shape, step) : undefined;
    if (schema instanceof z.ZodOptional) schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? ` (the options are ${Object.keys(schema.shape).join(", ")})` : "";
}

/** A run's id, its thread or its tenant. */
export const runId = z.string().min(1).max(LIMITS.id);
