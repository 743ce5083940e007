import { and, sql } from 'drizzle-orm';
import type { DatasetChoice } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { inRangeSql } from '../../db/index.ts';
import { conditionsSql, equalTo } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { requireDateRange } from '../../dateRange.ts';
import { categoryCondition, requireCategory } from '../categories/index.ts';
import {
  countNotWithdrawn,
  narrowingParts,
  selectionOf,
  selectionSql,
  type Filter,
} from '../submissions/index.ts';

type Narrowing = Pick<DatasetChoice, 'category' | 'from' | 'to'>;

export interface DatasetRequest<Choice extends Narrowing = DatasetChoice> {
  actor: Actor | null;
  choice: Choice;
  /** The filter of the list of submissions. It narrows the choice further. */
  filter?: Filter;
  zone: string;
}

/** The command line may see all that an admin may. */
const commandLine: Actor = { id: '', role: 'admin' };

/** Turns a request into a condition on approved submissions, and refuses one that matches none. */
export async function clipsMatching(
  ctx: Context,
  { actor, choice, filter = {}, zone }: DatasetRequest<Narrowing>,
) {
  const { db } = ctx;
  const category = await requireCategory(db, choice.category, 'category');
  const dateRange = requireDateRange(
    { start_date: choice.from, end_date: choice.to },
    ctx.now(),
    zone,
    'from',
  );

  const selection = await selectionOf(ctx, actor ?? commandLine, filter, zone);
  const filtered = await selectionSql(db, selection);
  const conditions = {
    status: equalTo('approved'),
    category_id: await categoryCondition(db, category?.id),
    id: narrowingParts(filter).length > 0 && (() => filtered),
  };
  const total = await countNotWithdrawn(db, { where: conditions, dateRange });
  if (!total) throw Refusal.invalid('No approved recording matches.');
  const matching = and(...conditionsSql(conditions), inRangeSql(submissions.submitted_at, dateRange));
  return { where: sql`${matching} and withdrawn_at is null`, total, category: category?.name };
}
