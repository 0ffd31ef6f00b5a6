import { present } from "../base/values.js";
import type { Request } from "../findings/model.js";
import type { RequestReport } from "../formats/report.js";

export function publicRequest({
  method,
  origin,
  path,
  key,
  status,
  outcome,
  digest,
  requestId,
}: Request): RequestReport {
  return present({ method, origin, path, key, status, outcome, digest, requestId });
}
