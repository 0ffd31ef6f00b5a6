/** State that every installed copy of the library has in common. Its shape may only ever grow. */
export function shared<T>(name: string, create: () => T): T {
  const registry = globalThis as { [key: symbol]: T | undefined };
  return (registry[Symbol.for(`onceward.${name}`)] ??= create());
}
