import { createGuard, type GuardOptions, type WriteOptions } from "onceward";
import { provider } from "onceward/providers";
import { onTestFinished } from "vitest";

export const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

export function startGuard(options?: GuardOptions) {
  const guard = createGuard({ store: "memory:", ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** The options of a tool whose only effects are requests to `url`, which honours keys. */
export const keyed = (url: string) => ({ effects: "http" as const, providers: [provider({ baseUrl: url })] });

/** One write in one run. Each `call` is a delivery of that run, and gives the result or the error. */
export function oneWrite<Result>(
  body: () => Promise<Result>,
  options?: WriteOptions<[], Result>,
  guardOptions?: GuardOptions,
) {
  const guard = startGuard(guardOptions);
  const write = guard.write("write", body, options);
  const operation = async () => (await guard.report("job")).operations[0]!;
  return {
    guard,
    call: (): Promise<unknown> => guard.run("job", write).catch((error: unknown) => error),
    status: async () => (await operation()).status,
    requests: async () => (await operation()).attempts.flatMap((attempt) => attempt.requests),
    safety: async () => (await guard.report("job")).safety,
    findings: async () => (await guard.report("job")).findings.map((finding) => finding.category).sort(),
  };
}
