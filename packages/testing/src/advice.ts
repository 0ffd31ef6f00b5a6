import type { Evidence, Finding, RunEvidence } from "#core";

/** The usual advice is of no use where two deliveries were two runs, since neither could see the other. */
export function blameRunId(
  finding: Finding,
  merged: Evidence.Evidence,
  runs: readonly RunEvidence[],
): Finding {
  const cited = merged.operations.flatMap(({ attempts }) =>
    attempts.filter(({ id }) => finding.attempts.includes(id)),
  );
  const [first] = cited;
  const inOneRun = runs.some(({ operations }) => {
    const ids = new Set(operations.flatMap(({ attempts }) => attempts.map(({ id }) => id)));
    return finding.attempts.every((id) => ids.has(id));
  });
  const other = cited.find(({ run }) => run !== first?.run);
  if (inOneRun || !first || !other) return finding;
  const ids = `${JSON.stringify(first.run)}, then ${JSON.stringify(other.run)}`;
  const advice = cited.some(({ delivery }) => delivery !== first.delivery)
    ? `The run id changed when the agent was delivered again (${ids}), so the guard took it for a new task. ` +
      "Pass `guard.run` the task's own id, such as its job's or its message's, and not one made on the spot."
    : `One delivery made this write in two runs (${ids}), and a run knows only its own writes. Put both in ` +
      'one `guard.run`, or give the tool `scope: "thread"` or `"global"`. If both are meant, tell them apart in `identity`.';
  return { ...finding, advice };
}
