import type { Append, Step, StepResult } from "../driver.js";
import { readBack, rows } from "../read-back.js";
import { answeredIds, slackMs, wholeMs } from "../step.js";
import type { Database } from "./binding.js";

export const ROW = "id, version, value, tenant, updated_at";

/** Gives the function that applies a step, inside a transaction that its caller holds. */
export function prepareStep(db: Database): (namespace: string, step: Step, now: number) => StepResult {
  const selectRow = db.prepare(`SELECT ${ROW} FROM records WHERE namespace = ? AND id = ?`);
  const selectVersion = db.prepare("SELECT version FROM records WHERE namespace = ? AND id = ?");
  const insertRow = db.prepare(
    "INSERT INTO records (version, value, updated_at, due_at, namespace, id, tenant) VALUES (?, ?, ?, ?, ?, ?, ?)",
  );
  const updateRow = db.prepare(
    "UPDATE records SET version = ?, value = ?, updated_at = ?, due_at = ? WHERE namespace = ? AND id = ?",
  );
  const selectRun = db.prepare("SELECT number, thread, due_at FROM runs WHERE namespace = ? AND id = ?");
  const insertRun = db.prepare(
    "INSERT INTO runs (namespace, id, tenant, thread, started_at, due_at) VALUES (?, ?, ?, ?, ?, ?)",
  );
  const setThread = db.prepare("UPDATE runs SET thread = ? WHERE number = ?");
  const setDue = db.prepare("UPDATE runs SET due_at = ? WHERE number = ?");
  const insertEvent = db.prepare("INSERT INTO events (run, event) VALUES (?, ?)");

  function append(namespace: string, { run, tenant, thread, at, events, keepMs }: Append, now: number): void {
    const dueAt = now + wholeMs(keepMs);
    const head = selectRun.get(namespace, run);
    if (!head && events.length === 0) return;
    const number = Number(
      head?.["number"] ??
        insertRun.run(namespace, run, tenant, thread, at, dueAt + slackMs(keepMs)).lastInsertRowid,
    );
    if (head?.["thread"] === "" && thread !== "") setThread.run(thread, number);
    if (head && Number(head["due_at"]) < dueAt) setDue.run(dueAt + slackMs(keepMs), number);
    for (const event of events) insertEvent.run(number, event);
  }

  return (namespace, step, now) => {
    const applied = step.puts.every(
      ({ id, expect }) => selectVersion.get(namespace, id)?.["version"] === expect,
    );
    const found = answeredIds(step, applied).flatMap((id) => selectRow.all(namespace, id));
    for (const { id, expect, version, value, tenant, keepMs } of applied ? step.puts : []) {
      const dueAt = keepMs === undefined ? null : now + wholeMs(keepMs);
      if (expect === undefined) insertRow.run(version, value, now, dueAt, namespace, id, tenant);
      else updateRow.run(version, value, now, dueAt, namespace, id);
    }
    for (const each of step.appends) if (applied || !each.conditional) append(namespace, each, now);
    return { applied, rows: found.length === 0 ? [] : readBack(rows, found.map(Object.values)), now };
  };
}
