import { warn } from "../../base/warn.js";
import type { RedisClient } from "./clients.js";

export interface Server {
  label: string;
  /** The URL or the client that leads to it. */
  target: string | RedisClient;
  /** How many replicas must have a record before it counts as stored. */
  replicas: number;
}

/** What this process has warned of, however many guards use it. */
const warnedUrls = new Set<string>();
const warnedClients = new WeakSet<object>();

export function warnOfRisks({ label, target }: Server, info: string): void {
  const risks = risksOf(info);
  const isUrl = typeof target === "string";
  if (risks.length === 0 || (isUrl ? warnedUrls.has(label) : warnedClients.has(target))) return;
  if (isUrl) warnedUrls.add(label);
  else warnedClients.add(target);
  warn(
    "ONCEWARD_REDIS_NOT_DURABLE",
    `The store ${label} can lose records, and a write whose record is lost can run again: ${risks.join(", and ")}.`,
  );
}

/** The ways in which a server could lose records, from its `INFO`. What it does not tell is not held against it. */
function risksOf(info: string): string[] {
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const policy = field("maxmemory_policy");
  const risks: string[] = [];
  if (policy?.startsWith("allkeys-") && field("maxmemory") !== "0") {
    risks.push(`it evicts any key when memory is full (set maxmemory-policy to noeviction; it is ${policy})`);
  }
  if (field("aof_enabled") === "0") {
    risks.push("a restart loses what was written since its last snapshot (set appendonly to yes)");
  }
  return risks;
}
