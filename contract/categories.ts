/** Lower case with hyphens for spaces: the key to a category's icon, and a way to name it in an upload. */
export const slugOf = (name: string) =>
  name
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');

export const standardCategories = [
  'Hairdryer',
  'Doorbell',
  'Dog Sounds',
  'Clap',
  'Cat Sounds',
  'Appliance Alarm',
  'Appliance Sounds',
  'Kettle Boiling',
  'Knock',
  'Siren',
  'Water Running',
  'Yell',
] as const;

interface TreeNode {
  id: string;
  parent_id?: string | null;
}

/** Looks up a category's direct children, in the order of `all`. Those of null have no parent in `all`. */
export function childrenIn<T extends TreeNode>(all: readonly T[]): (id: string | null) => T[] {
  const children = new Map<string | null, T[]>([null, ...all.map(({ id }) => id)].map((id) => [id, []]));
  for (const node of all) (children.get(node.parent_id ?? null) ?? children.get(null))?.push(node);
  return (id) => children.get(id) ?? [];
}

/** Looks up a category and everything nested under it. It indexes `all` once, so use it for many look-ups. */
export function branchesIn<T extends TreeNode>(all: readonly T[]): (top: T) => T[] {
  const childrenOf = childrenIn(all);
  return (top) => {
    const branch = new Set([top]);
    for (const { id } of branch) for (const child of childrenOf(id)) branch.add(child);
    return [...branch];
  };
}

/** One category and everything nested under it. */
export function branchOf<T extends TreeNode>(all: readonly T[], id: string): T[] {
  const top = all.find((node) => node.id === id);
  return top ? branchesIn(all)(top) : [];
}

/** Each parent followed by its whole branch. */
export function inTreeOrder<T extends TreeNode>(all: readonly T[]) {
  const childrenOf = childrenIn(all);
  const ordered: { node: T; depth: number }[] = [];
  const stack = childrenOf(null)
    .map((node) => ({ node, depth: 0 }))
    .reverse();
  for (let next; (next = stack.pop());) {
    ordered.push(next);
    for (const node of childrenOf(next.node.id).toReversed()) stack.push({ node, depth: next.depth + 1 });
  }
  return ordered;
}

/** Works out a figure for each category from the sum of its children's figures, and also sums those at the top. */
function sumUpTree<T extends TreeNode>(all: readonly T[], figureOf: (node: T, ofChildren: number) => number) {
  const [figures, ofChildren] = [new Map<string, number>(), new Map<string, number>()];
  let total = 0;
  for (const { node, depth } of inTreeOrder(all).reverse()) {
    const figure = figureOf(node, ofChildren.get(node.id) ?? 0);
    figures.set(node.id, figure);
    if (depth && node.parent_id)
      ofChildren.set(node.parent_id, (ofChildren.get(node.parent_id) ?? 0) + figure);
    else total += figure;
  }
  return { figures, total };
}

/** Looks up the sum of `value` over a category and everything nested under it. All are summed in one pass. */
export function branchSums<T extends TreeNode>(all: readonly T[], value: (node: T) => number) {
  const { figures } = sumUpTree(all, (node, ofChildren) => value(node) + ofChildren);
  return (id: string) => figures.get(id) ?? 0;
}

/** A parent's target covers its whole branch, so its children's targets count towards it, not on top. */
export const requiredTotal = (all: readonly (TreeNode & { target: number | null })[]) =>
  sumUpTree(all, ({ target }, ofChildren) => Math.max(target ?? 0, ofChildren)).total;
