// usage: sdk2-server.js SERVICE_URL [STORE]. With a store, it guards itself.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createGuard } from "onceward";
import { guardServer } from "onceward/mcp";
import { sdk2Server } from "./sdk2.js";

const [url, store] = process.argv.slice(2);
serveStdio(() => sdk2Server(url, store && ((server) => guardServer(createGuard({ store }), server))));
