/** A union-find of ids. Every id starts in a set of its own, and a set's root is its lowest id. */
export class DisjointSets {
  private readonly parents = new Map<string, string>();

  rootOf(member: string) {
    let root = member;
    for (let parent; (parent = this.parents.get(root)); root = parent)
      this.parents.set(root, this.parents.get(parent) ?? parent);
    return root;
  }

  /** Joins two sets, and returns the root of the result. */
  join(one: string, other: string) {
    const [a, b] = [this.rootOf(one), this.rootOf(other)];
    const [root, child] = a < b ? [a, b] : [b, a];
    if (root !== child) this.parents.set(child, root);
    return root;
  }
}
