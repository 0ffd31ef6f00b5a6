import { randomBytes } from "node:crypto";

const prefix = randomBytes(6).toString("hex");
let count = 0;

/** Unique across processes, and cheap. For attempts, deliveries and row versions. */
export function newId(): string {
  return `${prefix}-${(++count).toString(36)}`;
}
