import { and, eq, sql, type SQL } from 'drizzle-orm';
import { sumBy } from 'es-toolkit';
import type { z } from 'zod';
import type * as api from '#contract/api';
import { payoutStatuses } from '#contract/constants';
import type { DateRange } from '#contract/dates';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { displayNameSql, inIds, inRangeSql, readPage, singleRow, type Db } from '../../db/index.ts';
import { payouts, users } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { reversedInPayoutSql } from '../ledger/index.ts';
import { readSetting } from '../settings/index.ts';
import { currentPause } from './pause.ts';

/** Writes a payout's id in 25 characters, because the Customer ID of a bulk-upload file takes at most 30. */
export const referenceOf = (id: string) =>
  BigInt(`0x${id.replaceAll('-', '')}`)
    .toString(36)
    .padStart(25, '0')
    .toUpperCase();

/** Where a contributor's money goes. PayPal takes at most 127 characters. */
export const payoutAddressSql = sql<string | null>`coalesce(users.payout_address,
  case when length(users.email) <= 127 then users.email end)`;

/** Whether a row of `users` must not be paid for now. A deactivated account and an unconfirmed address count as a hold. */
export const isHeldSql = sql<boolean>`(users.on_hold or users.deleted_at is not null
  or users.requested_payout_address is not null)`;

/** A payout can be cancelled while its money has neither left nor gone back into the balance. */
export const isCancellableSql = sql`(payouts.status in ('REQUESTED', 'FAILED') and payouts.cancelled_at is null)`;

/** Whether a payout is in a file of which nothing has been marked. Such a file may not have been uploaded yet. */
const inOpenFileSql = sql`(payouts.status = 'IN_PROGRESS'
  and payouts.file_id in (select id from payout_files where closed_at is null))`;

const reversedSql = sql<number>`(case when ${isCancellableSql} or ${inOpenFileSql} then ${reversedInPayoutSql} else 0 end)`;

const isPayableSql = sql`not ${isHeldSql} and ${payoutAddressSql} is not null`;

export async function payableContributors(db: Db, contributorIds: string[]) {
  const payable = await db
    .select({ id: users.id })
    .from(users)
    .where(and(inIds(users.id, contributorIds), isPayableSql));
  return new Set(payable.map(({ id }) => id));
}

/** Whether a payout is requested, and its contributor has an address and is not on hold. */
export const isSendableSql = sql`payouts.status = 'REQUESTED' and exists (
  select from users where users.id = payouts.contributor_id and ${isPayableSql})`;

export const frozenSince = async (db: Db) => (await readSetting(db, 'payouts_frozen')) || null;

export async function refuseWhileFrozen(db: Db) {
  if (await frozenSince(db))
    throw Refusal.conflict(
      'Payouts are frozen since a restore. An admin must first confirm what was paid after the backup.',
    );
}

async function loadPayouts({ config: { currency } }: Context, db: Db, ids: string[]): Promise<api.Payout[]> {
  const loaded = await db
    .select({
      payout: payouts,
      user_name: displayNameSql(users),
      on_hold: isHeldSql,
      reversed: reversedSql,
      erased: sql<boolean>`erased_at is not null`,
    })
    .from(payouts)
    .innerJoin(users, eq(users.id, payouts.contributor_id))
    .where(inIds(payouts.id, ids));
  return loaded.map(({ payout, reversed, ...contributor }) => ({
    ...payout,
    ...contributor,
    user_id: payout.contributor_id,
    amount: toMajor(payout.amount_minor, currency),
    reversed_amount: toMajor(reversed, currency),
    currency,
    reference: referenceOf(payout.id),
  }));
}

export const readPayout = async (ctx: Context, id: string) =>
  orNotFound((await loadPayouts(ctx, ctx.db, [id]))[0], 'Payout');

const sums = {
  count: sql<number>`count(*)::int`,
  minor: sql<number>`coalesce(sum(amount_minor), 0)::float8`,
};

const isInFileSql = (id: string) =>
  sql`payouts.id in (select payout_id from payout_file_items where file_id = ${id})`;
const statusOrCancelledSql = sql<string>`case when cancelled_at is null then status else 'cancelled' end`;

export async function listPayouts(
  ctx: Context,
  query: z.output<typeof api.listPayouts.query>,
  dateRange: DateRange,
) {
  const { status, user_id, file_id, needs_attention, reversed, page, limit } = query;
  const where: SQL | undefined = and(
    status && eq(payouts.status, status),
    user_id ? eq(payouts.contributor_id, user_id) : undefined,
    file_id ? isInFileSql(file_id) : undefined,
    needs_attention === undefined ? undefined : eq(payouts.needs_attention, needs_attention),
    reversed === undefined ? undefined : sql`(${reversedSql} > 0) = ${reversed}`,
    inRangeSql(payouts.requested_at, dateRange),
  );
  let groups: { status: string; count: number; minor: number }[] = [];
  const slice = { skip: (page - 1) * limit, limit };
  const { data, total_count } = await readPage(ctx.db, slice, {
    from: sql`${payouts} where ${where ?? sql`true`}`,
    order: [payouts.requested_at, payouts.id],
    async count(tx) {
      const byStatus = tx.select({ status: statusOrCancelledSql, ...sums }).from(payouts);
      groups = await byStatus.where(where).groupBy(statusOrCancelledSql);
      return sumBy(groups, ({ count }) => count);
    },
    load: (tx, ids: string[]) => loadPayouts(ctx, tx, ids),
  });
  const major = (minor: number) => toMajor(minor, ctx.config.currency);
  function sumOf(wanted: string) {
    const { count = 0, minor = 0 } = groups.find((group) => group.status === wanted) ?? {};
    return { count, amount: major(minor) };
  }
  const standing = groups.filter((group) => group.status !== 'cancelled');
  return {
    items: data,
    total_count,
    total_amount: major(sumBy(standing, ({ minor }) => minor)),
    totals: payoutStatuses.map((each) => ({ status: each, ...sumOf(each) })),
    cancelled: sumOf('cancelled'),
  };
}

/** Counts what a new file would contain, and how many requested payouts pay for approvals that were taken back. */
export async function waitingToBeSent({ config }: Context, db: Db) {
  const { count, minor } = singleRow(await db.select(sums).from(payouts).where(isSendableSql));
  const reversed = await db.$count(payouts, and(eq(payouts.status, 'REQUESTED'), sql`${reversedSql} > 0`));
  return { count, amount: toMajor(minor, config.currency), reversed };
}

export async function payoutOverview(ctx: Context) {
  const { db, config } = ctx;
  const { paypal } = config;
  const { count, amount, reversed } = await waitingToBeSent(ctx, db);
  const needsAttention = and(eq(payouts.status, 'IN_PROGRESS'), eq(payouts.needs_attention, true));
  const pause = paypal ? await currentPause(ctx) : null;
  return {
    sending: !paypal ? 'file' : paypal.live ? 'paypal_live' : 'paypal_sandbox',
    problem: pause?.cause ?? ((paypal && (await readSetting(db, 'payouts_problem'))) || null),
    paused_until: pause?.until ?? null,
    frozen_since: await frozenSince(db),
    sendable: { count, amount },
    needs_attention: await db.$count(payouts, needsAttention),
    reversed,
  } as const;
}
