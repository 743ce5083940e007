import { desc, eq } from 'drizzle-orm';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { countRows, submissionRollup } from '../../db/rollups/index.ts';
import { categories, submissions } from '../../db/schema/index.ts';
import { checksInUse } from '../checks/index.ts';
import { listSubmissions } from '../submissions/index.ts';

/**
 * Lists the latest submissions. While checks are in use, a reviewer gets only their own, as their queue shows them.
 * Any list of the real ones would tell checks apart, and would give first decisions away.
 */
export async function recentSubmissions(db: Db, viewer: Actor, limit: number) {
  if (!can(viewer.role, 'manage') && (await checksInUse(db))) {
    const own = await listSubmissions(db, { viewer, filter: {}, dateRange: {} }, { skip: 0, limit });
    return { ...own, own_only: true };
  }
  const { id, submitted_at, status } = submissions;
  const data = await db
    .select({ id, category: { id: categories.id, name: categories.name }, submitted_at, status })
    .from(submissions)
    .innerJoin(categories, eq(categories.id, submissions.category_id))
    .orderBy(desc(submitted_at), desc(id))
    .limit(limit);
  return { data, total_count: await countRows(db, submissionRollup), own_only: false };
}
