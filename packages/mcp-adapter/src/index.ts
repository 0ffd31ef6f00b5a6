export { guardClient } from "./client.js";
export { guardServer } from "./server.js";
