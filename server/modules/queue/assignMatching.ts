import { and, eq, inArray } from 'drizzle-orm';
import { undecidedStatuses } from '#contract/constants';
import type { Context } from '../../context.ts';
import { submissions } from '../../db/schema/index.ts';
import { selectionSql, submissionIdBatches, type Selection } from '../submissions/index.ts';
import { assign, autoAssign } from './assign.ts';

/** Assigns everything that matches a filter. It works in batches, so that reviewing goes on meanwhile. */
export async function assignMatching(ctx: Context, selection: Selection, reviewerId?: string) {
  const { viewer } = selection;
  const where = and(
    await selectionSql(ctx.db, selection),
    reviewerId ? inArray(submissions.status, undecidedStatuses) : eq(submissions.status, 'pending'),
  );
  const onlyPending = selection.filter.status === 'pending';
  let assigned = 0;
  const failed = new Map<string, number>();
  for await (const ids of submissionIdBatches(ctx.db, where)) {
    const result = await (reviewerId
      ? assign(ctx, viewer, ids, reviewerId, { onlyPending })
      : autoAssign(ctx, viewer, ids));
    assigned += result.successful_ids.length;
    for (const { reason } of result.failed_assignments) failed.set(reason, (failed.get(reason) ?? 0) + 1);
  }
  return { assigned, failed: [...failed].map(([reason, count]) => ({ reason, count })) };
}
