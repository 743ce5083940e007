import type { RowOf } from '../../../contract/api/calls.ts';
import { branchOf, requiredTotal } from '../../../contract/categories.ts';
import { percent } from '../../../contract/rates.ts';

type Stats = RowOf<'GET /analytics/admin/category_qa_stats'>;
export type QualityRow = ReturnType<typeof qualityRows>[number];

export const totalId = 'total';

function figures(parts: Stats[], target: number | null) {
  const sum = (field: 'accepted' | 'rejected' | 'other') => parts.reduce((all, part) => all + part[field], 0);
  const [accepted, rejected, in_review] = [sum('accepted'), sum('rejected'), sum('other')];
  const reviewed = accepted + rejected;
  const submitted = reviewed + in_review;
  return {
    ...{ target, target_progress: percent(accepted, target ?? 0) },
    ...{ submitted, accepted, rejected, reviewed, in_review },
    pass_rate: percent(accepted, reviewed),
    review_rate: percent(reviewed, submitted),
    acceptance_rate: percent(accepted, submitted),
  };
}

/** Each parent, counting its whole branch, followed by its children; then the total, which counts each recording once. */
export function qualityRows(stats: Stats[], targets: { name: string; total: number }[], totalName: string) {
  // By name, which is all that another server gives.
  const all = stats.map((row) => ({
    ...row,
    target: targets.find(({ name }) => name === row.name)?.total || null,
  }));
  const walk = (nodes: typeof all, depth: number): ((typeof all)[number] & { depth: number })[] =>
    nodes.flatMap((node) => [
      { ...node, depth },
      ...walk(
        all.filter(({ parent_id }) => parent_id === node.id),
        depth + 1,
      ),
    ]);
  const roots = all.filter((node) => !all.some(({ id }) => id === node.parent_id));

  const rows = walk(roots, 0).map(({ id, name, depth, target }) => ({
    id,
    name,
    depth,
    ...figures(branchOf(all, id), target),
  }));
  return rows.length
    ? [...rows, { id: totalId, name: totalName, depth: 0, ...figures(all, requiredTotal(all) || null) }]
    : [];
}
