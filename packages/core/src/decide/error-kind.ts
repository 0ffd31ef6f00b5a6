import { NoEffectError, OncewardError } from "../base/errors.js";

const DROPPED_NAME = /timeout|abort|^Cancel(?:ed|led)?Error$/i;
const DROPPED_CODE =
  /TIMEOUT|TIMEDOUT|ABORT|^(?:ECONNRESET|EPIPE|ERR_CANCELED|ERR_STREAM_PREMATURE_CLOSE|UND_ERR_SOCKET|PROTOCOL_CONNECTION_LOST|ERR_HTTP2_(?:STREAM|SESSION)_ERROR|DEADLINE_EXCEEDED|57P01|0800[367])$/i;
const DROPPED_MESSAGE =
  /\b(?:read|connect|socket|request|gateway)?time(?:d[ -]?| |-)?out|\baborted\b|deadline[ _]exceeded|socket hang up|other side closed|premature close|broken pipe|ECONNRESET|ETIMEDOUT|EPIPE|^terminated$|(?:connection|socket) (?:was |has been |is )?(?:unexpectedly )?(?:reset|closed|terminated|lost|dropped|ended)|lost connection/i;
const UNREACHABLE = /^(?:ECONNREFUSED|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;

type Fields = Partial<
  Record<"name" | "code" | "message" | "status" | "statusCode" | "cause" | "errors", unknown>
>;

/** Tests an error and each of its causes. Text is taken for a message. */
function inChain(error: unknown, test: (link: Fields) => boolean): boolean {
  const chain = new Set([error]);
  try {
    for (const link of chain) {
      if (typeof link === "string" && test({ message: link })) return true;
      if (typeof link !== "object" || link === null) continue;
      if (test(link)) return true;
      const { cause, errors } = link as Fields;
      if (chain.size > 32) continue;
      for (const next of Array.isArray(errors) ? [cause, ...errors.slice(0, 8)] : [cause]) chain.add(next);
    }
  } catch {
    // An error whose fields cannot be read says nothing.
  }
  return false;
}

function matches(pattern: RegExp, field: unknown): boolean {
  return typeof field === "string" && pattern.test(field.slice(0, 2000));
}

/** A timeout, an abort or a dropped connection: the errors after which a write may have happened. */
export function isDropped(error: unknown): boolean {
  // Ours may mention a timeout, but each says itself what became of its write.
  if (error instanceof OncewardError) return false;
  return inChain(
    error,
    ({ name, code, message }) =>
      matches(DROPPED_NAME, name) || matches(DROPPED_CODE, code) || matches(DROPPED_MESSAGE, message),
  );
}

export function declaresNoEffect(error: unknown): boolean {
  return inChain(error, (link) => link instanceof NoEffectError);
}

export function isTransientStatus(status: unknown): boolean {
  return typeof status === "number" && (status === 408 || status === 429 || (status >= 500 && status < 600));
}

/** An error that may pass by itself. An abort is the caller's wish, so it is none. */
export function isTransient(error: unknown): boolean {
  if (isAbort(error)) return false;
  return inChain(
    error,
    (link) =>
      isDropped(link) || matches(UNREACHABLE, link.code) || isTransientStatus(link.status ?? link.statusCode),
  );
}

export function isAbort(error: unknown): boolean {
  const named = (pattern: RegExp): boolean => inChain(error, ({ name }) => matches(pattern, name));
  return named(/AbortError$|^Cancel(?:ed|led)?Error$/) && !named(/timeout/i);
}
