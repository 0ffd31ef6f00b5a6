import { ConfigError, messageOf, StoreError } from "../base/errors.js";

/** An optional package that a store needs. */
export interface Needed {
  name: string;
  /** The oldest version that works. */
  version: string;
  by: string;
  /** What to do in a bundle, which has no node_modules to import from. */
  inBundle: string;
}

/** The name is a variable, so that a bundler does not demand packages that go unused. */
export async function load<Module>({ name, by, inBundle }: Needed): Promise<Module> {
  try {
    const module = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as Module;
    return module;
  } catch (cause) {
    throw new StoreError(
      `${by} needs the package "${name}". Install it with \`npm install ${name}\`. ` +
        `If your code is bundled, the bundler has left it out: ${inBundle}. ` +
        `Loading it failed: ${messageOf(cause).split("\n")[0]}`,
      { cause },
    );
  }
}

export function tooOld({ name, version, by }: Needed): ConfigError {
  return new ConfigError(
    `${by} needs ${name} ${version} or later, and an older one is installed. Upgrade it with \`npm install ${name}@latest\`.`,
  );
}
