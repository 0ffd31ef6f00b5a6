import { messageOf, StoreError } from "../base/errors.js";

/** Imports an optional package. The name is a variable, so that a bundler does not demand packages that go unused. */
export async function load<Module>(name: string, neededBy: string): Promise<Module> {
  try {
    const module = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as Module;
    return module;
  } catch (cause) {
    throw new StoreError(
      `${neededBy} needs the package "${name}". Install it with \`npm install ${name}\`. ` +
        `Loading it failed: ${messageOf(cause).split("\n")[0]}`,
      { cause },
    );
  }
}
