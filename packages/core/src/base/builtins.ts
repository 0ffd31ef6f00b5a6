import { syncBuiltinESMExports } from "node:module";

/** Lets named imports of Node's modules see our patches, or their removal. */
export function syncNamedImports(): void {
  try {
    syncBuiltinESMExports();
  } catch {
    // workerd has the function only to throw.
  }
}
