import type { FetchCall } from "./fetch/call.js";

const TLS_HANDSHAKE =
  /^(CERT_|UNABLE_TO_(GET|VERIFY)_|(DEPTH_ZERO_)?SELF_SIGNED_CERT|ERR_TLS_CERT_ALTNAME_|ERR_SSL_WRONG_VERSION_)/;

/** Whether the error says that no connection was made, so that no byte of a request went over it. */
export function neverConnected(error: unknown): boolean {
  if (typeof error !== "object" || error === null) return false;
  const { errors, syscall, code } = error as { errors?: unknown; syscall?: unknown; code?: unknown };
  // A host with several addresses fails with one error for each.
  if (Array.isArray(errors)) return errors.length > 0 && errors.every(neverConnected);
  if (syscall === "connect" || syscall === "getaddrinfo" || code === "UND_ERR_CONNECT_TIMEOUT") return true;
  return typeof code === "string" && TLS_HANDSHAKE.test(code);
}

/** Whether a call of fetch failed before it had a connection. */
export function neverLeft(error: unknown, { input, init }: FetchCall): boolean {
  const { name, message, cause } = (error ?? {}) as Partial<Error>;
  if (name !== "TypeError") return false;
  if (cause !== undefined) {
    const { code, message: reason } = (cause ?? {}) as { code?: unknown; message?: unknown };
    return (
      neverConnected(cause) ||
      reason === "bad port" ||
      /^UND_ERR_(INVALID_ARG|NOT_SUPPORTED)$/.test(String(code))
    );
  }
  // fetch begins by making a Request. If that fails again in the same words, it got no further.
  try {
    new Request(input, init);
    return false;
  } catch (again) {
    return (again as Error).message === message;
  }
}

/** As Node reports a connection that closed before its answer. */
export function socketHangUp(): Error {
  return Object.assign(new Error("socket hang up"), { code: "ECONNRESET" });
}

export function fetchFailed(cause: Error): Error {
  return new TypeError("fetch failed", { cause });
}
