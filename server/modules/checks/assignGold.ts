import { sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { inIds, queryRows, type Db } from '../../db/db.ts';
import { readPolicy } from '../settings/index.ts';
import { alreadyHeard, bringsGoldSql, randomItem, reviewersToCheck } from './sampling.ts';
import { timeNextTo } from './shownTime.ts';

// Each gold clip is paired with one real recording in the same queue, which `checks.escort_id` names.

interface Unpaired {
  id: string;
  reviewer_id: string;
  category_id: string;
}

interface GoldClip {
  submission_id: string;
  category_id: string;
}

/** The assigned recordings, of these or of all, that should have a gold clip beside them and have none. */
export async function findUnpaired(ctx: Context, db: Db, submissionIds?: string[]) {
  const { gold_percent } = await readPolicy(db);
  if (!gold_percent) return [];
  const reviewerIds = (await reviewersToCheck(ctx, db)).map(({ id }) => id);
  return queryRows<Unpaired>(
    db,
    sql`select id, assigned_reviewer_id as reviewer_id, category_id from submissions s
      where status = 'under_review' and ${inIds(sql`assigned_reviewer_id`, reviewerIds)}
        and ${submissionIds ? inIds(sql`id`, submissionIds) : sql`true`}
        and ${bringsGoldSql(ctx, sql`id`, gold_percent)}
        and not exists (select from checks where escort_id = s.id and assigned_reviewer_id = s.assigned_reviewer_id)
      order by assigned_reviewer_id, submitted_at, id`,
  );
}

const availableGoldClips = (db: Db) =>
  queryRows<GoldClip>(
    db,
    // Written as a join, this can be planned as a scan of every submission.
    sql`select id as submission_id, category_id from submissions
      where id = any(array(select submission_id from gold_clips))
        and (contributor_id is null or contributor_id not in (select id from users where on_hold))`,
  );

/**
 * Gives each of one reviewer's recordings a random gold clip, while there are any. A clip of the same category comes
 * first, because a queue that feeds itself draws one category at a time.
 */
function pairUp(recordings: Unpaired[], unheard: GoldClip[]) {
  const goldFor = new Map<string, GoldClip>();
  let left = unheard;
  for (const sameCategory of [true, false])
    for (const { id, category_id } of recordings.filter(({ id }) => !goldFor.has(id))) {
      const clip = randomItem(sameCategory ? left.filter((gold) => gold.category_id === category_id) : left);
      if (!clip) continue;
      goldFor.set(id, clip);
      left = left.filter((gold) => gold !== clip);
    }
  return [...goldFor].map(([escort_id, { submission_id }]) => ({ escort_id, submission_id }));
}

/** The time that a gold clip beside each of these recordings shows, which gives it its place in the queue. */
async function timesBeside(db: Db, submissionIds: string[]) {
  const neighbour = (side: '<' | '>', order: 'asc' | 'desc') =>
    sql.raw(`(select submitted_at from submissions n
      where n.assigned_reviewer_id = s.assigned_reviewer_id and n.status = 'under_review'
        and (n.submitted_at, n.id) ${side} (s.submitted_at, s.id)
      order by n.submitted_at ${order}, n.id ${order} limit 1)`);
  const times = await queryRows<{ id: string; own: number; neighbour: number | null }>(
    db,
    sql`select id, (1000 * extract(epoch from submitted_at))::float8 as own,
        (1000 * extract(epoch from coalesce(${neighbour('>', 'asc')}, ${neighbour('<', 'desc')})))::float8 as neighbour
      from submissions s where ${inIds(sql`id`, submissionIds)}`,
  );
  return new Map(times.map(({ id, own, neighbour }) => [id, timeNextTo(own, neighbour)]));
}

/** Adds gold beside those of these recordings that should have it. The caller holds the staffing lock. */
export async function assignGold(ctx: Context, tx: Db, submissionIds: string[]) {
  const unpaired = await findUnpaired(ctx, tx, submissionIds);
  if (!unpaired.length) return;
  const gold = await availableGoldClips(tx);
  const reviewerIds = [...new Set(unpaired.map(({ reviewer_id }) => reviewer_id))];
  const met = await alreadyHeard(
    tx,
    reviewerIds,
    gold.map(({ submission_id }) => submission_id),
  );
  const pairs = reviewerIds.flatMap((reviewerId) =>
    pairUp(
      unpaired.filter(({ reviewer_id }) => reviewer_id === reviewerId),
      gold.filter(({ submission_id }) => !met.get(reviewerId)?.has(submission_id)),
    ),
  );
  if (!pairs.length) return;

  const times = await timesBeside(
    tx,
    pairs.map(({ escort_id }) => escort_id),
  );
  const planned = pairs.map((pair) => ({ ...pair, shown_at: times.get(pair.escort_id) }));
  await tx.execute(sql`
    insert into checks (kind, submission_id, review_id, escort_id, status, category_id, assigned_reviewer_id,
      submitted_at, assigned_at, band, device, flags)
    select 'gold', clip.id, review_id, escort_id, 'under_review', clip.category_id, paired.assigned_reviewer_id,
      shown_at, ${ctx.now().toISOString()}, clip.band, clip.device, clip.flags
    from json_to_recordset(${JSON.stringify(planned)}::text::json) plan (escort_id uuid, submission_id uuid, shown_at timestamptz)
    join gold_clips using (submission_id)
    join submissions clip on clip.id = submission_id
    join submissions paired on paired.id = escort_id`);
}
