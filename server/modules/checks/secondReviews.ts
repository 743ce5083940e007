import { sql, type SQL } from 'drizzle-orm';
import { limits } from '#contract/constants';
import type { Context } from '../../context.ts';
import { idsOf, queryRows, uuidArraySql, type Db } from '../../db/index.ts';
import {
  alreadyHeard,
  contributorOnHoldSql,
  isSampledSql,
  randomItem,
  reviewersToCheck,
} from './sampling.ts';
import { shiftedTime, timeNextTo } from './shownTime.ts';

/** A second review takes its place among this many of the oldest recordings in a queue, so that it is heard soon. */
const FRONT_OF_QUEUE = 30;

interface Waiting {
  id: string;
  submission_id: string;
  waits_for_work: boolean;
  own_time: number;
}

/** For each of these reviewers who has real work, loads the submission times at the front of their queue. */
async function queueFronts(db: Db, reviewerIds: string[]) {
  const query = sql`select reviewer as id, array(
      select (1000 * extract(epoch from submitted_at))::float8 from submissions
      where assigned_reviewer_id = reviewer and status = 'under_review'
      order by submitted_at, id limit ${FRONT_OF_QUEUE}) as times
    from unnest(${uuidArraySql(reviewerIds)}) reviewer`;
  const fronts = await queryRows<{ id: string; times: number[] }>(db, query);
  return new Map(fronts.filter(({ times }) => times.length).map(({ id, times }) => [id, times]));
}

/** Places the check next to a random submission at the front of the queue, where there is one. */
function shownTime(ctx: Context, reviewerId: string, { own_time }: Waiting, front: number[] = []) {
  const [place, real] = randomItem([...front.entries()]) ?? [];
  return place === undefined || real === undefined
    ? shiftedTime(ctx, reviewerId, own_time)
    : timeNextTo(real, front[place + 1] ?? front[place - 1]);
}

/**
 * Gives each waiting second review to a random available reviewer who has not heard the clip. Reviewers who hold real
 * work come first, since a check does not stand out among it.
 */
export async function assignSecondReviews(ctx: Context, tx: Db, which: SQL, limit: number = limits.batchIds) {
  const query = sql`select id, submission_id, waits_for_work,
      (select (1000 * extract(epoch from submitted_at))::float8 from submissions where id = submission_id) as own_time
    from checks
    where status = 'pending' and decided_at is null and not retired and ${which}
      and not ${contributorOnHoldSql(sql`submission_id`)}
    limit ${limit} for no key update skip locked`;
  const waiting = await queryRows<Waiting>(tx, query);
  if (!waiting.length) return;
  const available = idsOf((await reviewersToCheck(ctx, tx)).filter((user) => user.is_available));
  const submissionIds = waiting.map(({ submission_id }) => submission_id);
  const heard = await alreadyHeard(tx, available, submissionIds);
  const fronts = await queueFronts(tx, available);

  const planned = waiting.flatMap((check) => {
    const eligible = available.filter((id) => !heard.get(id)?.has(check.submission_id));
    const withWork = eligible.filter((id) => fronts.has(id));
    const reviewer_id = randomItem(withWork.length || check.waits_for_work ? withWork : eligible);
    if (!reviewer_id) return [];
    const shown_at = shownTime(ctx, reviewer_id, check, fronts.get(reviewer_id));
    return { id: check.id, reviewer_id, shown_at };
  });
  if (!planned.length) return;
  await tx.execute(sql`
    update checks set status = 'under_review', assigned_reviewer_id = reviewer_id, submitted_at = shown_at,
      assigned_at = ${ctx.now().toISOString()}
    from json_to_recordset(${JSON.stringify(planned)}::text::json) plan (id uuid, reviewer_id uuid, shown_at timestamptz)
    where checks.id = plan.id`);
}

/**
 * Sends a sample of decisions to a second reviewer. The clip is shown in the category that it was filed in, because
 * a move is part of the first decision.
 */
export async function offerSecondReview(ctx: Context, tx: Db, reviewId: string, percent: number) {
  if (!percent) return;
  const query = sql`insert into checks (kind, submission_id, review_id, status, category_id, submitted_at, band, device, flags)
    select 'second', s.id, r.id, 'pending', coalesce(r.moved_from, r.category_id), submitted_at, band, device, flags
    from reviews r join submissions s on s.id = r.submission_id
    where r.id = ${reviewId} and ${isSampledSql(ctx, sql`r.id`, percent / 100)} returning id`;
  const [check] = await queryRows<{ id: string }>(tx, query);
  if (check) await assignSecondReviews(ctx, tx, sql`id = ${check.id}`);
}
