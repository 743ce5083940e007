import { and, eq, inArray } from 'drizzle-orm';
import { undecidedStatuses } from '#contract/constants';
import type { Context } from '../../context.ts';
import { within } from '../../db/people.ts';
import { applied } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { conditionsOf, inBatches, type Selection } from '../submissions/index.ts';
import { assign, autoAssign } from './assign.ts';

/** A batch at a time, so that reviewing goes on meanwhile. */
export async function assignMatching(ctx: Context, selection: Selection, reviewerId?: string) {
  const { viewer, span } = selection;
  const where = and(
    ...applied(await conditionsOf(ctx.db, selection)),
    within(submissions.submitted_at, span),
    reviewerId ? inArray(submissions.status, undecidedStatuses) : eq(submissions.status, 'pending'),
  );
  let assigned = 0;
  const failed = new Map<string, number>();
  for await (const ids of inBatches(ctx.db, where)) {
    const result = await (reviewerId ? assign(ctx, viewer, ids, reviewerId) : autoAssign(ctx, viewer, ids));
    assigned += result.successful_ids.length;
    for (const { reason } of result.failed_assignments) failed.set(reason, (failed.get(reason) ?? 0) + 1);
  }
  return { assigned, failed: [...failed].map(([reason, count]) => ({ reason, count })) };
}
