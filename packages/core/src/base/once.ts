/** Builds a value when it is first asked for. A schema takes longer to build than its code does to load. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
