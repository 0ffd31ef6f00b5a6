import { randomBytes } from "node:crypto";

/** Drawn on first use, since workerd allows no randomness while a module loads. */
let prefix: string | undefined;
let count = 0;

/** Unique across processes, and cheap. For attempts, deliveries and row versions. */
export function newId(): string {
  prefix ??= `${randomBytes(6).toString("hex")}-`;
  return prefix + (++count).toString(36);
}
