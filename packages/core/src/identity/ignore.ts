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
export function ignoredInItem(
  tree: Ignored | undefined,
  items: readonly unknown[],
  index: number,
): Ignored | true | undefined {
  if (!tree) return undefined;
  const own = tree.get(String(index));
  if (own === true) return true;
  // A number that is no index here can still be the name of an item's field, but never an index within the item.
  const isIndex = (step: string): boolean =>
    /^\d+$/.test(step) && (Number(step) < items.length || Array.isArray(items[index]));
  return new Map([...[...tree].filter(([step]) => !isIndex(step)), ...(own ?? [])]);
}
