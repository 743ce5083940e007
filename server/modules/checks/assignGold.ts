import { sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { idsOf, inIds, queryRows, type Db } from '../../db/index.ts';
import { readPolicy } from '../settings/index.ts';
import { alreadyHeard, isSampledForGoldSql, randomItem, reviewersToCheck } from './sampling.ts';
import { timeNextTo } from './shownTime.ts';

// A gold clip is a recording whose right answer is known. Each one that a reviewer is given is paired with a real
// submission in their queue, and leaves when that does. The column `checks.escort_id` names the paired submission.

interface Unpaired {
  id: string;
  reviewer_id: string;
  category_id: string;
}

interface GoldClip {
  id: string;
  category_id: string;
}

/** Finds the assigned submissions that are sampled for a gold clip and have none yet. Without ids, it looks at all. */
export async function findUnpaired(ctx: Context, db: Db, submissionIds?: string[]) {
  const { gold_percent } = await readPolicy(db);
  if (!gold_percent) return [];
  const reviewerIds = idsOf(await reviewersToCheck(ctx, db));
  const query = sql`select id, assigned_reviewer_id as reviewer_id, category_id from submissions s
    where status = 'under_review' and ${inIds(sql`assigned_reviewer_id`, reviewerIds)}
      and ${submissionIds ? inIds(sql`id`, submissionIds) : sql`true`}
      and ${isSampledForGoldSql(ctx, sql`id`, gold_percent)}
      and not exists (select from checks where escort_id = s.id and assigned_reviewer_id = s.assigned_reviewer_id)
    order by assigned_reviewer_id, submitted_at, id`;
  return queryRows<Unpaired>(db, query);
}

// Written as a join, this can be planned as a scan of every submission.
const availableGoldClipsSql = sql`select id, category_id from submissions
  where id = any(array(select submission_id from gold_clips))
    and (contributor_id is null or contributor_id not in (select id from users where on_hold))`;

/**
 * Chooses a random gold clip for each of one reviewer's submissions, until none is left. A clip of the same category is
 * preferred, because reviewers who draw their own work get one category at a time, and another would stand out.
 */
function chooseGoldClips(submissions: Unpaired[], unheard: GoldClip[]) {
  const goldFor = new Map<string, GoldClip>();
  let left = unheard;
  function choose(submission: Unpaired, candidates: GoldClip[]) {
    const clip = randomItem(candidates);
    if (!clip) return;
    goldFor.set(submission.id, clip);
    left = left.filter((gold) => gold !== clip);
  }
  for (const submission of submissions) {
    const sameCategory = left.filter((gold) => gold.category_id === submission.category_id);
    choose(submission, sameCategory);
  }
  for (const submission of submissions) if (!goldFor.has(submission.id)) choose(submission, left);
  return [...goldFor].map(([paired_id, clip]) => ({ paired_id, gold_id: clip.id }));
}

/** Picks the time that each submission's gold clip shows, which places the two together in the queue. */
async function shownTimes(db: Db, submissionIds: string[]) {
  const neighbourSql = (side: '<' | '>', order: 'asc' | 'desc') =>
    sql.raw(`(select submitted_at from submissions n
      where n.assigned_reviewer_id = s.assigned_reviewer_id and n.status = 'under_review'
        and (n.submitted_at, n.id) ${side} (s.submitted_at, s.id)
      order by n.submitted_at ${order}, n.id ${order} limit 1)`);
  const query = sql`select id, (1000 * extract(epoch from submitted_at))::float8 as own,
      (1000 * extract(epoch from coalesce(${neighbourSql('>', 'asc')}, ${neighbourSql('<', 'desc')})))::float8 as neighbour
    from submissions s where ${inIds(sql`id`, submissionIds)}`;
  const times = await queryRows<{ id: string; own: number; neighbour: number | null }>(db, query);
  return new Map(times.map(({ id, own, neighbour }) => [id, timeNextTo(own, neighbour)]));
}

/** Inserts a check for each pair. It goes to the reviewer of the paired submission. */
async function insertGoldChecks(tx: Db, at: Date, pairs: { paired_id: string; gold_id: string }[]) {
  const pairedIds = pairs.map(({ paired_id }) => paired_id);
  const times = await shownTimes(tx, pairedIds);
  const plan = JSON.stringify(pairs.map((pair) => ({ ...pair, shown_at: times.get(pair.paired_id) })));
  await tx.execute(sql`
    insert into checks (kind, submission_id, review_id, escort_id, status, category_id, assigned_reviewer_id,
      submitted_at, assigned_at, band, device, flags)
    select 'gold', clip.id, review_id, paired_id, 'under_review', clip.category_id, paired.assigned_reviewer_id,
      shown_at, ${at.toISOString()}, clip.band, clip.device, clip.flags
    from json_to_recordset(${plan}::text::json) plan (paired_id uuid, gold_id uuid, shown_at timestamptz)
    join gold_clips on gold_clips.submission_id = gold_id
    join submissions clip on clip.id = gold_id
    join submissions paired on paired.id = paired_id`);
}

/** Pairs a gold clip with each of these submissions that is sampled for one. The caller holds the assignment lock. */
export async function assignGold(ctx: Context, tx: Db, submissionIds: string[]) {
  const unpaired = await findUnpaired(ctx, tx, submissionIds);
  if (!unpaired.length) return;
  const gold = await queryRows<GoldClip>(tx, availableGoldClipsSql);
  const reviewerIds = [...new Set(unpaired.map(({ reviewer_id }) => reviewer_id))];
  const heard = await alreadyHeard(tx, reviewerIds, idsOf(gold));
  const pairs = reviewerIds.flatMap((reviewerId) => {
    const theirs = unpaired.filter(({ reviewer_id }) => reviewer_id === reviewerId);
    const unheard = gold.filter(({ id }) => !heard.get(reviewerId)?.has(id));
    return chooseGoldClips(theirs, unheard);
  });
  if (pairs.length) await insertGoldChecks(tx, ctx.now(), pairs);
}
