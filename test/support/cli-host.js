// Runs the built command again and again in one process, since loading the engine costs far more than most commands.
// The command's own modules are loaded anew each time, so that none of their state outlives a run.
import { createRequire, register } from "node:module";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const run = /\?run=\d+$/.exec(context.parentURL ?? "")?.[0];
  return run && found.url.includes("/packages/cli/dist/") ? { ...found, url: found.url + run } : found;
}
register(`data:text/javascript,${encodeURIComponent(`export ${String(resolve)}`)}`);

const bin = process.argv[2];
const exit = process.exit.bind(process);
const sockets = () => process.getActiveResourcesInfo().filter((name) => name.startsWith("TCP")).length;
const { cache } = createRequire(import.meta.url);
let runs = 0;

function capture(stream) {
  const chunks = [];
  stream.removeAllListeners("error").write = (chunk, ...rest) => {
    chunks.push(Buffer.from(chunk));
    const done = rest.at(-1);
    if (typeof done === "function") setImmediate(() => done());
    return true;
  };
  return () => Buffer.concat(chunks).toString();
}

process.on("disconnect", () => exit());
process.on("message", ({ args, cwd, env, input }) => {
  process.chdir(cwd);
  // What the last run's agent left behind.
  for (const event of ["uncaughtException", "beforeExit"]) process.removeAllListeners(event);
  for (const listener of process.listeners("exit"))
    if (/exiting/.test(listener)) process.off("exit", listener);
  for (const file of Object.keys(cache)) if (file.endsWith(".ts")) delete cache[file];
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  process.argv = [process.execPath, bin, ...args];
  process.exitCode = undefined;
  const stdin = Readable.from(input?.length ? [Buffer.from(input)] : [], { objectMode: false });
  Object.defineProperty(process, "stdin", { value: stdin, configurable: true });
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  process.exit = (code = process.exitCode ?? 0) => {
    process.send({ code, stdout: stdout(), stderr: stderr(), reusable: sockets() === 0 });
  };
  runs += 1;
  void import(`${pathToFileURL(bin).href}?run=${runs}`);
});
