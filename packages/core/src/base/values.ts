import { types } from "node:util";

/** True also for an object from another realm, such as a test runner's. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function hasMethod<Name extends PropertyKey>(
  value: unknown,
  name: Name,
): value is Record<Name, (...args: unknown[]) => unknown> {
  return typeof value === "object" && value !== null && typeof Reflect.get(value, name) === "function";
}

/** A value that stands for something still to come, so that looking at it would use it up. */
export function isLive(value: object): boolean {
  return (
    hasMethod(value, "then") ||
    hasMethod(value, "pipe") ||
    hasMethod(value, "getWriter") ||
    hasMethod(value, "arrayBuffer") ||
    hasMethod(value, Symbol.asyncIterator) ||
    (hasMethod(value, "next") && hasMethod(value, Symbol.iterator))
  );
}

export function bytesOf(value: object): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return types.isAnyArrayBuffer(value) ? new Uint8Array(value) : undefined;
}

export function classNameOf(value: object): string {
  const name: unknown = (value as { constructor?: { name?: unknown } }).constructor?.name;
  return typeof name === "string" ? name : "";
}

/** Plain assignment would take a field named `__proto__` for the prototype. */
export function setField(target: Record<string, unknown>, name: string, value: unknown): void {
  if (name !== "__proto__") target[name] = value;
  else Object.defineProperty(target, name, { value, enumerable: true, writable: true, configurable: true });
}

/** A copy without the fields that are `undefined`. */
export function present<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept as Fields;
}

export function hasValues<Fields extends object>(fields: Fields): boolean {
  for (const name in fields) if (fields[name] !== undefined) return true;
  return false;
}
