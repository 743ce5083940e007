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

/** A category and everything nested under it. */
export function branchOf<T extends TreeNode>(all: readonly T[], id: string): T[] {
  const branch = new Set(all.filter((node) => node.id === id));
  for (const parent of branch) for (const node of all) if (node.parent_id === parent.id) branch.add(node);
  return [...branch];
}

/** A parent's target covers its whole branch, so its children's targets count towards it, not on top. */
export function requiredTotal(all: readonly (TreeNode & { target: number | null })[]): number {
  const need = (nodes: typeof all): number =>
    nodes.reduce(
      (sum, { id, target }) => sum + Math.max(target ?? 0, need(all.filter((n) => n.parent_id === id))),
      0,
    );
  return need(all.filter((node) => !all.some(({ id }) => id === node.parent_id)));
}
