/** Dotted paths as a tree. `true` marks a path's end. */
export type Ignored = Map<string, Ignored | true>;

export function ignoredPaths(paths: readonly string[] | undefined): Ignored | undefined {
  if (!paths?.length) return undefined;
  const root: Ignored = new Map();
  for (const path of paths) add(root, path.split("."));
  return root;
}

function add(tree: Ignored, [head, ...rest]: string[]): void {
  if (head === undefined) return;
  const below = tree.get(head) ?? new Map<string, Ignored | true>();
  tree.set(head, rest.length === 0 ? true : below);
  if (below !== true) add(below, rest);
}

/** A path goes through an array to each item, or by its index to one. */
export function ignoredInItem(tree: Ignored | undefined, index: number): Ignored | true | undefined {
  const own = tree?.get(String(index));
  return tree && own instanceof Map ? new Map([...tree, ...own]) : (own ?? tree);
}
