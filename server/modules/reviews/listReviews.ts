import { sql } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import type { DateRange } from '#contract/dates';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { isoTimeSql, queryRows, readPage, uuidArraySql, type Db, type PageParams } from '../../db/index.ts';
import { equalTo, listByTime, reviewRollup, reviewsWithAnswers } from '../../db/rollups/index.ts';
import { categoryCondition } from '../categories/index.ts';
import { requireKnownReason } from '../reasons/index.ts';
import { waveformOf } from '../submissions/index.ts';
import { hasIdSql, loadReviews, loadReviewsAndAnswers } from './queries.ts';

type Recording = Omit<api.ListedReview, keyof api.Review> & { id: string; peaks: Uint8Array };

/** Loads what a row shows of its recording. The answer to a check shows the recording behind that check. */
async function loadRecordings(db: Db, ids: string[]) {
  const query = sql`select shown.id, original_name, d.duration_s, peaks, ${sql.raw(isoTimeSql('withdrawn_at'))},
      (select json_build_object('id', id, 'name', name) from companies where id = s.company_id) as company
    from unnest(${uuidArraySql(ids)}) shown (id)
    join submissions s on s.id = coalesce((select submission_id from checks where id = shown.id), shown.id)
    join submission_details d on d.submission_id = s.id`;
  return new Map((await queryRows<Recording>(db, query)).map(({ id, ...row }) => [id, row]));
}

async function loadListed(db: Db, admin: boolean, ids: string[]): Promise<api.ListedReview[]> {
  const reviews = await (admin ? loadReviews : loadReviewsAndAnswers)(db, hasIdSql(ids));
  const recordings = await loadRecordings(
    db,
    reviews.map((review) => review.submission_id),
  );
  return reviews.flatMap((review) => {
    const recording = recordings.get(review.submission_id);
    if (!recording) return [];
    const { company, duration_s, peaks, ...shown } = recording;
    return { ...review, ...shown, ...(admin && { company, duration_s, waveform: waveformOf(peaks) }) };
  });
}

type Filter = Partial<z.output<typeof api.listReviews.query>> & PageParams;

export async function listReviews(db: Db, viewer: Actor, filter: Filter, dateRange: DateRange) {
  const admin = can(viewer.role, 'manage');
  await requireKnownReason(db, filter.reason, 'query.reason');
  const where = {
    decision: equalTo(filter.decision),
    reason: equalTo(filter.reason || undefined),
    method: equalTo(filter.method),
    reviewer_id: equalTo(admin ? filter.reviewer_id : viewer.id),
    category_id: await categoryCondition(db, filter.category_id, filter.subcategories),
  };
  // Unlike a person's figures, the list of their decisions has those that they made in bulk.
  const rollup = { ...(admin ? reviewRollup : reviewsWithAnswers), implied: {} };
  return readPage(db, filter, {
    ...listByTime(rollup, { where, dateRange }),
    load: (tx, ids: string[]) => loadListed(tx, admin, ids),
  });
}
