import type { Evidence, RunEvidence } from "#core";

/**
 * A scenario's runs as if they were one. Operations with one tenant, tool and identity share an intention, and
 * a delivery is one call of the agent, however many runs it opened.
 */
export function mergeRuns(
  runs: readonly RunEvidence[],
  madeBy: ReadonlyMap<string, number>,
): Evidence.Evidence {
  const order = new Map([...madeBy.keys()].map((id, position) => [id, position]));
  // An operation that several runs met is in each of them, under one key.
  const byKey = new Map<unknown, Evidence.Operation>();
  for (const operation of runs.flatMap(withSharedIntentions)) {
    const key = operation.key ?? operation;
    const known = [...(byKey.get(key)?.attempts ?? []), ...operation.attempts];
    const attempts = [...new Map(known.map((attempt) => [attempt.id, attempt])).values()];
    byKey.set(key, { ...operation, attempts });
  }
  // Positions count within a run. Across runs, only the order of the attempts' starts is known.
  const renumber = (attempt: Evidence.AttemptEvidence): Evidence.AttemptEvidence => {
    const started = 2 * (order.get(attempt.id) ?? order.size);
    const ended = attempt.ended === undefined ? undefined : started + 1;
    // That is too coarse to tell a stale replay, which each run's own report does.
    return { ...attempt, started, ended, delivery: String(madeBy.get(attempt.id)), vouched: true };
  };
  return {
    operations: [...byKey.values()].map((operation) => ({
      ...operation,
      attempts: operation.attempts.map(renumber).sort((a, b) => a.started - b.started),
    })),
    deliveries: [...new Set(madeBy.values())].sort((a, b) => a - b).map(String),
    lostEvents: runs.reduce((sum, { lostEvents }) => sum + lostEvents, 0),
    disposable: true,
  };
}

/** What one run keeps apart stays apart, as two parents' equal steps do: its nth meets another run's nth. */
function withSharedIntentions({ operations }: RunEvidence): Evidence.Operation[] {
  const alike = new Map<string, unknown[]>();
  return operations.map((operation) => {
    const { likeness, intention = operation } = operation;
    if (likeness === undefined) return operation;
    const intentions = alike.get(likeness) ?? [];
    alike.set(likeness, intentions);
    if (!intentions.includes(intention)) intentions.push(intention);
    return { ...operation, intention: `${likeness}#${intentions.indexOf(intention)}` };
  });
}
