import type { CurrentOperation } from "../call/context.js";
import type { WriteCall } from "../call/write-call.js";
import type { OperationRecord } from "../formats/record.js";
import { labelKey } from "../identity/key.js";

export function operationOf(
  write: WriteCall,
  record: OperationRecord,
  issue?: (key: string) => void,
): CurrentOperation {
  return {
    key: record.key,
    keyFor(label: string): string {
      const key = labelKey(record.key, String(label));
      issue?.(key);
      return key;
    },
    tool: record.tool,
    attempt: record.attempts,
    run: { ...write.run },
  };
}
