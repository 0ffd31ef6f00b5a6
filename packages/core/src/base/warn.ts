export function warn(code: string, message: string): void {
  process.emitWarning(message, { type: "OncewardWarning", code });
}

const warned = new Set<string>();

export function warnOnce(code: string, message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  warn(code, message);
}
