/** The ways in which a server could lose records, from its `INFO`. What it does not tell is not held against it. */
export function risksOf(info: string): string[] {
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
