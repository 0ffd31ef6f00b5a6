export type Fields = Record<PropertyKey, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isPlain(value: unknown): value is Fields {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value at a path, or `undefined` where the path leaves objects. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
}

export function textOrNone(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/**
 * A copy with some properties replaced. A spread would lose the hidden `$brand` and `$parseRaw` of a zod
 * function, and with them its validation, and whatever a class keeps on its prototype.
 */
export function copyWith<T extends object>(source: T, replacements: Record<string, unknown>): T {
  const descriptors: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(source);
  let owner: object | null = source;
  for (; owner !== null && owner !== Object.prototype; owner = Reflect.getPrototypeOf(owner)) {
    for (const [key, found] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      // A getter may read private fields, which only the source has.
      if (found.get) descriptors[key] = { enumerable: found.enumerable, get: () => Reflect.get(source, key) };
    }
  }
  for (const [key, value] of Object.entries(replacements)) {
    const enumerable = descriptors[key]?.enumerable ?? true;
    descriptors[key] = { value, enumerable, writable: true, configurable: true };
  }
  return Object.create(Reflect.getPrototypeOf(source), descriptors) as T;
}

/** As `Promise.all`, but nothing is still running when the caller hears of an error. */
export async function allEnded<T>(pending: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(pending);
  return Promise.all(pending);
}
