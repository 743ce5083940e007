import type { WantedCategory } from '#contract/api';
import { branchSums, inTreeOrder } from '#contract/categories';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { countBy, equalTo, submissionRollup } from '../../db/rollups/index.ts';
import type { CategoryRow } from '../../db/schema/index.ts';
import { allCategories, requirementsOf } from '../categories/index.ts';

/**
 * A category is wanted while it is short of its target. One without a target follows its parent, whose target covers
 * the whole branch. In a collection that has no targets at all, every open category is wanted.
 */
async function wantedAmong(db: Db, all: CategoryRow[]) {
  const open = all.filter(({ archived_at }) => !archived_at);
  if (!open.some(({ target }) => target)) return open;
  const approved = await countBy(db, submissionRollup, 'category_id', {
    where: { status: equalTo('approved') },
  });
  const approvedIn = branchSums(all, ({ id }) => approved.get(id) ?? 0);
  const short = new Set<string | null>();
  for (const { id, parent_id, target } of inTreeOrder(open).map(({ node }) => node))
    if (target ? approvedIn(id) < target : short.has(parent_id)) short.add(id);
  return open.filter(({ id }) => short.has(id));
}

export const wantedCategories = async (db: Db) => wantedAmong(db, await allCategories(db));

/** It leaves out how many are still needed, since that would tell of other people's recordings. */
export async function listWanted({ db, config }: Context): Promise<WantedCategory[]> {
  const all = await allCategories(db);
  return (await wantedAmong(db, all)).map((category) => ({
    ...category,
    parent: all.find(({ id }) => id === category.parent_id) ?? null,
    rate: toMajor(category.rate_minor, config.currency),
    requirements: requirementsOf(category),
  }));
}
