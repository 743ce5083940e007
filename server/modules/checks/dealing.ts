import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { can } from '../../../contract/roles.ts';
import type { Context } from '../../context.ts';
import { among, uuids, type Db } from '../../db/db.ts';
import { checkAnswers, checks, goldClips, type ReviewRow } from '../../db/schema/index.ts';
import { readPolicy } from '../policy/index.ts';
import { activeReviewers } from '../users/index.ts';

// Checks join a reviewer's queue when real work does, and leave with it, so that they never stand out.

const released = { status: 'pending', assigned_reviewer_id: null, assigned_at: null } as const;

/** A draw that cannot be foreseen without the server's secret, and falls the same way when it is repeated. */
const drawn = (ctx: Context, id: unknown, chance: number) =>
  sql`(hashtextextended(${id} || ${ctx.secret}, 0) & 1048575) < ${Math.round(chance * 1048576)}`;

/** Whether the reviewer `who` has never met the submission `s`. */
const unheardBy = (who: unknown) => sql`
  s.contributor_id is distinct from ${who} and s.assigned_reviewer_id is distinct from ${who}
  and not exists (select from reviews where submission_id = s.id and reviewer_id = ${who} and revoked_at is null)
  and not exists (select from reviews where submission_id = s.id and reviewer_id = ${who} and revoked_at is not null)
  and not exists (select from checks heard where heard.submission_id = s.id and heard.assigned_reviewer_id = ${who})`;

/** Admins can look any clip up, so they are given no checks. */
const checkable = async (ctx: Context, tx: Db) =>
  (await activeReviewers(tx, ctx.config)).filter(({ role }) => !can(role, 'manage'));

/** In seconds, how finely a time was given: a manifest often has only the day (in any zone), or no fractions. */
const grain = sql`(case when extract(epoch from submitted_at) % 900 = 0 then 86400
  when extract(epoch from submitted_at) % 60 = 0 then 60
  when extract(epoch from submitted_at) % 1 = 0 then 1 else 0.001 end)::float8`;

/**
 * Each gold clip shows a time between its escort's and the next clip's, which gives it its place in the queue.
 * The time is as round as its escort's, or it alone would have milliseconds. The clip is of its escort's
 * category while there is one, because a queue that feeds itself draws one category at a time.
 */
async function dealGold(ctx: Context, tx: Db, reviewer: string, percent: number) {
  await tx.execute(sql`
    with queue as (
      select id, category_id, submitted_at, coalesce(lead(submitted_at) over w, lag(submitted_at) over w, submitted_at - interval '1 hour') as neighbour
      from submissions where assigned_reviewer_id = ${reviewer} and status = 'under_review'
      window w as (order by submitted_at, id)),
    escorts as (
      select id as escort_id, category_id, submitted_at, neighbour, ${grain} as grain,
        row_number() over (partition by category_id order by submitted_at, id) as nth
      from queue
      where ${drawn(ctx, sql`id::text`, percent / (100 - percent))}
        and not exists (select from checks where escort_id = queue.id and assigned_reviewer_id = ${reviewer})),
    clips as (
      select g.*, s.category_id, s.band, s.device, s.flags, row_number() over (partition by s.category_id order by random()) as nth
      from gold_clips g join submissions s on s.id = g.submission_id where ${unheardBy(reviewer)}),
    alike as (select escort_id, submission_id, submitted_at from escorts full join clips using (category_id, nth)),
    pairs as (
      select escort_id, submission_id from alike where escort_id is not null and submission_id is not null
      union all
      select escort_id, submission_id
      from (select escort_id, row_number() over (order by submitted_at, escort_id) as n from alike where submission_id is null) e
      join (select submission_id, row_number() over (order by random()) as n from alike where escort_id is null) c using (n))
    insert into checks (kind, submission_id, review_id, escort_id, status, category_id, assigned_reviewer_id,
      submitted_at, assigned_at, band, device, flags)
    select 'gold', submission_id, review_id, escort_id, 'under_review', clips.category_id, ${reviewer},
      submitted_at + interval '1 second' * grain * trunc(extract(epoch from neighbour - submitted_at) * random() / grain),
      ${ctx.now().toISOString()}, band, device, flags
    from pairs join escorts using (escort_id) join clips using (submission_id) on conflict do nothing`);
}

