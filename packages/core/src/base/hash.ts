import { hash } from "node:crypto";

export function sha256(data: string | NodeJS.ArrayBufferView): string {
  return hash("sha256", data, "hex");
}

/** A short, unambiguous name for a list of values: 128 bits of SHA-256. */
export function digestOf(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32);
}
