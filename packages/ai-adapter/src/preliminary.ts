export function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}

/** Reads a streaming tool to its end, so that all of it is one attempt. Its last value is its result. */
export async function drain(
  values: AsyncIterable<unknown>,
  emit: (value: unknown) => void,
): Promise<unknown> {
  let last: unknown;
  for await (last of values) emit(last);
  return last;
}

/** Yields what `call` emits, and then its result, unless that was the last value. A reader that leaves stops no write. */
export async function* relay(call: (emit: (value: unknown) => void) => Promise<unknown>): AsyncGenerator {
  const waiting: unknown[] = [];
  let last: { value: unknown } | undefined;
  let wake = (): void => {};
  const result = call((value) => {
    waiting.push(value);
    last = { value };
    wake();
  });
  let ended = false;
  const end = (): void => {
    ended = true;
    wake();
  };
  result.then(end, end);
  while (waiting.length > 0 || !ended) {
    if (waiting.length > 0) yield waiting.shift();
    else await new Promise<void>((resolve) => (wake = resolve));
  }
  const value = await result;
  if (!last || !Object.is(value, last.value)) yield value;
}
