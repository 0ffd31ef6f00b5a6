export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === "object" && value !== null;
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
