export function warn(code: string, message: string): void {
  process.emitWarning(message, { type: "OncewardWarning", code });
}
