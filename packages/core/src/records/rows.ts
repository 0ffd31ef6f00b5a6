import {
  type Dated,
  isExpired,
  lifeOf,
  type OperationRecord,
  type StoredValue,
  storedValue,
} from "../formats/record.js";
import { StoreError } from "../base/errors.js";
import type { Put, Row } from "../stores/driver.js";
import { newId } from "../base/ids.js";

export interface ParsedRow extends Omit<Row, "value"> {
  value: StoredValue;
}

export interface RecordRow extends Dated {
  id: string;
  version: string;
  tenant: string;
}

export function parseRow(row: Row): ParsedRow {
  try {
    const { id, version, tenant, updatedAt } = row;
    return { id, version, tenant, updatedAt, value: storedValue.parse(JSON.parse(row.value)) };
  } catch (cause) {
    throw new StoreError(
      `The store's record ${row.id} cannot be read, so nothing was run. It is damaged, or a newer Onceward wrote it.`,
      { cause },
    );
  }
}

/** The operation in a row, unless the row holds something else or is past its retention. */
export function recordIn(row: ParsedRow | undefined, now: number): RecordRow | undefined {
  if (row?.value.type !== "operation") return undefined;
  const found = {
    id: row.id,
    version: row.version,
    tenant: row.tenant,
    updatedAt: row.updatedAt,
    record: row.value,
  };
  return isExpired(found, now) ? undefined : found;
}

export interface RowRef {
  id: string;
  /** Absent if the row must not exist yet. */
  version: string | undefined;
  tenant: string;
}

export function putOf({ id, version, tenant }: RowRef, value: StoredValue, keepMs: number | undefined): Put {
  return { id, expect: version, version: newId(), value: JSON.stringify(value), tenant, keepMs };
}

export function recordPut(row: RowRef, record: OperationRecord): Put {
  return putOf(row, record, lifeOf(record));
}
