export { memoryStore } from "./memory.js";
export { postgresStore } from "./postgres/store.js";
export { redisStore } from "./redis/store.js";
export { sqliteStore } from "./sqlite/store.js";
export type { Store } from "./store.js";
