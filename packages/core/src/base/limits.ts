const MiB = 1024 * 1024;

/** Each is far above real use, and exists so that bad input fails quickly. */
export const LIMITS = {
  /** Nesting of an argument or an identity. */
  depth: 256,
  /** Values in the arguments of one call. */
  values: 1_000_000,
  /** Characters of text in the arguments of one call. Bytes are hashed, and do not count. */
  characters: 64 * MiB,
  /** Characters in a run id, a thread or a tenant. */
  id: 1024,
  /** Characters in a tool's name or a namespace. */
  name: 256,
  /** Bytes of a result that is kept for replay. */
  result: MiB,
  /** Characters of one value in a trace; the rest is cut. */
  traced: 64 * 1024,
} as const;
