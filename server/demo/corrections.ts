import { sql, type SQL } from 'drizzle-orm';
import type { BulkRequest } from '#contract/api';
import type { Actor, Context } from '../context.ts';
import { idsOf, queryRows } from '../db/index.ts';
import { requireCategory } from '../modules/categories/index.ts';
import { actInBulk } from '../modules/corrections/index.ts';
import { addReason } from '../modules/reasons/index.ts';

/** An admin adds a reason and rejects with it in bulk, approves a few in bulk, and moves an approval. */
export async function makeCorrections(ctx: Context, admin: Actor) {
  async function actOnLatest(count: number, where: SQL, request: BulkRequest) {
    const query = sql`select id from submissions where flags = 0 and ${where} order by submitted_at desc limit ${count}`;
    const submission_ids = idsOf(await queryRows<{ id: string }>(ctx.db, query));
    await actInBulk(ctx, { viewer: admin, filter: {}, dateRange: {} }, { ...request, submission_ids });
  }
  const categoryId = async (slug: string) => (await requireCategory(ctx.db, slug, 'category'))?.id;

  const { name: reason } = await addReason(ctx, admin, { name: 'Contains speech' });
  const notes = 'Synthetic note: to show a reason that an admin added.';
  await actOnLatest(2, sql`status = 'pending'`, { action: 'reject', reason, notes });
  await actOnLatest(3, sql`status = 'pending' and ai_confidence >= 0.9`, { action: 'approve' });
  await actOnLatest(
    1,
    sql`status = 'approved' and assigned_reviewer_id is not null and category_id = ${await categoryId('appliance-sounds')}`,
    {
      action: 'move',
      category_id: await categoryId('appliance-alarm'),
    },
  );
}
