export { memoryStore } from "./memory.js";
export { sqliteStore } from "./sqlite/store.js";
export type { Store } from "./store.js";