/** Each waiting second review goes to a random available reviewer who has not met the clip. */
async function dealSecondReviews(ctx: Context, tx: Db, available: string[], which = sql`true`) {
  await tx.execute(sql`
    update checks set status = 'under_review', assigned_reviewer_id = pick.who, assigned_at = ${ctx.now().toISOString()}
    from (
      select distinct on (c.id) c.id, who
      from checks c join submissions s on s.id = c.submission_id, unnest(${uuids(available)}) who
      where c.status = 'pending' and c.decided_at is null and not c.retired and ${which} and ${unheardBy(sql`who`)}
      order by c.id, random()) pick
    where checks.id = pick.id and status = 'pending' and not retired`);
}

const availableIn = (team: Awaited<ReturnType<typeof checkable>>) =>
  team.filter((reviewer) => reviewer.is_available).map(({ id }) => id);

/** Brings the checks in step with the queue, for everyone or for one reviewer. The caller holds the staffing turn. */
export async function syncChecks(ctx: Context, tx: Db, only?: string) {
  const team = await checkable(ctx, tx);
  if (!only) {
    await tx.update(checks).set({ ...released, retired: sql`kind = 'gold'` })
      .where(sql`status = 'under_review' and decided_at is null and not retired and (
        not ${among(
          sql`assigned_reviewer_id`,
          team.map(({ id }) => id),
        )}
        or exists (select from submissions s where s.id = escort_id and s.assigned_reviewer_id is distinct from checks.assigned_reviewer_id)
        or kind = 'gold' and not exists (select from gold_clips g where g.review_id = checks.review_id and g.submission_id = checks.submission_id))`);
    await dealSecondReviews(ctx, tx, availableIn(team));
  }
  const { gold_percent } = await readPolicy(tx);
  for (const { id } of gold_percent ? team : [])
    if (id === (only ?? id)) await dealGold(ctx, tx, id, gold_percent);
}

export async function offerSecondReview(
  ctx: Context,
  tx: Db,
  review: Pick<ReviewRow, 'id' | 'submission_id'>,
  percent: number,
) {
  if (!percent) return;
  const [check] = await tx
    .select({ id: sql<string>`gen_random_uuid()` })
    .from(sql`(select) draw`)
    .where(drawn(ctx, sql`${review.id}::text`, percent / 100));
  if (!check) return;
  await tx.execute(sql`
    insert into checks (id, kind, submission_id, review_id, status, category_id, submitted_at, band, device, flags)
    select ${check.id}, 'second', id, ${review.id}, 'pending', category_id, submitted_at, band, device, flags
    from submissions where id = ${review.submission_id}`);
  await dealSecondReviews(ctx, tx, availableIn(await checkable(ctx, tx)), sql`c.id = ${check.id}`);
}

async function stopServing(tx: Db, submissionIds: string[]) {
  const about = among(checks.submission_id, submissionIds);
  await tx.delete(goldClips).where(among(goldClips.submission_id, submissionIds));
  await tx
    .update(checks)
    .set({ ...released, retired: true })
    .where(and(about, isNull(checks.decided_at)));
  return about;
}

/** For withdrawn submissions. Answers still count, but lose their notes. */
export async function retireChecks(tx: Db, submissionIds: string[]) {
  const about = await stopServing(tx, submissionIds);
  const retired = tx.select({ id: checks.id }).from(checks).where(about);
  await tx.update(checks).set({ retired: true, device: 'Unknown' }).where(about);
  await tx.update(checkAnswers).set({ notes: null }).where(inArray(checkAnswers.submission_id, retired));
}

/** For a decision that is taken back. A check that an admin has settled keeps its answer. */
export async function voidChecks(tx: Db, review: ReviewRow) {
  const about = await stopServing(tx, [review.submission_id]);
  await tx
    .update(checks)
    .set({ retired: true, void: true })
    .where(and(about, eq(checks.review_id, review.id), isNull(checks.settled_at)));
}
