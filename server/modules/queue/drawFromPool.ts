import { sql } from 'drizzle-orm';
import { branchesIn, branchSums } from '#contract/categories';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, queryRows, type Db } from '../../db/index.ts';
import { countStatusesBy } from '../../db/rollups/index.ts';
import { allCategories } from '../categories/index.ts';
import { changeQueue } from '../checks/index.ts';
import { isNotHeldSql } from '../lots/index.ts';
import { markAssigned } from '../submissions/index.ts';
import { availableReviewers } from './assign.ts';

/**
 * Lists the categories that have pending work and are short of their own target or a parent's, furthest behind first.
 * Assigned work counts towards a target, so that reviewers do not all draw from the same category.
 */
async function categoriesByShortfall(tx: Db) {
  const countsOf = await countStatusesBy(tx, 'category_id');
  const all = (await allCategories(tx)).map((category) => ({ ...countsOf(category.id), ...category }));
  const branchOf = branchesIn(all);
  const reachedIn = branchSums(all, ({ approved, unreviewed, pending }) => approved + unreviewed - pending);
  const short = all.flatMap((category) => {
    const { id, target, archived_at } = category;
    const reached = reachedIn(id);
    return target && !archived_at && reached < target
      ? { branch: branchOf(category), share: reached / target, missing: target - reached }
      : [];
  });
  short.sort((a, b) => a.share - b.share || b.missing - a.missing);
  const withPendingWork = short.flatMap(({ branch }) => branch.filter(({ pending }) => pending));
  return [...new Set(idsOf(withPendingWork))];
}

/** Assigns up to `count` pending submissions to an available reviewer, and returns how many. */
export const drawFromPool = (ctx: Context, reviewer: Actor, count: number) =>
  changeQueue(ctx, async (tx) => {
    if (!(await availableReviewers(ctx, tx)).some(({ id }) => id === reviewer.id)) return 0;
    const isNotHeld = await isNotHeldSql(tx);
    const drawn: string[] = [];
    const short = await categoriesByShortfall(tx);
    // The last search leaves out the categories that were searched, which may be full of held recordings.
    const searches = [
      ...short.map((id) => sql`category_id = ${id}`),
      sql`not ${inIds(sql`category_id`, short)}`,
    ];
    for (const inCategory of searches) {
      if (drawn.length === count) break;
      const query = sql`select id from submissions
        where status = 'pending' and ${inCategory}
          and (contributor_id is null
            or contributor_id <> ${reviewer.id} and contributor_id not in (select id from users where on_hold))
          and ${isNotHeld}
        order by submitted_at, id limit ${count - drawn.length} for no key update skip locked`;
      const oldest = await queryRows<{ id: string }>(tx, query);
      drawn.push(...idsOf(oldest));
    }
    if (!drawn.length) return 0;
    await markAssigned(tx, ctx.now(), reviewer, new Map(drawn.map((id) => [id, reviewer.id])));
    return drawn.length;
  });
