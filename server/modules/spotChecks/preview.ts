import { sql } from 'drizzle-orm';
import type { SpotCheckPreview } from '#contract/api';
import { planSpotCheck, type QualityPromise } from '#contract/spotCheckPlan';
import { queryRow, type Db } from '../../db/index.ts';
import { selectionSql, type Selection } from '../submissions/index.ts';

const isUndecidedSql = sql`status in ('pending', 'under_review')`;
const isInLotSql = sql`(select true from lot_members where submission_id = submissions.id) is not null`;
/** Nobody can be given these, so a sample that had one would never be finished. */
export const contributorOnHoldSql = sql`(contributor_id in (select id from users where on_hold)) is true`;

/** The condition for the submissions that a lot made from this selection has. */
export const mayJoinSql = async (db: Db, selection: Selection) =>
  sql`${await selectionSql(db, selection)} and ${isUndecidedSql} and not ${isInLotSql} and not ${contributorOnHoldSql}`;

export async function previewSpotCheck(
  db: Db,
  selection: Selection,
  promise: QualityPromise,
): Promise<SpotCheckPreview> {
  type Counts = Pick<SpotCheckPreview, 'size' | 'assigned'> & SpotCheckPreview['left_out'];
  const { size, assigned, ...left_out } = await queryRow<Counts>(
    db,
    sql`with matching as materialized (
        select status, ${isInLotSql} as in_lot, ${contributorOnHoldSql} as on_hold
        from submissions where ${await selectionSql(db, selection)} and ${isUndecidedSql})
      select count(*) filter (where not in_lot and not on_hold)::int as size,
        count(*) filter (where not in_lot and not on_hold and status = 'under_review')::int as assigned,
        count(*) filter (where in_lot)::int as in_another_lot,
        count(*) filter (where on_hold and not in_lot)::int as contributor_on_hold
      from matching`,
  );
  const plan = size ? planSpotCheck(size, promise) : { sample_size: 0, accept_up_to: 0 };
  return { size, ...plan, saved: size - plan.sample_size, assigned, left_out };
}
