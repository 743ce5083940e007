import type { RowOf } from '#contract/api/calls';
import { branchSums, inTreeOrder, requiredTotal } from '#contract/categories';
import { percent } from '#contract/rates';

type Stats = RowOf<'GET /analytics/admin/category_qa_stats'>;
export type QualityRow = ReturnType<typeof qualityRows>[number];

export const totalId = 'total';

type Counted = 'accepted' | 'rejected' | 'other';

function figures(sum: (field: Counted) => number, target: number | null) {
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

/** Lists each parent with its whole branch's counts, then its children, and last the total of all recordings. */
export function qualityRows(stats: Stats[], targets: { name: string; total: number }[], totalName: string) {
  // Targets are matched by name, because another server gives no id.
  const targetsByName = new Map(targets.map(({ name, total }) => [name, total]));
  const all = stats.map((row) => ({ ...row, target: targetsByName.get(row.name) || null }));
  const sums = {
    accepted: branchSums(all, (row) => row.accepted),
    rejected: branchSums(all, (row) => row.rejected),
    other: branchSums(all, (row) => row.other),
  };
  const total = (field: Counted) => all.reduce((sum, row) => sum + row[field], 0);

  const rows = inTreeOrder(all).map(({ node: { id, name, target }, depth }) => ({
    id,
    name,
    depth,
    ...figures((field) => sums[field](id), target),
  }));
  return rows.length
    ? [...rows, { id: totalId, name: totalName, depth: 0, ...figures(total, requiredTotal(all) || null) }]
    : [];
}
