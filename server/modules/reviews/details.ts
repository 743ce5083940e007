import { sql } from 'drizzle-orm';
import type { SubmissionDetail } from '#contract/api';
import { can } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, queryRows, singleRow, type Db } from '../../db/index.ts';
import { categories, submissionDetails } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { isGold } from '../checks/index.ts';
import { historyOf } from '../events/index.ts';
import { spotCheckOf } from '../lots/index.ts';
import { filesOf, signedUrls } from '../media/index.ts';
import { loadPredictions } from '../predictions/index.ts';
import { answerRegionsOf, regionsOf, suggestedMutesOf } from '../regions/index.ts';
import {
  checkIdsFor,
  duplicatesOf,
  getQueueItem,
  loadSubmissions,
  realSubmissionId,
} from '../submissions/index.ts';
import { consentOf } from '../terms/index.ts';
import { currentReview, currentReviews } from './queries.ts';

/** Only an admin, the assignee or whoever decided it may open a submission. Returns the id that its files are under. */
async function requireMayOpen(db: Db, viewer: Actor, id: string) {
  const item = await getQueueItem(db, viewer, id);
  const allowed =
    can(viewer.role, 'manage') ||
    item.assigned_reviewer_id === viewer.id ||
    (await currentReview(db, id))?.reviewer_id === viewer.id;
  if (!allowed) throw Refusal.forbidden('This submission is not assigned to you.');
  return item.real_id;
}

/** Loads the duplicates of these submissions. One that the viewer had as a check is shown under the check's id. */
async function duplicatesSeenBy(db: Db, viewer: Actor, submissionIds: string[]) {
  const links = await duplicatesOf(db, submissionIds);
  if (can(viewer.role, 'manage')) return links;
  const matchIds = links.map(({ match_id }) => match_id);
  const checkIds = await checkIdsFor(db, viewer.id, matchIds);
  return links.map((link) => ({ ...link, match_id: checkIds.get(link.match_id) ?? link.match_id }));
}

/** Loads what the review page shows, in the order of `ids`. The caller has checked that the viewer may see them. */
export async function loadDetails(
  db: Db,
  viewer: Actor,
  ids: string[],
): Promise<(SubmissionDetail & { real_id: string })[]> {
  const listed = await loadSubmissions(db, viewer, ids);
  const realIds = (some: typeof listed) => some.map((row) => row.real_id);
  const { sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs, peaks } = submissionDetails;
  const measured = await db
    .select({
      id: submissionDetails.submission_id,
      levels: { sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs },
      peaks,
    })
    .from(submissionDetails)
    .where(inIds(submissionDetails.submission_id, realIds(listed)));
  const categoryIds = listed.map((row) => row.category_id);
  const guides = await db.select().from(categories).where(inIds(categories.id, categoryIds));
  const predictionsOf = await loadPredictions(db, listed);
  // Both are read by the id that is shown, so a check never has the regions of the recording behind it.
  const regions = new Map([...(await regionsOf(db, ids)), ...(await answerRegionsOf(db, ids))]);
  const decided = idsOf(listed.filter((row) => row.decided_at));
  const reviews = decided.length ? await currentReviews(db, decided) : [];
  const flagged = listed.filter((row) => row.flags.includes('duplicate'));
  const links = flagged.length ? await duplicatesSeenBy(db, viewer, realIds(flagged)) : [];

  return ids.flatMap((id) => {
    const submission = listed.find((row) => row.id === id);
    const extra = measured.find((row) => row.id === submission?.real_id);
    if (!submission || !extra) return [];
    const { duration_s, flags, real_id } = submission;
    const duplicates = links
      .filter((link) => link.submission_id === real_id)
      .map(({ match_id, kind }) => ({ submission_id: match_id, kind }));
    return {
      ...submission,
      analysis: { duration_s, ...extra.levels, flags, duplicates },
      // A peak is stored as a byte, and sent as a fraction of 1 with three decimals.
      peaks: Array.from(extra.peaks, (peak) => Math.round(peak / 0.255) / 1000),
      guidance: guides.find((guide) => guide.id === submission.category_id)?.guidance ?? null,
      review: reviews.find((review) => review.submission_id === id) ?? null,
      predictions: predictionsOf(submission),
      regions: regions.get(id) ?? [],
    };
  });
}

async function deliveryOf(db: Db, id: string) {
  const query = sql`select id, name from deliveries where id = (select delivery_id from submissions where id = ${id})`;
  return (await queryRows<{ id: string; name: string }>(db, query))[0];
}

export async function readSubmission(ctx: Context, viewer: Actor, id: string): Promise<SubmissionDetail> {
  const { db } = ctx;
  await requireMayOpen(db, viewer, id);
  const detail = singleRow(await loadDetails(db, viewer, [id]));
  return can(viewer.role, 'manage')
    ? {
        ...detail,
        history: await historyOf(ctx, id),
        suggested_mutes: (await suggestedMutesOf(db, [id], new Map([[id, detail.regions]]))).get(id) ?? [],
        gold: await isGold(db, id),
        spot_check: await spotCheckOf(db, id),
        delivery: await deliveryOf(db, id),
        consent: await consentOf(db, id),
      }
    : detail;
}

export async function assetUrls(ctx: Context, viewer: Actor, id: string, origin: string) {
  const stored = await filesOf(ctx.db, [await requireMayOpen(ctx.db, viewer, id)]);
  return signedUrls(ctx, id, stored, origin);
}

/** Whoever may open a submission may also hear its duplicates, to compare them. */
export async function duplicateAudioUrl(
  ctx: Context,
  viewer: Actor,
  id: string,
  matchId: string,
  origin: string,
) {
  const links = await duplicatesSeenBy(ctx.db, viewer, [await requireMayOpen(ctx.db, viewer, id)]);
  if (!links.some((link) => link.match_id === matchId)) throw Refusal.notFound('Match not found.');
  const stored = await filesOf(ctx.db, [await realSubmissionId(ctx.db, matchId)]);
  return orNotFound(Object.values(signedUrls(ctx, matchId, stored, origin))[0], 'Match');
}
