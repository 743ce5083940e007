import { and, desc, eq, getTableColumns, isNull, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { OwnAccount, OwnPayout, OwnRecording } from '#contract/api';
import { missedRequirements } from '#contract/contributing';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { displayNameSql, inIds, readPage, singleRow, type Db, type PageParams } from '../../db/index.ts';
import { equalTo } from '../../db/rollups/index.ts';
import {
  categories,
  contributions,
  payouts,
  reviews,
  submissionDetails,
  submissions,
  users,
} from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { requirementsOf } from '../categories/index.ts';
import { storedKey } from '../intake/index.ts';
import { loadBalances } from '../ledger/index.ts';
import { payoutAddressSql } from '../payouts/index.ts';
import { readPolicy } from '../settings/index.ts';
import { flagsOf } from '../submissions/index.ts';
import { currentTerms, latestConsent } from '../terms/index.ts';

// Every query here is given the id of the contributor who asks, and reads only rows that are theirs.

/** The idempotency key of a contributor's upload. Two people who choose the same retry id never meet. */
export const retryKey = (contributorId: string, retryId: string) => `retry:${contributorId}:${retryId}`;

/** A contributor is not told whether a recording is in someone's queue. */
const ownStatusSql = sql<
  OwnRecording['status']
>`case when submissions.withdrawn_at is not null then 'withdrawn'
  when submissions.decided_at is null then 'waiting' else submissions.status end`;

/** Whether the latest thing to happen to the payout address of a row of `users` was that an admin declined a new one. */
const wasAddressDeclinedSql = sql<boolean>`coalesce((
  select type = 'contributor_address_declined' from events
  where user_id = users.id and (starts_with(type, 'contributor_address_') or data ->> 'fields' like '%payout_address%')
  order by at desc, events.id desc limit 1), false)`;

export async function readOwnAccount({ db, config }: Context, id: string): Promise<OwnAccount> {
  const { requested_payout_address, erasure_requested_at } = users;
  const account = singleRow(
    await db
      .select({
        name: displayNameSql(users),
        payout_address: payoutAddressSql,
        requested_payout_address,
        payout_address_declined: wasAddressDeclinedSql,
        erasure_requested_at,
      })
      .from(users)
      .where(eq(users.id, id)),
  );
  const byStatus = await db
    .select({ status: ownStatusSql, count: sql<number>`count(*)::int` })
    .from(submissions)
    .where(eq(submissions.contributor_id, id))
    .groupBy(sql`1`);
  const countOf = (wanted: string) => byStatus.find(({ status }) => status === wanted)?.count ?? 0;
  const { made, balance } = (await loadBalances(db, { where: { contributor_id: equalTo(id) } }))(id);
  return {
    id,
    ...account,
    product_name: config.productName,
    currency: config.currency,
    terms: await currentTerms(db),
    consent: await latestConsent(db, id),
    counts: { waiting: countOf('waiting'), approved: countOf('approved'), rejected: countOf('rejected') },
    total_made: toMajor(made, config.currency),
    balance: toMajor(balance, config.currency),
    payout_minimum: (await readPolicy(db)).payout_minimum,
    min_seconds: config.minSeconds,
  };
}

/** The flag `duplicate` may be about someone else's recording, so only a match among their own is told. */
const resemblesOwnSql = sql<boolean>`exists (
  select from duplicates join submissions earlier on earlier.id = match_id
  where duplicates.submission_id = submissions.id and earlier.contributor_id = submissions.contributor_id)`;

const parents = alias(categories, 'parents');

const earnedSql = sql<number>`(select coalesce(sum(amount_minor), 0)::float8 from ledger where review_id = reviews.id)`;

async function loadOwnRecordings(
  { config }: Context,
  db: Db,
  where: SQL | undefined,
): Promise<OwnRecording[]> {
  const { duration_s, sample_rate, loudness_lufs } = submissionDetails;
  const rows = await db
    .select({
      id: submissions.id,
      status: ownStatusSql,
      submitted_at: submissions.submitted_at,
      flags: submissions.flags,
      measures: { duration_s, sample_rate, loudness_lufs },
      category: getTableColumns(categories),
      parent: { id: parents.id, name: parents.name, slug: parents.slug },
      reason: reviews.reason,
      earned: earnedSql,
      resemblesOwn: resemblesOwnSql,
      consent: { terms_version: contributions.terms_version, consented_at: contributions.consented_at },
    })
    .from(submissions)
    .innerJoin(submissionDetails, eq(submissionDetails.submission_id, submissions.id))
    .innerJoin(categories, eq(categories.id, submissions.category_id))
    .leftJoin(parents, eq(parents.id, categories.parent_id))
    .leftJoin(reviews, and(eq(reviews.submission_id, submissions.id), isNull(reviews.revoked_at)))
    .leftJoin(contributions, eq(contributions.submission_id, submissions.id))
    .where(where);
  return rows.map(({ flags, measures, resemblesOwn, reason, earned, parent, ...row }) => ({
    ...row,
    category: { ...row.category, parent },
    duration_s: measures.duration_s,
    reason: row.status === 'rejected' ? reason : null,
    earned: toMajor(earned, config.currency),
    warnings: [
      ...flagsOf(flags).filter((flag) => flag === 'clipped' || flag === 'truncated'),
      ...(resemblesOwn ? (['sent_before'] as const) : []),
      ...missedRequirements(requirementsOf(row.category), measures),
    ],
  }));
}

/** Someone else's recording is not found, just like one that does not exist. */
export async function readOwnRecording(ctx: Context, contributorId: string, id: string) {
  const own = and(eq(submissions.contributor_id, contributorId), eq(submissions.id, id));
  return orNotFound((await loadOwnRecordings(ctx, ctx.db, own))[0], 'Recording');
}

export function listOwnRecordings(
  ctx: Context,
  contributorId: string,
  query: PageParams & { retry_id?: string },
) {
  const key = query.retry_id && storedKey(retryKey(contributorId, query.retry_id));
  const where = and(
    eq(submissions.contributor_id, contributorId),
    key ? sql`id in (select submission_id from submission_details where arrival_key = ${key})` : undefined,
  );
  return readPage(ctx.db, query, {
    from: sql`${submissions} where ${where}`,
    order: [submissions.submitted_at, submissions.id],
    count: (tx) => tx.$count(submissions, where),
    load: (tx, ids: string[]) => loadOwnRecordings(ctx, tx, inIds(submissions.id, ids)),
  });
}

export async function listOwnPayouts(
  { db, config }: Context,
  contributorId: string,
  { skip, limit }: PageParams,
) {
  const own = eq(payouts.contributor_id, contributorId);
  const rows = await db
    .select()
    .from(payouts)
    .where(own)
    .orderBy(desc(payouts.requested_at), payouts.id)
    .offset(skip)
    .limit(limit);
  const data = rows.map(({ id, amount_minor, status, cancelled_at, requested_at, address }): OwnPayout => ({
    ...{ id, requested_at, address },
    amount: toMajor(amount_minor, config.currency),
    status: cancelled_at ? 'CANCELLED' : status,
  }));
  return { data, total_count: await db.$count(payouts, own) };
}
