// What the traces say of an operation that a person decides about.
import { ConfigError } from "../base/errors.js";
import { headRecordId } from "../findings/operations.js";
import type { OperationRecord } from "../formats/record.js";
import { foldTrace, type TracedAttempt } from "../formats/trace.js";
import { runHandle } from "../identity/key.js";
import type { StoreSession } from "../records/session.js";
import { everyRun } from "./evidence.js";

/** Only the lines that name it are parsed, since one run may hold hundreds of writes to settle. */
function attemptsAt(key: string, lines: string[]): TracedAttempt[] {
  const { attempts } = foldTrace(lines.filter((line) => line.includes(key)));
  return [...attempts.values()].filter(({ call }) => call.operation?.key === key);
}

export async function attemptsThatRan(
  { connection }: StoreSession,
  { key, home }: OperationRecord,
): Promise<TracedAttempt[]> {
  const { events: lines } = await (await connection.open()).trace(connection.namespace, runHandle(home).run);
  const ids = attemptsAt(key, lines).flatMap(({ call }) => (call.executed ? call.attempt : []));
  const { attempts } = foldTrace(lines.filter((line) => ids.some((id) => line.includes(id))));
  return ids.flatMap((id) => attempts.get(id) ?? []);
}

/** A first key is its record's id. Only a trace says where a later one belongs. `home` is a run's handle. */
export async function findInTraces(
  { connection }: StoreSession,
  key: string,
): Promise<{ recordId: string; home: string } | undefined> {
  const driver = await connection.open();
  for await (const { id } of everyRun(driver, connection.namespace)) {
    const { events } = await driver.trace(connection.namespace, id);
    const operation = attemptsAt(key, events)[0]?.call.operation;
    if (operation) return { recordId: headRecordId(operation), home: operation.home ?? id };
  }
  return undefined;
}

/** The owner is the last attempt that ran, unless the record was settled, or another ran beside it in observe mode. */
export async function checkAttempt(
  store: StoreSession,
  record: OperationRecord,
  attempt: string | undefined,
): Promise<void> {
  const { owner, status } = record;
  if (attempt === undefined || (attempt === owner && status !== "success")) return;
  const ran = (await attemptsThatRan(store, record)).map(({ call }) => call.attempt);
  if (attempt !== (owner && !ran.includes(owner) ? owner : ran.at(-1))) throw hasRunSince(record);
}

export function hasRunSince({ tool, key }: { tool: string; key?: string | undefined }): ConfigError {
  return new ConfigError(
    `${tool} has run again since it was shown, or that attempt is another write's. Nothing was changed. Look in the service again.`,
    { tool, key },
  );
}
