import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchOf, branchSums, inTreeOrder, requiredTotal } from '#contract/categories';
import { qualityRows } from '../../src/pages/collection-progress/qualityRows.ts';

/** Any forest, in any order. A parent of -1 is none, and one of -2 is missing from the list. */
const forests = fc
  .array(fc.record({ parent: fc.nat(), target: fc.option(fc.nat(50)), place: fc.nat() }), { maxLength: 30 })
  .map((nodes) =>
    nodes
      .map(({ parent, ...rest }, n) => {
        const index = (parent % (n + 2)) - 2;
        return { ...rest, id: `c${n}`, parent_id: index === -1 ? null : `c${index}` };
      })
      .sort((a, b) => a.place - b.place),
  );

test('branches, their sums and the required total equal a plain recount', () => {
  const property = fc.property(forests, (all) => {
    const lineOf = (node) => (node ? [node, ...lineOf(all.find(({ id }) => id === node.parent_id))] : []);
    const childrenOf = (node) => all.filter(({ parent_id }) => parent_id === node.id);
    const roots = all.filter((node) => lineOf(node).length === 1);
    const sum = (nodes, value) => nodes.reduce((total, node) => total + value(node), 0);

    const targets = branchSums(all, ({ target }) => target ?? 0);
    for (const node of all) {
      const branch = all.filter((other) => lineOf(other).includes(node));
      expect(new Set(branchOf(all, node.id))).toEqual(new Set(branch));
      expect(targets(node.id)).toBe(sum(branch, ({ target }) => target ?? 0));
    }
    const need = (node) => Math.max(node.target ?? 0, sum(childrenOf(node), need));
    expect(requiredTotal(all)).toBe(sum(roots, need));
    const walk = (node) => [{ node, depth: lineOf(node).length - 1 }, ...childrenOf(node).flatMap(walk)];
    expect(inTreeOrder(all)).toEqual(roots.flatMap(walk));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['side by side', () => 0],
  ['in one chain', (n) => n - 1],
])('with 3,000 categories %s, each is looked at only a few times', (_, parentOf) => {
  let reads = 0;
  const counting = (row) => new Proxy(row, { get: (target, key) => (reads++, target[key]) });
  const all = Array.from({ length: 3000 }, (_, n) =>
    counting({
      ...{ id: `c${n}`, name: `Kind ${n}`, parent_id: n ? `c${parentOf(n)}` : null },
      ...{ target: 2, total: 2, accepted: 1, rejected: 0, other: 0 },
    }),
  );
  expect(branchOf(all, 'c0')).toHaveLength(3000);
  expect(requiredTotal(all)).toBeGreaterThanOrEqual(2);
  const rows = qualityRows(all, all, 'Total');
  expect([rows.length, rows[0].accepted, rows.at(-1).accepted]).toEqual([3001, 3000, 3000]);
  expect(reads).toBeLessThan(100 * 3000);
});
