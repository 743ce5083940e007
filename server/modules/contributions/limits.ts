import { and, eq, gt, sql } from 'drizzle-orm';
import { limitScopes, type LimitKind, type LimitScope } from '#contract/contributing';
import type { Context } from '../../context.ts';
import { lockedTransaction, queryRow, singleRow, updateById, type Db } from '../../db/index.ts';
import { contributorRequests, type UserRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { keyedHash } from '../../http/signing.ts';
import { readLimits } from './limitSettings.ts';

// These limits are counted in the database, under one lock, so they hold across servers and for requests sent at once.

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
/** An upload is cut off after this long. So one that has not ended by then was lost with a killed server. */
export const LONGEST_UPLOAD_MS = 30 * MINUTE_MS;

const ago = (ctx: Context, ms: number) => new Date(ctx.now().getTime() - ms).toISOString();
const hashAddress = (ctx: Context, address: string) => keyedHash(ctx, `address/${address}`).slice(0, 32);

const isAwaitingReviewSql = sql`exists (
  select from submissions where id = contributor_requests.submission_id and status in ('pending', 'under_review'))`;

const whose: Record<LimitScope, string> = {
  person: 'one person',
  invitation: 'everyone who joined by one invitation',
  address: 'one network address',
};
const measures: Record<LimitKind, { one: string; many: string; advice: string; retryAfterSeconds: number }> =
  {
    uploads_per_minute: {
      one: 'upload a minute',
      many: 'uploads a minute',
      advice: 'Try again in a minute.',
      retryAfterSeconds: 60,
    },
    mb_per_day: { one: 'MB a day', many: 'MB a day', advice: 'Try again tomorrow.', retryAfterSeconds: 3600 },
    awaiting_review: {
      one: 'recording awaiting review',
      many: 'recordings awaiting review',
      advice: 'Try again once some have been reviewed.',
      retryAfterSeconds: 600,
    },
  };

const limitSentence = (scope: LimitScope, kind: LimitKind, limit: number) =>
  `The limit for ${whose[scope]} is ${limit.toLocaleString('en')} ${measures[kind][limit === 1 ? 'one' : 'many']}.`;

function pastLimit(scope: LimitScope, kind: LimitKind, limit: number) {
  const { advice, retryAfterSeconds } = measures[kind];
  return Refusal.tooMany(`${limitSentence(scope, kind, limit)} ${advice}`).withCode(kind, retryAfterSeconds);
}

/** Counts an upload towards every limit before any of it is read, or refuses it. Returns the id for `endUpload`. */
export function beginUpload(ctx: Context, contributor: UserRow, address: string, bytes: number) {
  const { id: contributor_id, invitation_id } = contributor;
  const sender = { contributor_id, invitation_id, address: hashAddress(ctx, address) };
  const inScope = {
    person: eq(contributorRequests.contributor_id, contributor_id),
    invitation: invitation_id && eq(contributorRequests.invitation_id, invitation_id),
    address: eq(contributorRequests.address, sender.address),
  };
  return lockedTransaction(ctx.db, 'contributorLimits', async (tx) => {
    const limits = await readLimits(tx);
    for (const scope of limitScopes) {
      if (!inScope[scope]) continue;
      // Waiting would not help a recording that is larger than a whole day's allowance.
      if (bytes > limits[scope].mb_per_day * 2 ** 20)
        throw Refusal.tooLarge(
          `${limitSentence(scope, 'mb_per_day', limits[scope].mb_per_day)} This recording is larger.`,
        ).withCode('mb_per_day');
      // Each figure includes this upload. One that is under way holds a place among those awaiting review.
      const usage = await queryRow<Record<LimitKind, number>>(
        tx,
        sql`select 1 + count(*) filter (where at > ${ago(ctx, MINUTE_MS)})::int as uploads_per_minute,
            (${bytes} + coalesce(sum(bytes) filter (where at > ${ago(ctx, DAY_MS)}), 0))::float8 / ${2 ** 20} as mb_per_day,
            1 + count(*) filter (
              where ended_at is null and at > ${ago(ctx, LONGEST_UPLOAD_MS)} or ${isAwaitingReviewSql})::int as awaiting_review
          from contributor_requests where kind = 'upload' and ${inScope[scope]}`,
      );
      for (const kind of ['awaiting_review', 'mb_per_day', 'uploads_per_minute'] as const)
        if (usage[kind] > limits[scope][kind]) throw pastLimit(scope, kind, limits[scope][kind]);
    }
    const values = { ...sender, kind: 'upload', at: ctx.now().toISOString(), bytes } as const;
    return singleRow(await tx.insert(contributorRequests).values(values).returning()).id;
  });
}

/** Call this in the transaction that inserts the submission, so that no moment misses it among those awaiting review. */
export async function linkUpload(tx: Db, id: string, submission_id: string) {
  await updateById(tx, contributorRequests, id, { submission_id });
}

/** `bytes` is what was really received, so a connection that keeps dropping does not use up the day's allowance. */
export async function endUpload(ctx: Context, id: string, bytes: number) {
  await updateById(ctx.db, contributorRequests, id, { bytes, ended_at: ctx.now().toISOString() });
}

/** Counts an attempt to join, whether or not it then succeeds, or refuses it. */
export const countJoin = (ctx: Context, from: string) =>
  lockedTransaction(ctx.db, 'contributorLimits', async (tx) => {
    const { kind, address, at } = contributorRequests;
    const values = { kind: 'join', address: hashAddress(ctx, from), at: ctx.now().toISOString() } as const;
    const recent = and(eq(kind, 'join'), eq(address, values.address), gt(at, ago(ctx, HOUR_MS)));
    if ((await tx.$count(contributorRequests, recent)) >= (await readLimits(tx)).address.joins_per_hour) {
      const message = 'Too many people have joined from this network address. Try again in an hour.';
      throw Refusal.tooMany(message).withCode('too_many_requests', 3600);
    }
    await tx.insert(contributorRequests).values(values);
  });

/** Deletes the requests that count towards no limit any more, and with them the hashes of their addresses. */
export async function forgetOldRequests(ctx: Context) {
  await ctx.db
    .delete(contributorRequests)
    .where(sql`at <= ${ago(ctx, DAY_MS)} and not ${isAwaitingReviewSql}`);
}
