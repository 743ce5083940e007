import { and, isNull, sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, mapBatches, queryRows, type Db } from '../../db/index.ts';
import { reviews } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { getLot, sampleSql } from '../lots/index.ts';
import { revokeReviews } from '../reviews/index.ts';
import { lockSubmissions } from '../submissions/index.ts';

const note = 'It is in the sample of a spot check, and was decided without listening.';

/** Returns to the pool the recordings of the sample whose decisions do not count, so that someone hears them. */
export async function reopenUnheard(ctx: Context, admin: Actor, id: string) {
  if ((await getLot(ctx.db, id)).stage !== 'open') throw Refusal.conflict('This spot check has ended.');
  const findUnheard = async (db: Db, among = sql`true`) =>
    idsOf(
      await queryRows<{ id: string }>(
        db,
        sql`select id from (${sampleSql([id])}) sample where outcome = 'unheard' and ${among}`,
      ),
    );
  await mapBatches(await findUnheard(ctx.db), (batch) =>
    changeQueue(ctx, async (tx) => {
      await lockSubmissions(tx, batch);
      const ids = await findUnheard(tx, inIds(sql`id`, batch));
      const standing = await tx
        .select()
        .from(reviews)
        .where(and(inIds(reviews.submission_id, ids), isNull(reviews.revoked_at)));
      await revokeReviews(tx, ctx.now(), admin, standing, { type: 'reopened', holder: null, note });
    }),
  );
}
