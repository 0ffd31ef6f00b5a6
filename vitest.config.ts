import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };

// Tests import the public entry points by name, and get their sources. Child processes get the build.
const alias = Object.entries({ ...manifest.exports, ...manifest.imports })
  .filter(([, target]) => target.endsWith(".js"))
  .map(([entry, target]) => ({
    find: new RegExp(`^${entry.replace(/^\./, "onceward")}$`),
    replacement: fileURLToPath(
      new URL(target.replace("/dist/", "/src/").replace(/js$/, "ts"), import.meta.url),
    ),
  }));

// These take long, or need packages that a script in .ci installs, so that `npm test` stays one to run before every commit.
const leftToCi = [
  ...(process.env["ONCEWARD_SLOW"] ? [] : ["**/*.slow.test.ts"]),
  ...(process.env["ONCEWARD_PEERS"] ? ["test/peers/app/**"] : ["test/peers/**"]),
];

// Test files share processes, so that a framework is loaded and the engine warmed up once. A file gets its own if it
// replaces a module or fetch's dispatcher (as importing undici does), if a comment says so, or if only CI runs it.
const NEEDS_OWN_PROCESS = /\bvi\.(mock|doMock|resetModules)\(|from "undici"|@own-process/;
const ownProcess = readdirSync(new URL("test", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
  .flatMap(({ name }) =>
    readdirSync(new URL(`test/${name}`, import.meta.url), { recursive: true, encoding: "utf8" }).map(
      (file) => `test/${name}/${file.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => NEEDS_OWN_PROCESS.test(readFileSync(new URL(file, import.meta.url), "utf8")))
  .concat("test/**/*.slow.test.ts", "test/peers/**/*.test.ts");

// The tests reach only loopback, and with this set Node parses every root certificate each time that it starts.
delete process.env["NODE_EXTRA_CA_CERTS"];

const stateHome = mkdtempSync(join(tmpdir(), "onceward-state-"));
process.once("exit", () => rmSync(stateHome, { recursive: true, force: true }));

const common = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // A young generation of this size spares the collector most of its copying.
  execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
  experimental: { fsModuleCache: true },
  env: {
    // A SQLite store makes its secret here.
    XDG_STATE_HOME: stateHome,
    ONCEWARD_SECRET: "",
    LANGSMITH_TRACING: "false",
    LANGCHAIN_TRACING_V2: "false",
    OPENAI_AGENTS_DISABLE_TRACING: "1",
    MASTRA_TELEMETRY_DISABLED: "1",
    MASTRA_OFFLINE: "1",
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_REGION: "us-east-1",
    AWS_EC2_METADATA_DISABLED: "true",
  },
};
const exclude = [...defaultExclude, ...leftToCi];

export default defineConfig({
  test: {
    globalSetup: ["test/support/databases.ts"],
    // Many tests wait on a lease or a child process, so even two cores can run four files.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    experimental: common.experimental,
    projects: [
      { resolve: { alias }, test: { ...common, name: "own", include: ownProcess, exclude } },
      {
        resolve: { alias },
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [...exclude, ...ownProcess],
          isolate: false,
          setupFiles: ["test/support/shared-process.ts"],
        },
      },
    ],
  },
});
